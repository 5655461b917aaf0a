import { jsonOrNothing } from '../../json.ts';
import { openFiles } from '../sheets/open.ts';
import type { NamedTable } from './merge.ts';
import { savedRun, type SavedRun } from './runs.ts';
import { tableOfScores } from './table.ts';

export type Source = SavedRun | NamedTable;

/** What a results file, a scores file or a file of tables holds. */
export async function sourcesIn(name: string, content: Blob): Promise<Source[]> {
  const text = await content.text();
  if (/^\s*\{/.test(text)) return [savedRun(jsonOrNothing(text), name)];
  const { sheets } = await openFiles([{ name, content }]);
  return sheets.map((sheet) => ({ name: sheet.source, table: tableOfScores(sheet) }));
}
