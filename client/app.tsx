import { lazy, Suspense } from 'react';
import { Redirect, Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { Frame, Page } from './shell/frame.tsx';
import { Problem, Waiting } from './shell/status.tsx';
import { currentLaunch } from './tab.ts';
import { Welcome } from './welcome/welcome.tsx';

// A rater's browser loads none of the lead's screens.
const SetUp = lazy(() => import('./set-up/set-up.tsx'));
const LeadStudy = lazy(() => import('./shell/lead-study.tsx'));
const Rate = lazy(() => import('./rate/rate.tsx'));
const Example = lazy(() => import('./results/example.tsx'));

export function App({ launchError }: { launchError: unknown }) {
  if (launchError) {
    return (
      <Frame>
        <Page title="Sign-in did not finish">
          <Problem error={launchError} />
        </Page>
      </Frame>
    );
  }
  return (
    <Router hook={useHashLocation}>
      <Suspense fallback={<Waiting />}>
        <Switch>
          <Route path="/example">
            <Example />
          </Route>
          {!currentLaunch() && <Route component={Welcome} />}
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
