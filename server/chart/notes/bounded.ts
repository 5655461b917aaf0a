import { inWorker, isLong } from '../notes-thread.ts';
import { mayBeCompressed, noteBody, type NoteBody } from './formats.ts';

const MOST_GROWTH_BYTES = 500e6;
const MOST_MS = 60_000;
const CHECK_EVERY_MS = 10;

/** The process's size is watched because pdf.js sets no bound on a stream, and a heap limit does not cover buffers. */
async function watched(base64: string, contentType: string | undefined) {
  let checks: NodeJS.Timeout | undefined;
  try {
    return await inWorker<'noteBody', NoteBody | undefined | 'grew'>(
      'noteBody',
      [base64, contentType],
      (abandon) => {
        const mostBytes = process.memoryUsage.rss() + MOST_GROWTH_BYTES;
        const deadline = performance.now() + MOST_MS;
        checks = setInterval(() => {
          if (process.memoryUsage.rss() > mostBytes) abandon('grew');
          else if (performance.now() > deadline) abandon(undefined);
        }, CHECK_EVERY_MS);
      },
    );
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') return undefined;
    throw error;
  } finally {
    clearInterval(checks);
  }
}

/** A note's text, read without holding up other users. Undefined also where reading takes too much memory or time. */
export async function boundedNoteBody(
  base64: string,
  contentType: string | undefined,
): Promise<NoteBody | undefined> {
  if (!isLong(base64) && !mayBeCompressed(contentType))
    return noteBody(Buffer.from(base64, 'base64'), contentType);
  const first = await watched(base64, contentType);
  // The growth may have been another job's, such as a large image. If it was the note's, it comes again.
  const body = first === 'grew' ? await watched(base64, contentType) : first;
  return body === 'grew' ? undefined : body;
}
