import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** The share in use of the heap's limit or the container's, whichever is greater, with `more` bytes added. */
export type MemoryGauge = (more: number) => number;

/** From here on no new work is taken. */
export const NEARLY_FULL = 0.7;
/** From here on, work under way stops. The rest is for rating and saving. */
export const FULL = 0.8;

const COLLECT_EVERY_MS = 10_000;

/** V8's own figure includes the young generation, where nothing can stay: up to 192 MB of a small heap. */
function heapLimit(): number {
  const flags = [process.env.NODE_OPTIONS, ...process.execArgv].join(' ');
  const megabytes = [...flags.matchAll(/--max[-_]old[-_]space[-_]size=(\d+)/g)].at(-1)?.[1];
  return Number(megabytes) * 2 ** 20 || getHeapStatistics().heap_size_limit;
}

export function processMemory(containerLimit = process.constrainedMemory() || Infinity): MemoryGauge {
  const limit = heapLimit();
  let collectedAt = -Infinity;
  const share: MemoryGauge = (more) => {
    const { heapUsed, rss } = process.memoryUsage();
    return Math.max((heapUsed + more) / limit, (rss + more) / containerLimit);
  };
  return (more) => {
    // Garbage is no reason to refuse, and an idle process would never collect an ended study.
    if (share(more) >= NEARLY_FULL && performance.now() - collectedAt >= COLLECT_EVERY_MS) {
      setFlagsFromString('--expose-gc');
      (runInNewContext('gc') as () => void)();
      collectedAt = performance.now();
    }
    return share(more);
  };
}
