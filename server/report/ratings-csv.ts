import { z } from 'zod';
import { UserError } from '../errors.ts';
import { fromCsv, toCsv } from './csv-table.ts';
import { mergeRatings, type SourcedRow } from './merge-ratings.ts';
import { ITEM_FIELDS, ITEM_NUMBERS, type RatingRow } from './rating-row.ts';

const REQUIRED = ['item', 'rater', 'role', 'criterion', 'score'] as const;
const COLUMNS = [...REQUIRED, ...ITEM_FIELDS];

const MISSING = /^(|na|n\/a|#n\/a|nan|null|none|[-–—.])$/i;
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?$/i;

// Each message is the remedy. None quotes the cell, which could hold anything that was pasted there.
const name = z.string().min(1, 'Fill it in, or delete the row.');
const optionalName = z.string().transform((text) => (MISSING.test(text) ? undefined : text));
const rowSchema = z.object({
  item: name,
  rater: name,
  role: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['clinician', 'human', 'jury'], 'Write clinician or jury.'))
    .transform((role) => (role === 'jury' ? role : 'clinician')),
  criterion: name.toLowerCase(),
  score: z
    .string()
    .transform((text) => (NUMBER.test(text) ? Number(text.replace(',', '.')) : NaN))
    .pipe(z.number('Write a number, or leave it empty if there is no rating.')),
  patient: optionalName,
  case: optionalName,
  scenario: optionalName,
  model: optionalName,
});

export function ratingsToCsv(rows: RatingRow[]): string {
  const numbers = ITEM_NUMBERS.filter(({ field }) => rows.some((row) => row[field] !== undefined));
  const fields = [...COLUMNS, ...numbers.map(({ field }) => field)];
  return toCsv([
    [...COLUMNS, ...numbers.map(({ column }) => column)],
    ...rows.map((row) => fields.map((field) => row[field] ?? '')),
  ]);
}

export const ratingsFromCsv = (text: string, fileName: string): RatingRow[] =>
  ratingsFromCsvFiles([{ text, fileName }]);

/** One table from several files. A rating that two of them hold counts once. */
export const ratingsFromCsvFiles = (files: { text: string; fileName: string }[]): RatingRow[] =>
  mergeRatings(files.flatMap(({ text, fileName }) => longLayout(text, fileName)));

function longLayout(text: string, fileName: string): SourcedRow[] {
  const { header, rows } = fromCsv(text, fileName, REQUIRED);
  const twice = COLUMNS.find((column) => header.indexOf(column) !== header.lastIndexOf(column));
  if (twice)
    throw new UserError('bad-input', `${fileName} has two ${twice} columns.`, 'Rename or delete one.');
  const positions = COLUMNS.map((column) => [column, header.indexOf(column)] as const);
  const width = header.findLastIndex(Boolean) + 1;

  return rows.flatMap(({ number, cells }) => {
    const fault = (problem: string, remedy: string): UserError =>
      new UserError('bad-input', `${fileName}, row ${number}, ${problem}.`, remedy);
    if (cells.slice(width).some(Boolean))
      throw fault(
        'has more cells than the header',
        'Put quotation marks around a value that holds the delimiter, such as "4,5".',
      );

    const record: Record<string, string> = {};
    for (const [column, position] of positions) record[column] = cells[position] ?? '';
    // A line that was never split has no score either, but skipping it would lose a rating.
    if (MISSING.test(record.score!) && cells.length > 1) return [];

    const { data, error } = rowSchema.safeParse(record);
    if (data) return { row: data, fileName, number };
    const { path, message } = error.issues[0]!;
    const column = String(path[0]);
    throw fault(record[column] ? `has an unreadable ${column}` : `has no ${column}`, message);
  });
}
