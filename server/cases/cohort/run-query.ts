import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { badInput } from '../../errors.ts';
import { SharedWorker } from '../../shared-worker.ts';
import { unreadable } from '../../user-files.ts';
import type { Cell } from './references.ts';

export type QueryResult =
  | { columns: string[]; rows: Cell[][] }
  | {
      failure:
        | 'is not one valid SELECT'
        | 'needs too much memory'
        | 'returns too much'
        | 'takes too long'
        | 'asks for today’s date, which is not known'
        | 'has no database';
      /** SQLite's own message, where asked for. It may quote a cell. */
      detail?: string;
    };

const TIME_LIMIT_MS = 5000;
const thread = new SharedWorker('sql-worker', import.meta.url);

const QUOTED_OR_COMMENT = /('[^']*'|"[^"]*"|`[^`]*`)|--[^\n]*|\/\*[^]*?(?:\*\/|$)/g;

/** Without comments and the closing semicolon, which a subquery cannot have. */
const bare = (sql: string): string =>
  sql
    .replace(QUOTED_OR_COMMENT, (_, quoted: string | undefined) => quoted ?? ' ')
    .trim()
    .replace(/;$/, '');

const FILE = 'sqlite:';
/** A file's queries get a second more for each so many bytes. */
const BYTES_A_SECOND = 4e6;
const files = new Map<string, Uint8Array>();

/** Reads an SQLite file, which is never opened again. The name is no path, so a saved case cannot point at a file. */
export async function openDatabase(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error: unknown) => Promise.reject(unreadable(file, error)));
  if ((await stat(`${file}-wal`).catch(() => undefined))?.size)
    throw badInput(
      `${file} has changes that are still in its -wal file.`,
      'Close the program that has it open.',
    );
  const name = `${FILE}${createHash('sha256').update(bytes).digest('hex')}`;
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  files.set(name, shared);
  return name;
}

/** Runs one untrusted SELECT on a copy of the packed tables or the opened file. Queries take turns, so the limits hold for all together. */
export function runQuery(
  database: string,
  sql: string,
  timeLimitMs = TIME_LIMIT_MS,
  { explains = false } = {},
): Promise<QueryResult> {
  const file = files.get(database);
  if (!file && database.startsWith(FILE)) return Promise.resolve({ failure: 'has no database' });
  const extraMs = (1000 * (file?.length ?? 0)) / BYTES_A_SECOND;
  let timer: NodeJS.Timeout | undefined;
  return thread
    .inTurn<QueryResult>((worker, done) => {
      worker.on('message', (message: QueryResult | 'started') => {
        if (message !== 'started') return done(message);
        // Starting the thread and loading the tables are not the query's doing.
        timer = setTimeout(() => {
          thread.stop();
          done({ failure: 'takes too long' });
        }, timeLimitMs + extraMs);
      });
      worker.postMessage({ database, file, sql: bare(sql), explains });
    })
    .finally(() => clearTimeout(timer));
}
