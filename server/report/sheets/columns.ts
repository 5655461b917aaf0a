import { minBy } from 'es-toolkit';
import { sameName } from '../ratings/merge-ratings.ts';
import { harmIn, isFilled, numberIn } from './cells.ts';
import type { Choices, Use } from './choices.ts';
import * as names from './names.ts';
import type { Sheet } from './sheet.ts';
import { splitHeadings } from './split-headings.ts';

const SAMPLE = 500;

export interface Column {
  heading: string;
  /** Undefined where only the user can tell. */
  use?: Use;
  isChosen: boolean;
  /** Its first cells that hold anything. */
  sample: string[];
}

/** Most, not all: a mistyped score must stop the reading, not hide its column. */
const holdsNumbers = ({ sample }: Column): boolean =>
  sample.length > 0 && 2 * sample.filter((cell) => numberIn(cell) !== undefined).length >= sample.length;

const holdsScores = ({ use }: Column): boolean => use === 'score' || Boolean(use?.endsWith('-scores'));

export const holdsRatings = (column: Column): boolean => holdsScores(column) || column.use === 'harm';

const letter = (index: number): string =>
  (index < 26 ? '' : letter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** What each column holds: as the user chose, else by its heading and cells. */
export function columnsOf({ header, rows }: Sheet, choices: Choices, needsRaters: boolean): Column[] {
  const chosen = new Map(choices.columns?.map(([heading, use]) => [sameName(heading), use]));
  const columns = header.map((written, index): Column => {
    const heading = written || `Column ${letter(index)}`;
    const use = chosen.get(sameName(heading));
    return { heading, use, isChosen: use !== undefined, sample: sampleOf(rows, index, heading) };
  });
  const open = (): Column[] => columns.filter(({ use }) => !use);
  const has = (...uses: Use[]): boolean => columns.some(({ use }) => use && uses.includes(use));
  const assign = (use: Use, ...those: (Column | undefined)[]): void => {
    for (const column of those) if (column) column.use = use;
  };

  for (const field of names.FIELDS) {
    if (has(field)) continue;
    const named = open().filter(({ heading }) => names.rankAs(field, heading) >= 0);
    const [surest, ...others] = named.sort(
      (a, b) => names.rankAs(field, a.heading) - names.rankAs(field, b.heading),
    );
    // Beside a case and a model, a bare "id" may only count the rows.
    if (field === 'item' && surest && names.words(surest.heading) === 'id' && countsRows(columns, surest))
      continue;
    assign(field, surest);
    for (const other of others)
      assign(sameName(other.heading) === sameName(surest!.heading) ? field : 'ignored', other);
  }
  // "Clinician" heads a column of names in one sheet, and of scores in another.
  const isPerson = (heading: string): boolean =>
    /^\p{L}+( id| name)?$/u.test(names.words(heading)) &&
    (names.namesPerson(heading) || names.namesJudge(heading));
  if (!has('rater', 'rater-scores', 'rater-criterion-scores', 'criterion-rater-scores')) {
    const people = open().filter(({ heading, sample }) => isPerson(heading) && sample.length > 0);
    assign(
      'rater',
      people.find(
        (column) =>
          has('score', 'winner') || !holdsNumbers(column) || names.words(column.heading).endsWith(' id'),
      ),
    );
  }
  const first = columns.find(({ sample }) => sample.length > 0);
  if (!has('item', 'case', 'patient', 'winner') && first && !first.use && holdsIds(first))
    assign('item', first);

  const isScores = (column: Column): boolean =>
    header[columns.indexOf(column)] !== '' &&
    !has('winner') &&
    (holdsNumbers(column) || holdsWordScores(column)) &&
    (names.namesJuror(column.heading) || !names.namesOtherNumber(column.heading));
  assign('ignored', ...open().filter((column) => !isScores(column)));

  const unnamed = open();
  const jurors = unnamed.filter(({ heading }) => names.namesJuror(heading) || names.namesJudge(heading));
  if (has('score')) {
    const isCriterion = ({ heading }: Column): boolean => !has('criterion') && names.namesCriterion(heading);
    assign('ignored', ...unnamed.filter((column) => !jurors.includes(column) && !isCriterion(column)));
  }
  const headed = (test: (heading: string) => boolean): boolean => open().some(({ heading }) => test(heading));
  if (has('rater', 'score') || (headed(names.isOneCriterion) && !headed(names.namesPerson))) {
    // The rows, or the sheet, name the rater. A jury may still have columns of its own, as in MedHELM's sheet.
    const criteria = columns.filter(({ use }) => !use || use === 'harm');
    for (const column of jurors) column.use = jurorsUse(column.heading, has('criterion'), criteria);
    if (!has('criterion')) assign('criterion-scores', ...open());
    else if (open().length === 1) assign('score', ...open());
  } else if (has('criterion')) {
    assign('rater-scores', ...open());
  } else {
    const use = columns.find(holdsScores)?.use ?? wideUse(open(), needsRaters);
    if (use) assign(use, ...open());
  }
  // Where the user has listed the columns of one kind, the list is whole.
  const listed = new Set(
    columns.filter((column) => column.isChosen && holdsScores(column)).map(({ use }) => use),
  );
  assign('ignored', ...unnamed.filter(({ use }) => listed.has(use)));
  return columns;
}

function sampleOf(rows: Sheet['rows'], index: number, heading: string): string[] {
  const isOfHarm = names.namesHarm(heading);
  const sample: string[] = [];
  for (const { cells } of rows) {
    if (isFilled(cells[index] ?? '', isOfHarm) && sample.push(cells[index]!) === SAMPLE) break;
  }
  return sample;
}

const isDistinct = (values: string[]): boolean => new Set(values).size === values.length;

const countsRows = (columns: Column[], { sample }: Column): boolean =>
  isDistinct(sample) && columns.some(({ heading }) => names.rankAs('case', heading) >= 0);

const holdsIds = (column: Column): boolean =>
  !holdsNumbers(column) ||
  (!names.namesRater(column.heading) &&
    !names.namesCriterion(column.heading) &&
    (column.sample.every((cell, index) => Number(cell) === Number(column.sample[0]) + index) ||
      (column.sample.length > 11 &&
        isDistinct(column.sample) &&
        column.sample.every((cell) => /^\d+$/.test(cell)))));

/** "Good" and "poor" under "accuracy" are scores that cannot be read, and not a column to pass over. */
const holdsWordScores = ({ heading, sample }: Column): boolean =>
  (sample.length > 0 && names.isOneCriterion(heading)) ||
  (names.namesHarm(heading) && sample.some((cell) => harmIn(cell) !== undefined));

function jurorsUse(heading: string, hasCriterion: boolean, others: Column[]): Use {
  const name = names.words(names.bare(heading));
  const criteria = others.map((other) => names.words(names.bare(other.heading)));
  if (hasCriterion) return 'rater-scores';
  if (criteria.some((criterion) => name.endsWith(` ${criterion}`))) return 'rater-criterion-scores';
  if (criteria.some((criterion) => name.startsWith(`${criterion} `))) return 'criterion-rater-scores';
  return 'rater-scores';
}

/** Whether headings name raters, criteria or both, in a sheet with a column for neither. */
function wideUse(columns: Column[], needsRaters: boolean): Use | undefined {
  const headings = columns.map(({ heading }) => names.bare(heading));
  const halves = splitHeadings(headings);
  const sides = [0, 1].map((side) => halves.map((pair) => pair?.[side] ?? ''));
  const isGrid = halves.every(Boolean) && sides.every((side) => !isDistinct(side) && new Set(side).size > 1);
  const [start, end] = sides.map((side) =>
    side.some(names.namesCriterion) ? -1 : Number(side.some(names.namesRater)),
  ) as [number, number];
  if (isGrid || (halves.every(Boolean) && start * end < 0))
    return start === end ? undefined : start > end ? 'rater-criterion-scores' : 'criterion-rater-scores';

  const [raters, criteria] = [names.namesRater, names.namesCriterion].map((test) => headings.some(test));
  if (criteria) return raters || needsRaters ? undefined : 'criterion-scores';
  // A sheet on its own has nothing to agree with, unless its columns are raters.
  return raters || needsRaters ? 'rater-scores' : undefined;
}

/** A column taken for scores whose numbers dwarf the others', such as a time or a length. */
export function oddColumn(columns: Column[]): Column | undefined {
  const middle = ({ sample }: Column): number => {
    const values = sample.flatMap((cell) => numberIn(cell) ?? []).sort((a, b) => a - b);
    return values[(values.length - 1) >> 1] ?? NaN;
  };
  const scores = columns.filter((column) => holdsScores(column) && holdsNumbers(column));
  const least = minBy(scores, middle);
  if (!least || middle(least) > 5) return undefined;
  return scores.find((column) => !column.isChosen && middle(column) > 10);
}
