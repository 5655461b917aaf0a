import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import initSqlJs from 'sql.js';
import { tempFile } from '../../support/files.ts';

/** A folder of these files, which lasts until the test ends. */
export function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = dirname(tempFile('.keep', ''));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const csv = (rows: object[]) => stringify(rows, { header: true });

export async function sqliteFile(statements: string) {
  const database = new (await initSqlJs()).Database();
  database.run(statements);
  return database.export();
}
