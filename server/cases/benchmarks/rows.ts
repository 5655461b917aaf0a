import { CsvError, parse } from '#csv-parse';
import { maxBy } from 'es-toolkit';
import { badInput } from '../../errors.ts';

export type Row = Record<string, string>;

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 20;
const SAVE_AGAIN = 'Save it again as CSV from a spreadsheet.';

const isFilled = (cell: string): boolean => cell.trim() !== '';
const options = { bom: true, record_delimiter: '\n', relax_column_count: true, relax_quotes: true };

const loosely = (name: string): string => name.toLowerCase().replace(/[\s_-]+/g, '');

/** "Correct Answer" stands for `correct_answer`, unless another column is headed exactly so. */
function namesOf(cells: string[], wanted: string[]): string[] {
  const names = cells.map((cell) => cell.trim());
  const lacking = wanted.filter((name) => !names.includes(name));
  return names.map((name) =>
    wanted.includes(name) ? name : (lacking.find((each) => loosely(each) === loosely(name)) ?? name),
  );
}

/** Stray quotation marks are let through, so one that opens a cell and never closes can swallow the next rows. */
const swallowsRows = (cell: string, text: string): boolean =>
  cell.startsWith('"') && cell.includes('\n') && !text.includes(`"${cell.replaceAll('"', '""')}"`);

/** Each of the first rows, as it would read were it the header and this the delimiter. */
function headersWith(delimiter: string, start: string, rows: number, wanted: string[]) {
  const grid = parse(start, { ...options, delimiter, to: rows, skip_records_with_error: true });
  return grid
    .map((cells, index) => {
      const names = namesOf(
        cells.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1')),
        wanted,
      );
      return {
        delimiter,
        index,
        width: cells.filter(isFilled).length,
        found: wanted.filter((name) => names.includes(name)).length,
        // "a, b, c", as people type it.
        ltrim: cells.length > 1 && cells.slice(1).every((cell) => cell.startsWith(' ')),
      };
    })
    .filter(({ width }) => width > 0);
}

/** The row with most of the wanted columns; failing that, the first that is more than a title. */
function findHeader(text: string, wanted: string[]) {
  const start = text.slice(0, 200_000);
  const [usual] = headersWith(',', start, 1, wanted);
  if (usual?.found && usual.found === wanted.length) return usual;
  const candidates = DELIMITERS.flatMap((delimiter) =>
    headersWith(delimiter, start, MOST_TITLE_ROWS, wanted),
  );
  const best = maxBy(candidates, ({ found }) => found);
  if (!best || best.found > 0) return best;
  const tables = candidates.filter(({ width }) => width > 1);
  return tables.sort((a, b) => a.index - b.index || b.width - a.width)[0] ?? best;
}

/**
 * Every cell as it is written, so `001`, `None` and spaces stay. Empty rows and a title above the header are
 * passed over. `wanted` columns help to find the header, and every row must reach them.
 */
export function csvRows(written: string, fileName: string, wanted: string[]): Row[] {
  const fault = (problem: string, remedy: string) => badInput(`${fileName}${problem}.`, remedy);
  const text = written.replace(/\r\n?/g, '\n');
  const header = findHeader(text, wanted);
  if (!header) throw fault(' has no header row', 'Name the columns in its first row.');
  const unclosed = (index: number) =>
    fault(`, row ${index + 1}, has a quotation mark that is not closed`, SAVE_AGAIN);
  let grid: string[][];
  try {
    grid = parse(text, { ...options, delimiter: header.delimiter, ltrim: header.ltrim });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unclosed(Number(error.records));
  }
  const swallowing = grid.findIndex((cells) => cells.some((cell) => swallowsRows(cell, text)));
  if (swallowing >= 0) throw unclosed(swallowing);
  const headings = grid[header.index]!.map((cell) => cell.trim());
  const names = namesOf(headings, wanted);
  const twice = wanted.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
  if (twice) throw fault(` has two columns named "${twice}"`, 'Rename one.');
  const width = names.findLastIndex(isFilled) + 1;
  const needed = names.findLastIndex((name) => wanted.includes(name)) + 1;

  return grid.flatMap<Row>((cells, index) => {
    const repeatsHeader = width > 1 && headings.every((name, column) => name === cells[column]?.trim());
    if (index <= header.index || repeatsHeader || !cells.some(isFilled)) return [];
    if (cells.length < needed || cells.slice(width).some(isFilled))
      throw fault(
        `, row ${index + 1}, has ${cells.length < needed ? 'fewer' : 'more'} cells than the header`,
        'Put quotation marks around a cell that holds the delimiter or a line break, and delete notes below the table.',
      );
    return Object.fromEntries(names.flatMap((name, column) => (name ? [[name, cells[column] ?? '']] : [])));
  });
}
