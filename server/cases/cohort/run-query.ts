import { Worker } from 'node:worker_threads';
import type { Cell } from './references.ts';

export type QueryResult =
  | { columns: string[]; rows: Cell[][] }
  | { failure: 'is not one valid SELECT' | 'needs too much memory' | 'returns too much' | 'takes too long' };

const TIME_LIMIT_MS = 5000;
/** The worker holds the last tables that it saw, so it does not outlast its work for long. */
const IDLE_MS = 1000;

function startWorker(): Worker {
  const here = import.meta.url;
  // In the bundle the worker is an entry beside this chunk: see vite.config.ts.
  if (!here.endsWith('.ts')) return new Worker(new URL('sql-worker.js', here));
  const source = `const here = ${JSON.stringify(here)};
    require('node:module').createRequire(here)('tsx/cjs/api').require('./sql-worker.ts', here);`;
  return new Worker(source, { eval: true, execArgv: [] });
}

const QUOTED_OR_COMMENT = /('[^']*'|"[^"]*"|`[^`]*`)|--[^\n]*|\/\*[^]*?(?:\*\/|$)/g;

/** Without comments and the closing semicolon, which a subquery cannot have. */
const bare = (sql: string): string =>
  sql
    .replace(QUOTED_OR_COMMENT, (_, quoted: string | undefined) => quoted ?? ' ')
    .trim()
    .replace(/;$/, '');

let worker: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

function stopWorker(): void {
  void worker?.terminate();
  worker = undefined;
}

function runNow(database: string, sql: string, timeLimitMs: number): Promise<QueryResult> {
  clearTimeout(idle);
  const own = (worker ??= startWorker());
  let timer: NodeJS.Timeout | undefined;
  return new Promise<QueryResult>((resolve, reject) => {
    own.on('error', (error) => {
      stopWorker();
      reject(error);
    });
    own.on('message', (message: QueryResult | 'started') => {
      if (message !== 'started') return resolve(message);
      // Starting the thread and loading the tables are not the query's doing.
      timer = setTimeout(() => {
        stopWorker();
        resolve({ failure: 'takes too long' });
      }, timeLimitMs);
    });
    own.ref();
    own.postMessage({ database, sql: bare(sql) });
  }).finally(() => {
    clearTimeout(timer);
    own.removeAllListeners('message').removeAllListeners('error').unref();
    idle = setTimeout(stopWorker, IDLE_MS).unref();
  });
}

/** Runs one untrusted SELECT on its own copy of the packed tables. Queries take turns, so the limits hold for all together. */
export function runQuery(database: string, sql: string, timeLimitMs = TIME_LIMIT_MS): Promise<QueryResult> {
  const result = queue.then(() => runNow(database, sql, timeLimitMs));
  queue = result.catch(() => {});
  return result;
}
