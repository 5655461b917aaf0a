import { useSyncExternalStore } from 'react';
import { call, SIGNED_OUT } from './api.ts';
import { queryClient } from './queries.ts';
import { currentLaunch } from './tab.ts';

let hasEnded = false;

function subscribe(onChange: () => void): () => void {
  const onEnd = (): void => {
    hasEnded = true;
    onChange();
    queryClient.clear();
  };
  addEventListener(SIGNED_OUT, onEnd);
  return () => removeEventListener(SIGNED_OUT, onEnd);
}

/** Once it is true, the page has dropped every chart and output that it had read. */
export const useIsSignedOut = (): boolean => useSyncExternalStore(subscribe, () => hasEnded);

export const isSignedIn = (): boolean => !hasEnded && currentLaunch() !== null;

export function signOut(): void {
  // Offline, the server's own idle expiry ends the sign-in.
  call('signOut', {}).catch(() => {});
  dispatchEvent(new Event(SIGNED_OUT));
}
