import { signOut } from '../session.ts';

const ACTIVITY = ['keydown', 'pointerdown', 'pointermove', 'wheel'];
const CHECK_EVERY = 5_000;

let lastActive = 0;

export function countAsActivity(): void {
  lastActive = Date.now();
}

export const secondsSinceActivity = (): number => (Date.now() - lastActive) / 1000;

/**
 * Polling keeps a sign-in alive on the server, so the page must notice an empty chair itself. It compares
 * clock times because a timer stands still while a laptop sleeps. Returns what stops the watch.
 */
export function signOutWhenIdle(minutes: number): () => void {
  const stop = new AbortController();
  const check = (): void => {
    if (secondsSinceActivity() >= minutes * 60) signOut();
  };
  const onActivity = (): void => {
    check();
    countAsActivity();
  };
  countAsActivity();
  for (const name of ACTIVITY) addEventListener(name, onActivity, { signal: stop.signal, passive: true });
  const timer = setInterval(check, CHECK_EVERY);
  return () => {
    stop.abort();
    clearInterval(timer);
  };
}
