import { useEffect } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { useIsSignedOut } from './session.ts';
import { Frame, Page, useMe } from './shell/frame.tsx';
import { signOutWhenIdle } from './shell/idle.ts';
import { onDemand } from './shell/on-demand.tsx';
import { SignedOut } from './welcome/signed-out.tsx';
import { Problem } from './shell/status.tsx';
import { currentLaunch } from './tab.ts';
import { Welcome } from './welcome/welcome.tsx';

// A rater's browser loads none of the lead's screens.
const SetUp = onDemand(() => import('./set-up/set-up.tsx'));
const LeadStudy = onDemand(() => import('./lead/lead-study.tsx'));
const Rate = onDemand(() => import('./rate/rate.tsx'));
const KeptResults = onDemand(() => import('./results/kept-results.tsx'));
const Example = onDemand(() => import('./results/example.tsx'));
const Sheets = onDemand(() => import('./sheets/sheets.tsx'));

/** The first screen's code can arrive while the sign-in is completed. */
export function preloadFirstScreen(): void {
  const launch = currentLaunch();
  if (launch) void (launch.study ? Rate : SetUp).preload();
}

export function App({ launchError }: { launchError: unknown }) {
  const launch = currentLaunch();
  const isSignedOut = useIsSignedOut();
  return (
    <Router hook={useHashLocation}>
      <Switch>
        {Boolean(launchError) && (
          <Route>
            <Frame>
              <Page title="Sign-in did not finish">
                <Problem error={launchError} />
              </Page>
            </Frame>
          </Route>
        )}
        <Route path="/example">
          <Example />
        </Route>
        <Route path="/agreement">
          <Sheets />
        </Route>
        <Route path="/kept/:study">{({ study }) => <KeptResults study={study} />}</Route>
        <Route>{!launch ? <Welcome /> : isSignedOut ? <SignedOut launch={launch} /> : <SignedIn />}</Route>
      </Switch>
    </Router>
  );
}

function SignedIn() {
  const idleMinutes = useMe().data?.idleMinutes;
  useEffect(() => (idleMinutes ? signOutWhenIdle(idleMinutes) : undefined), [idleMinutes]);
  return (
    <Switch>
      <Route path="/">
        <SetUp onBuild={LeadStudy.preload} />
      </Route>
      <Route path="/study/:study/:step">{({ study, step }) => <LeadStudy id={study} step={step} />}</Route>
      <Route path="/rate/:study">
        {({ study }) => (
          <Frame>
            <Rate study={study} />
          </Frame>
        )}
      </Route>
      <Redirect to="/" replace />
    </Switch>
  );
}
