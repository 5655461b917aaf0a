import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Jobs } from './jobs.ts';

/** Whether working through a text could hold up other users for more than about 20 ms. */
export const isLong = (text: string): boolean => text.length > 50_000;

/** The thread's memory still holds the last note, so it does not outlast its work for long. */
const IDLE_MS = 3000;

let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let lastJob: Promise<unknown> = Promise.resolve();

async function start(): Promise<Worker> {
  const { entry } = await import('./jobs.ts');
  const options = { workerData: entry, execArgv: [] };
  if (!entry.endsWith('.ts')) return new Worker(new URL(entry), options);
  // A thread does not inherit the loader of TypeScript.
  const loader = pathToFileURL(createRequire(entry).resolve('tsx/esm/api').replace(/cjs$/, 'mjs'));
  const fromSource = `import(${JSON.stringify(loader)}).then(({ register }) => {
    register();
    return import(${JSON.stringify(entry)});
  });`;
  return new Worker(fromSource, { ...options, eval: true });
}

async function stop(): Promise<void> {
  const stopping = worker;
  worker = undefined;
  await stopping?.terminate();
}

async function runNow(message: unknown, watch?: () => AbortSignal): Promise<unknown> {
  clearTimeout(idle);
  // A library's stray fault between jobs costs the thread, and must not end the process.
  const own = (worker ??= (await start()).on('error', () => void stop()));
  own.ref();
  own.postMessage(message);
  try {
    const [result]: unknown[] = await once(own, 'message', { signal: watch?.() });
    own.unref();
    idle = setTimeout(() => void stop(), IDLE_MS).unref();
    return result;
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Jobs take turns on one thread. `watch` is called as the job starts, and its signal ends the thread. */
export function inWorker<Job extends keyof Jobs>(
  job: Job,
  args: Parameters<Jobs[Job]>,
  watch?: () => AbortSignal,
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  const result = lastJob.then(() => runNow([job, args], watch));
  lastJob = result.catch(() => {});
  return result as Promise<Awaited<ReturnType<Jobs[Job]>>>;
}
