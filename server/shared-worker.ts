import { Worker } from 'node:worker_threads';
import { noop } from 'es-toolkit';

/** A worker holds what it last saw of a chart, so it does not outlast its work for long. */
const IDLE_MS = 1000;

function startWorker(name: string, beside: string): Worker {
  // In the bundle each worker is an entry beside the chunks: see vite.config.ts.
  if (!beside.endsWith('.ts')) return new Worker(new URL(`${name}.js`, beside));
  const source = `const here = ${JSON.stringify(beside)};
    require('node:module').createRequire(here)('tsx/cjs/api').require('./${name}.ts', here);`;
  return new Worker(source, { eval: true, execArgv: [] });
}

/** One thread that is started when it is needed, and does one job at a time. */
export class SharedWorker {
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  /** `name` is that of a module in the folder of the one whose URL is `beside`. */
  constructor(
    private readonly name: string,
    private readonly beside: string,
  ) {}

  /** `job` has the thread to itself until it calls `done`. */
  inTurn<T>(job: (worker: Worker, done: (result: T) => void) => void): Promise<T> {
    const result = this.#queue.then(() => {
      clearTimeout(this.#idle);
      const worker = (this.#worker ??= startWorker(this.name, this.beside));
      worker.ref();
      return new Promise<T>((resolve, reject) => {
        worker.on('error', (error) => {
          this.stop();
          reject(error);
        });
        job(worker, resolve);
      }).finally(() => {
        worker.removeAllListeners('message').removeAllListeners('error').unref();
        this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
      });
    });
    // Without its result, which the queue would otherwise keep in memory.
    this.#queue = result.then(noop, noop);
    return result;
  }

  stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}
