import { setImmediate as yieldToEventLoop } from 'node:timers/promises';

/** A request takes several turns of the event loop, and should be answered within 100 ms. */
const TURN_MS = 5;

/** For long work in small steps: awaited after each, it lets other users' requests through now and then. */
export function pacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MS) return;
    await yieldToEventLoop();
    since = performance.now();
  };
}
