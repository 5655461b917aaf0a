import { lazy, Suspense, useEffect } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useIsSignedOut } from './session.ts';
import { Frame, Page, useMe } from './shell/frame.tsx';
import { signOutWhenIdle } from './shell/idle.ts';
import { SignedOut } from './shell/signed-out.tsx';
import { Problem, Waiting } from './shell/status.tsx';
import { currentLaunch } from './tab.ts';
import { Welcome } from './welcome/welcome.tsx';

// A rater's browser loads none of the lead's screens.
const SetUp = lazy(() => import('./set-up/set-up.tsx'));
const LeadStudy = lazy(() => import('./shell/lead-study.tsx'));
const Rate = lazy(() => import('./rate/rate.tsx'));
const Example = lazy(() => import('./results/example.tsx'));

export function App({ launchError }: { launchError: unknown }) {
  const launch = currentLaunch();
  const isSignedOut = useIsSignedOut();
  if (launch && isSignedOut) return <SignedOut launch={launch} />;
  if (!launchError) return <Screens isLaunched={launch !== null} />;
  return (
    <Frame>
      <Page title="Sign-in did not finish">
        <Problem error={launchError} />
      </Page>
    </Frame>
  );
}

function Screens({ isLaunched }: { isLaunched: boolean }) {
  const idleMinutes = useMe().data?.idleMinutes;
  useEffect(() => (idleMinutes ? signOutWhenIdle(idleMinutes) : undefined), [idleMinutes]);
  return (
    <Router hook={useHashLocation}>
      <Suspense fallback={<Waiting />}>
        <Switch>
          <Route path="/example">
            <Example />
          </Route>
          {!isLaunched && <Route component={Welcome} />}
          <Route path="/">
            <SetUp />
          </Route>
          <Route path="/study/:study/:step">
            {({ study, step }) => <LeadStudy id={study} step={step} />}
          </Route>
          <Route path="/rate/:study">
            {({ study }) => (
              <Frame>
                <Rate study={study} />
              </Frame>
            )}
          </Route>
          <Redirect to="/" replace />
        </Switch>
      </Suspense>
    </Router>
  );
}
