import { unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { UserError } from '../../errors.ts';
import { sheetOf, type Sheet } from './sheet.ts';

const MOST_UNPACKED = 500e6;

/** The reader would inflate a large sheet in a blob worker, which the content security policy forbids. */
function inflated(bytes: ArrayBuffer, name: string): ArrayBuffer {
  let size = 0;
  const parts = unzipSync(new Uint8Array(bytes), {
    filter(part) {
      if (!/\.(xml|rels)$/.test(part.name)) return false;
      size += part.originalSize;
      if (size <= MOST_UNPACKED) return true;
      throw new UserError('too-large', `${name} unpacks to over 500 MB.`, 'Save its ratings as CSV.');
    },
  });
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

async function tabsOf(bytes: ArrayBuffer, name: string) {
  try {
    return await readWorkbook(inflated(bytes, name));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError('bad-input', `${name} is not a whole .xlsx workbook.`, 'Save it again as .xlsx.');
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
