import { badInput, UserError } from '../../errors.ts';
import { jsonOrNothing } from '../../json.ts';
import { savedScores, type SavedScores } from './saved-scores.ts';
import { csvSheet, type Sheet } from './sheet.ts';

const MOST_BYTES = 200e6;

export interface Opened {
  sheets: Sheet[];
  saved: SavedScores[];
}

/** A file is known by what it holds: people save tabs as .csv, and CSV as .xls. */
export async function openFiles(files: { name: string; content: Blob }[]): Promise<Opened> {
  const opened: Opened = { sheets: [], saved: [] };
  for (const { name, content } of files) {
    if (content.size > MOST_BYTES)
      throw new UserError('too-large', `${name} is over 200 MB.`, 'Delete the columns that hold text.');
    const bytes = await content.arrayBuffer();
    if ((await content.slice(0, 4).text()) === 'PK\x03\x04') {
      const { workbookSheets } = await import('./workbook.ts');
      opened.sheets.push(...(await workbookSheets(bytes, name)));
      continue;
    }
    const text = textOf(bytes, name);
    if (/^\s*\{/.test(text)) opened.saved.push(savedScores(jsonOrNothing(text), name));
    else opened.sheets.push(csvSheet(text, name));
  }
  return opened;
}

function textOf(bytes: ArrayBuffer, name: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw badInput(
      `${name} is not UTF-8 text or an .xlsx workbook.`,
      'Save it again as CSV UTF-8, or as .xlsx without a password.',
    );
  }
}
