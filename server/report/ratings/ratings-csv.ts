import { toCsv } from '../csv-table.ts';
import { ITEM_FIELDS, ITEM_NUMBERS, PLAIN_COLUMNS, type RatingRow } from './rating-row.ts';

const COLUMNS = [...PLAIN_COLUMNS, ...ITEM_FIELDS];

export function ratingsToCsv(rows: RatingRow[]): string {
  const numbers = ITEM_NUMBERS.filter(({ field }) => rows.some((row) => row[field] !== undefined));
  const fields = [...COLUMNS, ...numbers.map(({ field }) => field)];
  return toCsv([
    [...COLUMNS, ...numbers.map(({ column }) => column)],
    ...rows.map((row) => fields.map((field) => row[field] ?? '')),
  ]);
}
