import { badInput, type UserError } from '../../errors.ts';
import { place } from '../ratings/merge-ratings.ts';
import type { RatingRow } from '../ratings/rating-row.ts';
import { isMissing } from './cells.ts';
import { listed, positions, type Layout } from './layout.ts';
import { FIELDS, words, type Field } from './names.ts';

const ROLES = new Map<string, RatingRow['role']>([
  ...['clinician', 'human', 'physician', 'doctor', 'expert'].map((name) => [name, 'clinician'] as const),
  ...['jury', 'juror', 'llm', 'llm judge', 'ai'].map((name) => [name, 'jury'] as const),
]);

const UNSPLIT = /([,;\t|]).*\1/;

/** A row of a sheet, read by field. No message quotes a cell, which could hold anything that was pasted there. */
export function* recordsOf(layout: Layout) {
  const { source, columns, rows } = layout;
  const at = new Map(FIELDS.map((field) => [field, positions(layout, field)]));
  const width = columns.findLastIndex(({ isChosen }, index) => isChosen || layout.header[index]) + 1;

  for (const { number, cells } of rows) {
    const fault = (problem: string, remedy: string): UserError =>
      badInput(`${place({ source, number })} ${problem}.`, remedy);
    const cell = (field: Field): string => cells[at.get(field)![0] ?? -1] ?? '';
    const optional = (field: Field): string | undefined => (isMissing(cell(field)) ? undefined : cell(field));

    /** Undefined where the sheet has no such column. */
    function required(field: Field): string | undefined {
      const parts = at.get(field)!.map((index) => cells[index] ?? '');
      if (parts.includes('')) throw fault(`has no ${field}`, 'Fill it in, or delete the row.');
      return parts.length > 0 ? parts.join(' / ') : undefined;
    }
    function role(): RatingRow['role'] | undefined {
      const written = required('role');
      const known = written && (ROLES.get(written) ?? ROLES.get(words(written)));
      if (written && !known)
        throw fault(
          'has an unreadable role',
          'Write clinician or jury. If it means something else, leave the column out (--ignore).',
        );
      return known || undefined;
    }
    const unreadable = (index: number, what: string, remedy: string): UserError =>
      fault(
        `has an unreadable ${what}${columns[index]!.use === what ? '' : ` under ${listed([columns[index]!.heading])}`}`,
        remedy,
      );

    if (cells.slice(width).some(Boolean))
      throw fault(
        'has more cells than the header',
        'Give each column a heading, and put quotation marks around a value that holds the delimiter, such as "4,5".',
      );
    // Such a line has no score either, but skipping it would lose a rating.
    if (cells.length === 1 && UNSPLIT.test(cells[0]!) && !/\p{L} \p{L}+ \p{L}/u.test(cells[0]!))
      throw fault('is not split into cells as the header is', 'Use one delimiter throughout.');
    yield { number, cells, fault, unreadable, cell, optional, required, role };
  }
}

export type SheetRecord = ReturnType<typeof recordsOf> extends Iterable<infer Row> ? Row : never;
