import { memoize } from 'es-toolkit';
import { badInput, UserError } from '../../errors.ts';
import { isHarmRow, ITEM_LABELS, type RatingRow } from './rating-row.ts';

export const MAX_ROWS = 1_000_000;
const INVISIBLE = /[\p{Cc}\p{Cf}]/gu;

export interface Sourced<Row> {
  row: Row;
  /** A file, or a sheet in one. */
  source: string;
  /** As a spreadsheet numbers its rows. */
  number?: number;
}

export type SourcedRow = Sourced<RatingRow>;

export const place = ({ source, number }: Omit<Sourced<unknown>, 'row'>): string =>
  number === undefined ? source : `${source}, row ${number},`;

export const tooManyRatings = (): UserError =>
  new UserError(
    'too-large',
    `There are more than ${MAX_ROWS.toLocaleString('en-US')} ratings.`,
    'Analyse one scenario at a time.',
  );

/** Counts a repeated rating once, and refuses rows that contradict each other. Names match in any letter case. */
export function mergeRatings(sources: SourcedRow[]): RatingRow[] {
  if (sources.length > MAX_ROWS) throw tooManyRatings();
  const [items, raters] = [firstSpelling(), firstSpelling()];
  const fields = ITEM_LABELS.map((field) => ({
    field,
    spelling: firstSpelling(),
    first: firstSeen<SourcedRow>(),
  }));
  const roles = firstSeen<SourcedRow>();
  const ratings = new Map<string, SourcedRow>();

  for (const given of sources) {
    const written = given.row;
    const { role, criterion, score } = written;
    const row: RatingRow = {
      item: items(written.item),
      rater: raters(written.rater),
      role,
      criterion,
      score,
    };
    const source = { row, source: given.source, number: given.number };
    const agree = (field: keyof RatingRow, earlier: SourcedRow, what: string, remedy: string): void => {
      if (earlier.row[field] === row[field]) return;
      throw badInput(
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
      const described = { [field]: typeof value === 'string' ? spelling(value) : value };
      Object.assign(row, described);
      agree(
        field,
        first(row.item, source),
        'item',
        'An item is one answer by one model: give each its own id, or name all the columns that together make one (--item).',
      );
      Object.assign(kept.row, described);
    }
    agree(
      'score',
      kept,
      isHarmRow(row) ? 'item and rater, under harm' : 'item, rater and criterion',
      'Delete the one that is wrong.',
    );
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

export const sameName = (name: string): string =>
  name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').replace(INVISIBLE, '');

export function firstSpelling(): (name: string) => string {
  const first = firstSeen<string>();
  return memoize((name: string) => first(sameName(name), name));
}
