import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import { UserError } from './errors.ts';

export const MOST_UNPACKED = 500e6;
const MOST_CELLS = 30e6;
/** Excel's own. */
const LAST_ROW = 2 ** 20;

export const unpacksTooFar = (name: string): UserError =>
  new UserError('too-large', `${name} unpacks to over 500 MB.`, 'Save what is needed of it as CSV.');

/** The XML in an Office file. No part is inflated beyond the size that it declares. */
export function officeParts(bytes: Uint8Array, name: string): Unzipped {
  const isXml = (part: { name: string }): boolean => /\.(xml|rels)$/.test(part.name);
  let size = 0;
  unzipSync(bytes, {
    filter(part) {
      if (isXml(part)) size += Math.max(part.size, part.originalSize);
      return false;
    },
  });
  if (size > MOST_UNPACKED) throw unpacksTooFar(name);
  return unzipSync(bytes, { filter: isXml });
}

/** A sheet is read as a full grid, so one far cell costs as much as all those before it. */
function cellsSpanned(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:c|row)\s[^<>]*>/g)) {
    const [, letters = '', digits = ''] = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag) ?? [];
    const row = Number(digits);
    if (!(row <= LAST_ROW) || letters.length > 3) return Infinity;
    if (tag.endsWith('/>')) continue;
    let column = 0;
    for (const letter of letters) column = 26 * column + letter.charCodeAt(0) - 64;
    [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
  }
  return rows * columns;
}

/** The same workbook without compression, if it is small enough to read. */
export function boundedWorkbook(bytes: Uint8Array, name: string): ArrayBuffer {
  const parts = officeParts(bytes, name);
  const cells = Object.values(parts).reduce((total, part) => total + cellsSpanned(strFromU8(part)), 0);
  if (cells > MOST_CELLS)
    throw new UserError(
      'too-large',
      `${name} spans over 30 million cells.`,
      'Delete stray cells far below or beside the table, or save it as CSV.',
    );
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}
