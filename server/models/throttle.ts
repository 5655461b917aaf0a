import PQueue from 'p-queue';
import type { WireReply } from './chat.ts';
import { FairQueue } from './fair-queue.ts';
import { CallFault } from './faults.ts';

/** After a rate limit, concurrency grows by one for this many answers. */
const ANSWERS_A_STEP = 4;

/** How many of a provider's calls are in flight. */
export function createThrottle(concurrency: number) {
  const queue = new PQueue({ concurrency, queueClass: FairQueue });
  let allowed = concurrency;
  let cuts = 0;

  /** As in TCP. Calls that were in flight together meet the same limit, and halve concurrency only once. */
  function beginAttempt(): (outcome: WireReply | CallFault) => void {
    const cutsAtStart = cuts;
    return (outcome) => {
      if (!(outcome instanceof CallFault)) allowed = Math.min(allowed + 1 / ANSWERS_A_STEP, concurrency);
      else if (outcome.kind === 'rate-limit' && cutsAtStart === cuts) {
        allowed = Math.max(allowed / 2, 1);
        cuts++;
      }
      if (queue.concurrency !== Math.floor(allowed)) queue.concurrency = Math.floor(allowed);
    };
  }

  return { queue, beginAttempt };
}

export type Throttle = ReturnType<typeof createThrottle>;

/** By provider and host. Catalogs that are given the same one share each provider's concurrency. */
export type Throttles = Map<string, Throttle>;
