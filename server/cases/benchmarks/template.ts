import { unique } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import { formatterFor } from './format-spec.ts';
import type { Row } from './rows.ts';

interface Template {
  /** Those that its placeholders name. */
  columns: string[];
  /**
   * The filled prompt, cut at the placeholders of `columns`: text, a column's name, text, and so on.
   * What a cell holds is never expanded. `place` says in a message which row is meant.
   */
  fillAround(columns: string[], row: Row, place: string): string[];
}

const BRACES = 'For a literal brace, write {{ or }}.';

/** A prompt in Python's format syntax: `{column}`, `{column:.1f}`, and `{{` for a brace. */
export function parseTemplate(written: string, fileName: string): Template {
  const columns: string[] = [];
  const columnAt = new Map<number, string>();
  let line = 1;
  const pieces = written
    .replace(/\r\n?/g, '\n')
    .split(/(\{\{|\}\}|\{[^{}\n]*\}|[{}])/)
    .map((piece, index): ((row: Row, place: string) => string) => {
      const at = `${fileName}, line ${line},`;
      line += piece.split('\n').length - 1;
      if (index % 2 === 0) return () => piece;
      if (piece === '{{' || piece === '}}') return () => piece[0]!;
      if (piece.length === 1) throw badInput(`${at} has a lone "${piece}".`, BRACES);
      const [, name = '', spec = ''] = /^\{(.*?)(?:!s)?(?::(.*))?\}$/s.exec(piece)!;
      const [column, format] = [name.trim(), formatterFor(spec)];
      if (!format || column === '')
        throw badInput(
          `${at} has the placeholder ${piece}, which is not understood.`,
          `Write {column}, or {column:.1f} with a Python format. ${BRACES}`,
        );
      columns.push(column);
      columnAt.set(index, column);
      return (row, place) => {
        if (!Object.hasOwn(row, column))
          throw badInput(
            `${at} has the placeholder ${piece}, and the dataset has no such column.`,
            `Correct the placeholder or the column’s heading. ${BRACES}`,
          );
        const text = format(row[column]!);
        if (text !== undefined) return text;
        throw badInput(
          `${at} formats ${piece} as a number, and ${place} holds something else there.`,
          `Write the number as 1234.5, or the placeholder as {${column}}.`,
        );
      };
    });
  function fillAround(cuts: string[], row: Row, place: string): string[] {
    const filled = [''];
    for (const [index, fill] of pieces.entries()) {
      const [text, column = ''] = [fill(row, place), columnAt.get(index)];
      if (cuts.includes(column)) filled.push(column, '');
      else filled[filled.length - 1] += text;
    }
    return filled;
  }
  return { columns: unique(columns), fillAround };
}
