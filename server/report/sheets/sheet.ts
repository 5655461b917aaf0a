import { maxBy } from 'es-toolkit';
import { fromCsv } from '../csv-table.ts';
import { isMissing, numberIn } from './cells.ts';
import { isField, namesCriterion } from './names.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_ROWS = 50;

/** A CSV file, or one sheet of a workbook. */
export interface Sheet {
  fileName: string;
  /** Its name in a workbook of several sheets. */
  tab?: string;
  /** What messages call it. */
  source: string;
  /** Empty where no row looks like a header. */
  header: string[];
  headerRow: number;
  /** Those below the header that hold anything, numbered as a spreadsheet would. */
  rows: { number: number; cells: string[] }[];
}

const isNumber = (cell: string): boolean => numberIn(cell) !== undefined;
const isKnown = (cell: string): boolean => isField(cell) || (cell.length < 30 && namesCriterion(cell));

/** A header has more words than a title, and more known headings and fewer numbers than a row of ratings. */
function likeness(cells: string[]): number {
  const texts = cells.filter((cell) => !isMissing(cell) && !isNumber(cell));
  if (cells.filter(Boolean).length < 2 && cells[0] !== '') return -Infinity;
  return texts.length + 2 * texts.filter(isKnown).length - (cells.some(isNumber) ? 3 : 0);
}

const likeliestHeader = (grid: string[][]) =>
  maxBy(
    grid
      .slice(0, MAX_TITLE_ROWS)
      .map((cells, index) => ({ cells, index, likeness: cells.some(Boolean) ? likeness(cells) : -Infinity })),
    (row) => row.likeness,
  );

export function csvSheet(text: string, fileName: string): Sheet {
  const start = text.slice(0, 200_000);
  const delimiter = maxBy(
    DELIMITERS,
    (each) => likeliestHeader(fromCsv(start, fileName, each, MAX_TITLE_ROWS))?.likeness ?? -Infinity,
  )!;
  return sheetOf(fromCsv(text, fileName, delimiter), fileName);
}

export function sheetOf(grid: string[][], fileName: string, tab?: string): Sheet {
  const names = { fileName, tab, source: tab === undefined ? fileName : `${fileName}, sheet ${tab}` };
  const found = likeliestHeader(grid);
  if (!found || found.likeness === -Infinity || (found.cells.some(isNumber) && !found.cells.some(isField)))
    return { ...names, header: [], headerRow: 0, rows: [] };

  const { cells: header, index } = found;
  const repeatsHeader = (cells: string[]): boolean =>
    cells.every((cell, column) => cell.toLowerCase() === (header[column] ?? '').toLowerCase());
  return {
    ...names,
    header: withUpperRow(header, grid[index - 1] ?? []),
    headerRow: index + 1,
    rows: grid
      .map((cells, position) => ({ number: position + 1, cells }))
      .filter(({ number, cells }) => number > index + 1 && cells.some(Boolean) && !repeatsHeader(cells)),
  };
}

/** Where headings repeat under merged cells ("Lee" over "accuracy" and "clarity"), each takes both names. */
function withUpperRow(header: string[], upper: string[]): string[] {
  const repeats = (name: string): boolean => name !== '' && header.indexOf(name) !== header.lastIndexOf(name);
  if (!header.some(repeats) || upper.filter(Boolean).length < 2) return header;
  return header.map((name, column) =>
    repeats(name)
      ? `${upper.slice(0, column + 1).findLast(Boolean) ?? ''} ${name}`.trim()
      : name || (upper[column] ?? ''),
  );
}
