import { CsvError, parse } from '#csv-parse';
import { stringify } from '#csv-stringify';
import { badInput } from '../errors.ts';

// A spreadsheet runs a cell that starts like a formula, and an apostrophe in front stops it. Text that starts
// with an apostrophe gets one too, so that reading can tell them apart.
const NEEDS_APOSTROPHE = /^[\s=+\-@＝＋－＠']/;
const guarded = (text: string): string => (NEEDS_APOSTROPHE.test(text) ? `'${text}` : text);
const unguarded = (text: string): string =>
  text.startsWith("'") && NEEDS_APOSTROPHE.test(text.slice(1)) ? text.slice(1) : text;

export const toCsv = (rows: (string | number)[][]): string =>
  // Quoting every delimiter keeps a cell whole in a spreadsheet that expects semicolons.
  stringify(rows, { cast: { string: guarded }, quoted_match: /[;\t|\r]/ });

/** Trimmed cells, row by row. With a limit, a fault is passed over. */
export function fromCsv(text: string, fileName: string, delimiter: string, limit?: number): string[][] {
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
    throw badInput(
      `${fileName}, row ${Number(error.records) + 1}, has a quotation mark that is not closed.`,
      'Close it, or save the file again as CSV.',
    );
  }
}
