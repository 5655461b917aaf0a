import readWorkbook from 'read-excel-file/universal';
import { boundedWorkbook } from '../../archives.ts';
import { badInput, UserError } from '../../errors.ts';
import { sheetOf, type Sheet } from './sheet.ts';

async function tabsOf(bytes: ArrayBuffer, name: string) {
  try {
    // Uncompressed, or the reader would inflate it in a blob worker, which the content security policy forbids.
    return await readWorkbook(boundedWorkbook(new Uint8Array(bytes), name));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw badInput(`${name} is not a whole .xlsx workbook.`, 'Save it again as .xlsx.');
  }
}

const cellText = (cell: unknown): string =>
  typeof cell === 'string' ? cell.trim() : cell === null ? '' : JSON.stringify(cell).replaceAll('"', '');

export async function workbookSheets(bytes: ArrayBuffer, name: string): Promise<Sheet[]> {
  const filled = (await tabsOf(bytes, name)).filter(({ data }) => data.length > 0);
  if (filled.length === 0) return [sheetOf([], name)];
  return filled.map(({ sheet, data }) =>
    sheetOf(
      data.map((cells) => cells.map(cellText)),
      name,
      filled.length > 1 ? sheet : undefined,
    ),
  );
}
