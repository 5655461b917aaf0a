import { setMaxListeners } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { BudgetSpent } from '../../models/meter.ts';
import { allOnceSettled } from '../../promises.ts';

/** Work that ends early, with what is finished, on cancelling, on `stop` or when the budget is spent. */
export function createLanes(cancel: AbortSignal) {
  const halt = new AbortController();
  const signal = AbortSignal.any([cancel, halt.signal]);
  setMaxListeners(0, signal);
  let reason: string | null = null;

  function stop(why: string): void {
    reason ??= why;
    halt.abort();
  }

  /** Resolves to why it was stopped, if it was, and whether all was done. What is not begun costs no memory. */
  async function run<T>(tasks: T[], width: number, work: (task: T) => Promise<unknown>) {
    let next = 0;
    let finished = 0;
    let turn = Promise.resolve();
    async function lane(): Promise<void> {
      try {
        while (next < tasks.length) {
          // Built-ins never wait. One start per turn of the event loop lets requests and Ctrl-C through.
          await (turn = turn.then(() => yieldToEventLoop()));
          if (signal.aborted || next >= tasks.length) return;
          await work(tasks[next++]!);
          finished++;
        }
      } catch (error) {
        if (error instanceof BudgetSpent) stop(error.message);
        if (signal.aborted) return;
        halt.abort();
        throw error;
      }
    }
    await allOnceSettled(Array.from({ length: Math.min(width, tasks.length) }, lane));
    halt.abort();
    return { reason, isWhole: finished === tasks.length };
  }

  return { signal, stop, run };
}
