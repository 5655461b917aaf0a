import { SharedWorker } from '../shared-worker.ts';
import { MAX_IMAGE_BYTES, mediaTypeOf, type Image, type Refusal } from './image.ts';

const thread = new SharedWorker('image-worker', import.meta.url);

export const startsAsImage = (base64: string): boolean => !!mediaTypeOf(base64);

/** The picture as it looks, and nothing else that its file held; or why it is refused. */
export async function safeImage(base64: string): Promise<Image | Refusal> {
  if (Buffer.byteLength(base64, 'base64') > MAX_IMAGE_BYTES) return 'over 10 MB';
  if (!startsAsImage(base64)) return 'not a PNG or JPEG';
  return thread.inTurn((worker, done) => worker.once('message', done).postMessage(base64));
}
