import { hasSessionStorage, tabValue } from './tab-storage.ts';

/** What a tab remembers of its launch. The handle is Chartjury's own; EHR tokens never reach the browser. */
export interface Launch {
  handle: string;
  /** Once signed in: a hash that is the same at each of this person's sign-ins. */
  person?: string;
  iss: string;
  access: 'patient' | 'user';
  /** For an invited rater. */
  study: string | null;
  invitation: string | null;
  /** The screen to come back to after signing in again. */
  returnTo: string | null;
}

// Two frames of one tab share its storage, so each finds its own launch by the `state` in its URL.
const stored = (state = new URLSearchParams(location.search).get('state')) =>
  tabValue<Launch>(`launch.${state}`);

let signedIn: Launch | null = null;

export const beginLaunch = (state: string, launch: Launch): boolean => stored(state).write(launch);

export const currentLaunch = (): Launch | null => signedIn ?? stored().read();

/** A signed-in handle must not be in the frame's name. Without storage it rides in the history entry. */
export function keepSignedIn(launch: Launch): void {
  signedIn = launch;
  if (hasSessionStorage() && stored().write(launch)) return;
  stored().forget();
  const keep = (): void => history.replaceState({ ...history.state, launch: signedIn }, '');
  keep();
  addEventListener('hashchange', keep);
}

export function resumeAfterReload(): void {
  const { launch } = (history.state ?? {}) as { launch?: Launch };
  if (launch) keepSignedIn(launch);
}

/** People take turns at one tab, and none is shown what another left in it. */
export const personalValue = <T>(name: string) => tabValue<T>(`${currentLaunch()?.person}.${name}`);

/** A standalone sign-in that comes back to the screen now shown. */
export function signInUrl({
  iss,
  access,
  study,
  invitation,
}: Pick<Launch, 'iss' | 'access'> & Partial<Launch>): string {
  const query = new URLSearchParams({ iss, access, ...(study && { study }) });
  const fragment = new URLSearchParams({ return: location.hash, ...(invitation && { invite: invitation }) });
  return `/launch.html?${query.toString()}#${fragment.toString()}`;
}
