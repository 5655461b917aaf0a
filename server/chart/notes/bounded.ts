import { inWorker, isLong } from '../worker/in-worker.ts';
import { isCompressed, noteBody, type NoteBody } from './formats.ts';

const MOST_GROWTH_BYTES = 500e6;
const MOST_MS = 60_000;
const CHECK_EVERY_MS = 10;

/**
 * A note's text, read without holding up other users. Undefined also where reading takes too much memory or time.
 * The process's size is watched because pdf.js sets no bound on a stream, and a heap limit does not cover buffers.
 */
export async function boundedNoteBody(
  base64: string,
  contentType: string | undefined,
): Promise<NoteBody | undefined> {
  if (!isLong(base64) && !isCompressed(contentType))
    return noteBody(Buffer.from(base64, 'base64'), contentType);
  const exceeded = new AbortController();
  let checks: NodeJS.Timeout | undefined;
  function watch(): AbortSignal {
    const [mostBytes, deadline] = [
      process.memoryUsage.rss() + MOST_GROWTH_BYTES,
      performance.now() + MOST_MS,
    ];
    checks = setInterval(() => {
      if (process.memoryUsage.rss() > mostBytes || performance.now() > deadline) exceeded.abort();
    }, CHECK_EVERY_MS);
    return exceeded.signal;
  }
  try {
    return await inWorker('noteBody', [base64, contentType], watch);
  } catch (error) {
    const isOutOfHeap = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    if (exceeded.signal.aborted || isOutOfHeap) return undefined;
    throw error;
  } finally {
    clearInterval(checks);
  }
}
