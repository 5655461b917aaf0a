import { groupBy } from '../../collections.ts';
import { badInput, type UserError } from '../../errors.ts';
import { sameName } from '../ratings/merge-ratings.ts';
import { USES, type Choices } from './choices.ts';
import { columnsOf, holdsRatings, oddColumn, type Column } from './columns.ts';
import { FIELDS, isOneCriterion, type Field } from './names.ts';
import type { Sheet } from './sheet.ts';

/** A sheet, and how it is to be read. */
export interface Layout extends Sheet {
  columns: Column[];
  kind: 'ratings' | 'preferences' | 'skipped';
  /** Whose scores these are, where no column says. */
  rater: string;
  /** What they score, where no column says. */
  criterion: string;
}

export const positions = ({ columns }: Pick<Layout, 'columns'>, field: Field): number[] =>
  columns.flatMap(({ use }, index) => (use === field ? index : []));

const has = (layout: Pick<Layout, 'columns'>, ...fields: Field[]): boolean =>
  fields.some((field) => positions(layout, field).length > 0);

const stem = (fileName: string): string => fileName.replace(/^.*[\\/]|\.\w+$/g, '');

export function layOut(sheets: Sheet[], choices: Choices = {}): Layout[] {
  const skipped = new Set(choices.skippedSheets?.map(sameName));
  const read = (needsRaters: boolean) =>
    sheets.map((sheet) => ({ ...sheet, columns: columnsOf(sheet, choices, needsRaters) }));
  const tentative = read(false);
  const namesItems = (sheet: Pick<Layout, 'columns'>): boolean => has(sheet, 'item', 'case', 'patient');
  const hasScores = ({ columns }: Pick<Layout, 'columns'>): boolean =>
    columns.some((column) => !column.use || holdsRatings(column));

  const kinds = tentative.map((sheet): Layout['kind'] => {
    if (skipped.has(sameName(sheet.source)) || skipped.has(sameName(sheet.tab ?? sheet.source)))
      return 'skipped';
    if (has(sheet, 'winner', 'model_a', 'model_b') && !hasScores(sheet)) return 'preferences';
    if (sheet.tab === undefined) return 'ratings';
    // A workbook also holds instructions, keys and summaries.
    const isAside = !namesItems(sheet) && tentative.some((other) => namesItems(other) && hasScores(other));
    return hasScores(sheet) && !isAside ? 'ratings' : 'skipped';
  });
  const rated = tentative.filter((_, index) => kinds[index] === 'ratings');
  const isAlone = new Set(rated.map(({ source }) => source)).size === 1;

  const isCriterion =
    choices.sheetPerCriterion ??
    (!isAlone && rated.every(({ tab, fileName }) => isOneCriterion(tab ?? stem(fileName))));

  return (isAlone || isCriterion ? read(true) : tentative).map((sheet, index) => {
    const { fileName, tab } = sheet;
    const peers = tentative.filter((_, other) => kinds[other] === kinds[index]);
    const siblings = peers.filter((other) => other.fileName === fileName);
    const strangers = peers.filter((other) => other.fileName !== fileName);
    const label = siblings.length > 1 && tab !== undefined ? tab : stem(fileName);
    const tabIsRater = label === tab && !isCriterion && !strangers.some((other) => other.tab === tab);
    // lee/ratings.csv and kim/ratings.csv are two people's.
    const file = strangers.some((other) => stem(other.fileName) === stem(fileName))
      ? fileName
      : stem(fileName);
    return {
      ...sheet,
      kind: kinds[index]!,
      rater: tabIsRater ? label : file,
      criterion: isCriterion ? label : 'score',
    };
  });
}

export const listed = (names: string[], most = 8): string =>
  names
    .slice(0, most)
    .map((name) => (name.length > 40 ? `${name.slice(0, 39)}…` : name))
    .join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');

/** Refuses a layout that could be read in two ways, or in none. */
export function checkLayout(layout: Layout): void {
  const { source, columns, headerRow, kind } = layout;
  const fault = (problem: string, remedy: string): UserError =>
    badInput(`${source}${headerRow ? `, row ${headerRow},` : ''} ${problem}.`, remedy);
  if (columns.length === 0)
    throw fault('has no header row', 'Put a heading above each column, such as item, rater and score.');

  const used = columns.filter(({ use }) => use !== 'ignored');
  const twice = [...groupBy(used, ({ heading }) => sameName(heading))].find(([, same]) => same.length > 1);
  if (twice) throw fault(`has two ${listed([twice[0]])} columns`, 'Rename or delete one.');
  const shared = FIELDS.find((field) => field !== 'item' && positions(layout, field).length > 1);
  if (shared) throw fault(`has two columns chosen as the ${shared}`, 'Choose one.');

  if (kind === 'preferences') {
    const absent = (['model_a', 'model_b', 'winner'] as const).find((field) => !has(layout, field));
    const missing = absent ?? (has(layout, 'case', 'item') ? undefined : 'case');
    if (missing)
      throw fault(`has no ${missing} column`, `Say which column it is (--${missing.replace('_', '-')}).`);
    return;
  }
  const unclear = columns.filter(({ use }) => !use).map(({ heading }) => heading);
  if (unclear.length > 0)
    throw fault(
      `does not make clear what these columns are: ${listed(unclear)}`,
      has(layout, 'criterion')
        ? 'Say which holds the score (--score).'
        : 'Say whether each is a rater (--rater-columns), a criterion (--criterion-columns), or both in either order (--rater-criterion-columns, --criterion-rater-columns).',
    );
  if (!columns.some(holdsRatings))
    throw fault(
      'has no column with scores in it',
      'Scores must be numbers. Say which column holds them (--score).',
    );
  const odd = oddColumn(columns);
  if (odd)
    throw fault(
      `has a column, ${listed([odd.heading])}, whose numbers are far above the other scores`,
      'Leave it out (--ignore), or put all scores on one scale.',
    );
}

/** One line that tells the user how a sheet was read. */
export function describeLayout(layout: Layout): string {
  if (layout.kind === 'skipped') return `${layout.source}: left out.`;
  const groups = groupBy(
    layout.columns.filter(({ use, sample }) => use !== 'ignored' || sample.length > 0),
    ({ use }) => use!,
  );
  const headings = (columns: Column[]): string => listed(columns.map(({ heading }) => heading));
  const parts = Object.entries(USES).flatMap(([use, label]) => {
    const columns = groups.get(use as keyof typeof USES);
    return columns ? `${label} = ${headings(columns)}` : [];
  });
  return `${layout.source}, header in row ${layout.headerRow}: ${parts.join('; ')}.`;
}
