import { toCsv } from './csv-table.ts';
import { ITEM_FIELDS, ITEM_NUMBERS, PLAIN_COLUMNS, type RatingRow } from './rating-row.ts';
import { readSheets } from './sheets/read.ts';
import { csvSheet } from './sheets/sheet.ts';

const COLUMNS = [...PLAIN_COLUMNS, ...ITEM_FIELDS];

export function ratingsToCsv(rows: RatingRow[]): string {
  const numbers = ITEM_NUMBERS.filter(({ field }) => rows.some((row) => row[field] !== undefined));
  const fields = [...COLUMNS, ...numbers.map(({ field }) => field)];
  return toCsv([
    [...COLUMNS, ...numbers.map(({ column }) => column)],
    ...rows.map((row) => fields.map((field) => row[field] ?? '')),
  ]);
}

export const ratingsFromCsv = (text: string, fileName: string): RatingRow[] =>
  readSheets({ sheets: [csvSheet(text, fileName)], saved: [] }).ratings;
