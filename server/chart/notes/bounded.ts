import { inWorker, isLong } from '../notes-thread.ts';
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
  let checks: NodeJS.Timeout | undefined;
  try {
    return await inWorker('noteBody', [base64, contentType], (abandon) => {
      const mostBytes = process.memoryUsage.rss() + MOST_GROWTH_BYTES;
      const deadline = performance.now() + MOST_MS;
      checks = setInterval(() => {
        if (process.memoryUsage.rss() > mostBytes || performance.now() > deadline) abandon(undefined);
      }, CHECK_EVERY_MS);
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') return undefined;
    throw error;
  } finally {
    clearInterval(checks);
  }
}
