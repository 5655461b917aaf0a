import { memoize } from 'es-toolkit';
import { badInput } from '../../errors.ts';
import { HARMS } from '../../scoring/harm.ts';
import { MAX_ROWS, tooManyRatings, type Sourced } from '../ratings/merge-ratings.ts';
import { HARM_CRITERION, ITEM_FIELDS, ITEM_NUMBERS, type RatingRow } from '../ratings/rating-row.ts';
import { harmIn, isFilled, numberIn } from './cells.ts';
import { holdsRatings } from './columns.ts';
import { listed, positions, type Layout } from './layout.ts';
import { bare, namesHarm, namesSummary, rankAs } from './names.ts';
import { recordsOf, type SheetRecord } from './records.ts';
import { splitHeadings } from './split-headings.ts';

/** Without a role column, a rater's role is settled once all the files are read. */
export type Unsettled<Row> = Omit<Row, 'role'> & { role?: RatingRow['role'] };

interface ScoreColumn {
  index: number;
  rater?: string;
  criterion?: string;
}

function scoreColumns({ columns, source, headerRow }: Layout): ScoreColumn[] {
  const scored = columns.flatMap((column, index) => (holdsRatings(column) ? { ...column, index } : []));
  const headings = scored.map(({ heading }) => bare(heading));
  const halves = splitHeadings(headings);
  const criteria = headings.filter((_, position) => scored[position]!.use === 'criterion-scores');
  const hasPlainScore = scored.some(({ use }) => use === 'score');

  return scored.map(({ use, index }, position) => {
    const heading = headings[position]!;
    if (use === 'score') return { index };
    if (use === 'harm') return { index, criterion: HARM_CRITERION };
    if (use === 'criterion-scores') return { index, criterion: heading };
    if (use === 'rater-scores' && hasPlainScore) return { index, rater: heading };
    if (use === 'rater-scores' && criteria.length < 2)
      return { index, rater: heading, criterion: criteria[0] };
    const pair = use === 'rater-scores' ? undefined : halves[position];
    if (!pair)
      throw badInput(
        `${source}, row ${headerRow}, has a heading, ${listed([heading])}, that does not name both a rater and a criterion.`,
        'Write it like lee_accuracy, or leave the column out (--ignore).',
      );
    const [rater, criterion] = use === 'rater-criterion-scores' ? pair : pair.toReversed();
    return { index, rater, criterion };
  });
}

/** Reads a filled cell as a criterion's score, or as a level of harm. */
function scoreReader({ columns }: Layout, isOfHarm: (criterion: string) => boolean) {
  const levels = HARMS.join(', ');
  const wasLevel = new Map<string, boolean>();
  const isHarmItself = memoize((name: string) => rankAs('harm', name) >= 0);
  return (
    record: SheetRecord,
    column: ScoreColumn,
    criterion: string,
  ): Pick<RatingRow, 'criterion' | 'score'> => {
    const { index } = column;
    const cell = record.cells[index]!;
    const level = isOfHarm(criterion) ? harmIn(cell) : undefined;
    const isLevel = level !== undefined;
    const { use, isChosen } = columns[index]!;
    // As a criterion it would be averaged into the overall score, perhaps upside down, and no harm would be counted.
    const isHeadedHarm = use === 'harm' || (!isChosen && isHarmItself(column.criterion ?? ''));
    if (!isLevel && isHeadedHarm && numberIn(cell) !== undefined)
      throw record.fault(
        'has a number for harm, which does not say which end of the scale is the worse',
        `Write one of ${levels}. If it is a criterion, name it with the others (--criterion-columns, or --rater-criterion-columns), or else leave it out (--ignore).`,
      );
    if (!isLevel && use === 'harm')
      throw record.unreadable(
        index,
        'harm',
        `Write one of ${levels}. If it means something else, leave the column out (--ignore).`,
      );
    const score = level ?? numberIn(cell);
    if (score === undefined)
      throw record.unreadable(index, 'score', 'Write a number, or leave it empty if there is no rating.');
    // Beside numbers, "None" could be a level of harm or a missing score.
    if (wasLevel.get(criterion) === !isLevel)
      throw record.fault(
        'mixes words and numbers for harm with an earlier row',
        `Use ${levels} throughout, or numbers throughout. Leave a missing rating empty.`,
      );
    wasLevel.set(criterion, isLevel);
    return { criterion: isLevel ? HARM_CRITERION : criterion.toLowerCase(), score };
  };
}

/** One rating for each score in the sheet, and notes on what no column said. */
export function ratingsIn(layout: Layout, isAlone: boolean) {
  const { source } = layout;
  const scores = scoreColumns(layout);
  const has = (field: Parameters<typeof positions>[1]): boolean => positions(layout, field).length > 0;
  const parts = has('item') ? [] : ITEM_FIELDS.filter(has);
  const itemIsRow = !has('item') && !has('case') && !has('patient');
  if (itemIsRow && (!isAlone || has('rater') || has('criterion')))
    throw badInput(
      `${source}, row ${layout.headerRow}, has no item column.`,
      'Say which column names the answer that was rated (--item).',
    );

  const isOfHarm = memoize(namesHarm);
  const scoreAt = scoreReader(layout, isOfHarm);
  const ratings: Sourced<Unsettled<RatingRow>>[] = [];
  const summaries: string[] = [];
  for (const record of recordsOf(layout)) {
    const { number, cells } = record;
    const filled = scores.filter(({ index, criterion }) =>
      isFilled(cells[index] ?? '', isOfHarm(criterion ?? (record.cell('criterion') || layout.criterion))),
    );
    if (filled.length === 0) continue;
    if (namesSummary(record.cell('item') || cells.find(Boolean)!)) {
      summaries.push(String(number));
      continue;
    }
    const item = itemIsRow
      ? `row ${number}`
      : (record.required('item') ?? parts.map(record.required).join(' / '));
    const about: Partial<RatingRow> = {};
    for (const field of ITEM_FIELDS) if (record.optional(field)) about[field] = record.cell(field);
    for (const { field, column } of ITEM_NUMBERS) {
      if (!record.optional(column)) continue;
      about[field] = numberIn(record.cell(column));
      if (about[field] === undefined)
        throw record.fault(
          `has an unreadable ${column}`,
          'Write a number, or leave the column out (--ignore).',
        );
    }

    for (const named of filled) {
      const rater = named.rater ?? record.required('rater') ?? layout.rater;
      const role = named.rater === undefined ? record.role() : undefined;
      const criterion = named.criterion ?? record.required('criterion') ?? layout.criterion;
      ratings.push({
        row: { item, rater, role, ...scoreAt(record, named, criterion), ...about },
        source,
        number,
      });
    }
    if (ratings.length > MAX_ROWS) throw tooManyRatings();
  }

  const sheetIsRater = !has('rater') && scores.some(({ rater }) => rater === undefined);
  const notes = [
    itemIsRow ? 'Each row is an item.' : parts.length > 0 && `An item is one ${parts.join(' and ')}.`,
    sheetIsRater && `With no rater column, the rater is ${layout.rater}.`,
    !has('criterion') &&
      layout.criterion !== 'score' &&
      scores.some(({ criterion }) => !criterion) &&
      `The criterion is ${layout.criterion}.`,
    summaries.length > 0 && `Left out as a total or mean: row ${listed(summaries)}.`,
  ].filter((note) => note !== false);
  return { ratings, notes, sheetIsRater };
}
