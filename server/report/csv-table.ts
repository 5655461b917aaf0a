import { CsvError, parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { UserError } from '../errors.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_ROWS = 50;

// A spreadsheet runs a cell that starts like a formula, and an apostrophe in front stops it. Text that starts
// with an apostrophe gets one too, so that reading can tell them apart.
const NEEDS_APOSTROPHE = /^[\s=+\-@＝＋－＠']/;
const guarded = (text: string): string => (NEEDS_APOSTROPHE.test(text) ? `'${text}` : text);
const unguarded = (text: string): string =>
  text.startsWith("'") && NEEDS_APOSTROPHE.test(text.slice(1)) ? text.slice(1) : text;

export const toCsv = (rows: (string | number)[][]): string =>
  // Quoting every delimiter keeps a cell whole in a spreadsheet that expects semicolons.
  stringify(rows, { cast: { string: guarded }, quoted_match: /[;\t|\r]/ });

export interface Table {
  /** In lower case. */
  header: string[];
  /** Those below the header that hold anything, numbered as a spreadsheet would. */
  rows: { number: number; cells: string[] }[];
}

/** Finds the header, and with it the delimiter, by the columns that it must name. */
export function fromCsv(text: string, fileName: string, columns: readonly string[]): Table {
  const [best] = DELIMITERS.flatMap((delimiter) =>
    records(text, fileName, delimiter, MAX_TITLE_ROWS).map((cells, index) => {
      const header = cells.map((cell) => cell.toLowerCase());
      return { delimiter, index, header, missing: columns.filter((column) => !header.includes(column)) };
    }),
  ).sort((a, b) => a.missing.length - b.missing.length);

  if (!best || best.missing.length > 0) {
    const problem =
      best && best.missing.length < columns.length
        ? `has no ${best.missing.join(' or ')} column`
        : 'has no header row';
    throw new UserError(
      'bad-input',
      `${fileName} ${problem}.`,
      `Give it one score a row, under the header ${columns.join(',')}.`,
    );
  }
  const { delimiter, index, header } = best;
  const isHeader = (cells: string[]): boolean =>
    cells.every((cell, column) => cell.toLowerCase() === header[column]);
  return {
    header,
    rows: records(text, fileName, delimiter)
      .map((cells, position) => ({ number: position + 1, cells }))
      .filter(({ number, cells }) => number > index + 1 && cells.some(Boolean) && !isHeader(cells)),
  };
}

function records(text: string, fileName: string, delimiter: string, limit?: number): string[][] {
  try {
    return parse(text, {
      delimiter,
      bom: true,
      record_delimiter: ['\r\n', '\n', '\r'],
      ltrim: true,
      relax_column_count: true,
      relax_quotes: true,
      to: limit,
      // While the header is sought, a wrong delimiter may leave a quote open.
      skip_records_with_error: limit !== undefined,
    }).map((cells) => cells.map((cell) => unguarded(cell.trim())));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(
      'bad-input',
      `${fileName}, row ${Number(error.records) + 1}, has a quotation mark that is not closed.`,
      'Close it, or save the file again as CSV.',
    );
  }
}
