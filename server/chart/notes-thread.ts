import { SharedWorker } from '../shared-worker.ts';
import type { Jobs } from './notes-worker.ts';

/** Whether working through a text could hold up other users for more than about 20 ms. */
export const isLong = (text: string): boolean => text.length > 50_000;

const thread = new SharedWorker('notes-worker', import.meta.url);

/** `onStart` is called when the job's turn comes, with a function that ends it and gives a result in its place. */
export function inWorker<Job extends keyof Jobs, Result = Awaited<ReturnType<Jobs[Job]>>>(
  job: Job,
  args: Parameters<Jobs[Job]>,
  onStart?: (abandon: (result: NoInfer<Result>) => void) => void,
): Promise<NoInfer<Result>> {
  return thread.inTurn<Result>((worker, done) => {
    worker.once('message', done).postMessage([job, args]);
    onStart?.((result) => {
      thread.stop();
      done(result);
    });
  });
}
