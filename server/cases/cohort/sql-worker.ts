// A thread of its own, so that a query that never ends can be ended. Started by run-query.ts.
import { parentPort } from 'node:worker_threads';
import { inflateRawSync } from 'node:zlib';
import type { Database, SqlJsStatic } from 'sql.js';
import initSqlJs from 'sql.js/dist/sql-wasm-inline.js';
import type { Cell } from './references.ts';
import type { QueryResult } from './run-query.ts';
import type { Table } from './tables.ts';

const HEAP_BYTES = 128 * 2 ** 20;
const MOST_ROWS = 10_000;
const MOST_CHARACTERS = 1_000_000;

function imageOf(sqlite: SqlJsStatic, database: string): Uint8Array {
  const tables = JSON.parse(inflateRawSync(Buffer.from(database, 'base64')).toString()) as Table[];
  const db = new sqlite.Database();
  db.run('BEGIN');
  for (const { name, schema, rows } of tables) {
    db.run(schema);
    if (schema.includes('patient TEXT')) db.run(`CREATE INDEX ${name}_by_patient ON ${name} (patient)`);
    if (!rows[0]) continue;
    const insert = db.prepare(`INSERT INTO ${name} VALUES (${rows[0].map(() => '?').join()})`);
    for (const row of rows) insert.run(row);
  }
  db.run('COMMIT');
  const image = db.export();
  db.close();
  return image;
}

function select(db: Database, sql: string): QueryResult {
  // Only a SELECT can stand in a subquery, so a write, ATTACH or PRAGMA is a syntax error.
  const statement = db.prepare(`SELECT * FROM (\n${sql}\n)`);
  try {
    const rows: Cell[][] = [];
    let characters = 0;
    while (statement.step()) {
      const row = statement.get();
      for (const cell of row) characters += typeof cell === 'number' ? 1 : (cell?.length ?? 1);
      if (rows.length === MOST_ROWS || characters > MOST_CHARACTERS) return { failure: 'returns too much' };
      rows.push(row.map((cell) => (cell instanceof Uint8Array ? Buffer.from(cell).toString('hex') : cell)));
    }
    return { columns: statement.getColumnNames(), rows };
  } finally {
    statement.free();
  }
}

/** Tables made from charts have no calendar, and the present is after their index time. SQLite's clock is `Date.now`. */
function withoutClock(query: () => QueryResult): QueryResult {
  const own = Date.now;
  let wasRead = false;
  Date.now = () => {
    wasRead = true;
    return 0;
  };
  try {
    const result = query();
    return wasRead ? { failure: 'asks for today’s date, which is not known' } : result;
  } finally {
    Date.now = own;
  }
}

interface Request {
  database: string;
  file?: Uint8Array;
  sql: string;
  explains: boolean;
}

void initSqlJs().then((sqlite) => {
  const port = parentPort!;
  let last: { database: string; image: Uint8Array; copy?: Database } | undefined;
  port.on('message', ({ database, file, sql, explains }: Request) => {
    if (last?.database !== database) {
      last?.copy?.close();
      last = { database, image: file ?? imageOf(sqlite, database) };
    }
    const copy = last.copy ?? new sqlite.Database(last.image.slice());
    // A file can be too large to copy for each query.
    if (file) last.copy = copy;
    port.postMessage('started');
    try {
      // Temporary tables are kept in SQLite's heap, where its limit counts them.
      copy.run(`PRAGMA hard_heap_limit = ${HEAP_BYTES}; PRAGMA temp_store = MEMORY; PRAGMA query_only = ON`);
      port.postMessage(file ? select(copy, sql) : withoutClock(() => select(copy, sql)));
    } catch (error) {
      const isTooBig = /out of memory|too big/.test(String(error));
      const failure = isTooBig ? 'needs too much memory' : 'is not one valid SELECT';
      port.postMessage(explains ? { failure, detail: String(error).replace(/^Error: /, '') } : { failure });
    } finally {
      if (!file) copy.close();
    }
  });
});
