import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { noop } from 'es-toolkit';

/** A worker holds what it last saw of a chart, so it does not outlast its work for long. */
const IDLE_MS = 1000;

function startWorker(name: string, beside: string): Worker {
  // In the bundle each worker is an entry beside the chunks: see vite.config.ts.
  if (!beside.endsWith('.ts')) return new Worker(new URL(`${name}.js`, beside));
  // From source, a thread does not inherit the loader of TypeScript.
  const loader = pathToFileURL(createRequire(beside).resolve('tsx/esm/api').replace(/cjs$/, 'mjs'));
  const source = `import(${JSON.stringify(loader)}).then(({ register }) => {
    register();
    return import(${JSON.stringify(new URL(`${name}.ts`, beside))});
  });`;
  return new Worker(source, { eval: true, execArgv: [] });
}

/** One thread that is started when it is needed, and does one job at a time. */
export class SharedWorker {
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;
  #stopped: Promise<unknown> | undefined;
  #failJob: (error: unknown) => void = noop;
  #queue: Promise<unknown> = Promise.resolve();

  /** `name` is that of a module in the folder of the one whose URL is `beside`. */
  constructor(
    private readonly name: string,
    private readonly beside: string,
  ) {}

  #start(): Worker {
    // Also between jobs, when a library's stray fault must not end the process.
    return startWorker(this.name, this.beside).on('error', (error) => {
      this.stop();
      this.#failJob(error);
    });
  }

  /** `job` has the thread to itself until it calls `done`. */
  inTurn<T>(job: (worker: Worker, done: (result: T) => void) => void): Promise<T> {
    const result = this.#queue.then(async () => {
      clearTimeout(this.#idle);
      await this.#stopped;
      const worker = (this.#worker ??= this.#start());
      worker.ref();
      return new Promise<T>((resolve, reject) => {
        this.#failJob = reject;
        job(worker, resolve);
      }).finally(() => {
        this.#failJob = noop;
        worker.removeAllListeners('message');
        // A thread that is stopping must keep the process alive, since the next job waits for it.
        this.#worker?.unref();
        this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
      });
    });
    // Without its result, which the queue would otherwise keep in memory.
    this.#queue = result.then(noop, noop);
    return result;
  }

  /** The next job waits until this thread's memory is free. */
  stop(): void {
    if (this.#worker) this.#stopped = this.#worker.terminate();
    this.#worker = undefined;
  }
}
