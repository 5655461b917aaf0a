import { UserError } from '../errors.ts';
import { ITEM_FIELDS, type RatingRow } from './rating-row.ts';

const MAX_ROWS = 1_000_000;
const INVISIBLE = /[\p{Cc}\p{Cf}]/gu;

export interface SourcedRow {
  row: RatingRow;
  fileName: string;
  number: number;
}

const place = ({ fileName, number }: SourcedRow): string => `${fileName}, row ${number},`;

/** Counts a repeated rating once, and refuses rows that contradict each other. Names match in any letter case. */
export function mergeRatings(sources: SourcedRow[]): RatingRow[] {
  if (sources.length > MAX_ROWS) {
    throw new UserError(
      'too-large',
      `There are more than ${MAX_ROWS.toLocaleString('en-US')} ratings.`,
      'Analyse one scenario at a time.',
    );
  }
  const [items, raters] = [firstSpelling(), firstSpelling()];
  const fields = ITEM_FIELDS.map((field) => ({
    field,
    spelling: firstSpelling(),
    first: firstSeen<SourcedRow>(),
  }));
  const roles = firstSeen<SourcedRow>();
  const ratings = new Map<string, SourcedRow>();

  for (const { row: written, fileName, number } of sources) {
    const { role, criterion, score } = written;
    const row: RatingRow = {
      item: items(written.item),
      rater: raters(written.rater),
      role,
      criterion,
      score,
    };
    const source = { row, fileName, number };
    const agree = (field: keyof RatingRow, earlier: SourcedRow, what: string, remedy: string): void => {
      if (earlier.row[field] === row[field]) return;
      throw new UserError(
        'bad-input',
        `${place(source)} and ${place(earlier)} give a different ${field} for the same ${what}.`,
        remedy,
      );
    };

    agree(
      'role',
      roles(row.rater, source),
      'rater',
      'Give each clinician and each juror a name of their own.',
    );
    const key = `${row.item}\0${row.rater}\0${criterion}`;
    if (!ratings.has(key)) ratings.set(key, source);
    const kept = ratings.get(key)!;
    for (const { field, spelling, first } of fields) {
      const value = written[field];
      if (value === undefined) continue;
      row[field] = spelling(value);
      agree(
        field,
        first(row.item, source),
        'item',
        'An item is one answer by one model: give each its own id.',
      );
      kept.row[field] = row[field];
    }
    agree('score', kept, 'item, rater and criterion', 'Delete the one that is wrong.');
  }
  return Array.from(ratings.values(), ({ row }) => row);
}

function firstSeen<T>(): (key: string, value: T) => T {
  const seen = new Map<string, T>();
  return (key, value) => {
    if (!seen.has(key)) seen.set(key, value);
    return seen.get(key)!;
  };
}

function firstSpelling(): (name: string) => string {
  const first = firstSeen<string>();
  return (name) => first(name.normalize().toLowerCase().replace(INVISIBLE, ''), name);
}
