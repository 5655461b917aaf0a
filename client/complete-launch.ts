import { ApiError, call } from './api.ts';
import { currentLaunch, keepSignedIn, resumeAfterReload } from './tab.ts';

/** Where the EHR has just sent the browser back, turns its code into a session and picks the first screen. */
export async function completeLaunch(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const [state, code, error] = ['state', 'code', 'error'].map((name) => query.get(name) ?? undefined);
  if (!state || !(code ?? error)) return resumeAfterReload();

  const ownUrl = `/?${new URLSearchParams({ state })}`;
  history.replaceState(null, '', ownUrl);
  const launch = currentLaunch();
  if (!launch) {
    throw new ApiError('signed-out', 'This sign-in began in another tab.', 'Launch Chartjury again.');
  }
  const signedIn = await call('finishLaunch', { state, code, error });
  keepSignedIn({ ...launch, ...signedIn });

  const screen = launch.returnTo || (launch.study && `#/rate/${launch.study}`);
  if (screen?.startsWith('#/')) history.replaceState(history.state, '', ownUrl + screen);
}
