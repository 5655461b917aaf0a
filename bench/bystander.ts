// Another user, who asks the server a small question every 10 ms.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** A thread of its own, so that the time which the benchmark takes to parse a large reply is not counted. */
const ASKING = `
  const { parentPort, workerData } = require('node:worker_threads');
  let [longest, isAsked] = [0, false];
  parentPort.on('message', () => (isAsked = true));
  (async () => {
    for (;;) {
      const start = performance.now();
      await (await fetch(workerData, { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' })).json();
      longest = Math.max(longest, performance.now() - start);
      if (isAsked) {
        parentPort.postMessage(longest);
        [longest, isAsked] = [0, false];
      }
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  })();`;

export async function bystander(appUrl: string) {
  const worker = new Worker(ASKING, { eval: true, execArgv: [], workerData: `${appUrl}/api/site` });
  /** In milliseconds, since the last call. */
  async function longestWait(): Promise<number> {
    worker.postMessage(null);
    return (await once(worker, 'message'))[0] as number;
  }
  // The first answer includes loading fetch and connecting.
  await longestWait();
  return { longestWait, leave: () => worker.terminate() };
}
