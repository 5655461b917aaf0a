import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Whether this share of the heap's limit, or of the container's, would be in use with `more` bytes added. */
export type MemoryGauge = (share: number, more?: number) => boolean;

/** From here on no new work is taken. */
export const NEARLY_FULL = 0.7;
/** From here on, work under way stops. The rest is for rating and saving. */
export const FULL = 0.8;

/** A collection pauses everyone, so one that found too little is not repeated at once. */
const VERDICT_STANDS_MS = 5000;

/** V8's own figure includes the young generation, where nothing can stay: up to 192 MB of a small heap. */
function heapLimit(): number {
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(' ');
  const megabytes = [...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
  return Number(megabytes) * 2 ** 20 || getHeapStatistics().heap_size_limit;
}

export function processMemory(containerLimit = process.constrainedMemory() || Infinity): MemoryGauge {
  const limit = heapLimit();
  let collected = { at: -Infinity, heapUsed: 0, rss: 0 };
  return (share, more = 0) => {
    const reaches = ({ heapUsed, rss }: { heapUsed: number; rss: number }): boolean =>
      Math.max((heapUsed + more) / limit, (rss + more) / containerLimit) >= share;
    if (!reaches(process.memoryUsage())) return false;
    if (reaches(collected) && performance.now() - collected.at < VERDICT_STANDS_MS) return true;
    // Garbage is no reason to refuse, and an idle process would never collect an ended study.
    setFlagsFromString('--expose-gc');
    (runInNewContext('gc') as () => void)();
    collected = { ...process.memoryUsage(), at: performance.now() };
    return reaches(collected);
  };
}
