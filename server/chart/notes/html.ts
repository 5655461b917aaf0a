import { compile, type DomNode, type FormatCallback } from 'html-to-text';
import { caretFor } from './characters.ts';

function sideBySide([cells = []]: { text: string }[][]): string {
  const lines: string[][] = [];
  for (const { text } of cells) text.split('\n').forEach((line, place) => (lines[place] ??= []).push(line));
  return lines.map((parts) => parts.join('  ')).join('\n');
}

/** The library's own tables are padded to a grid, which one huge colspan makes larger than memory. */
const row: FormatCallback = ({ children }, walk, builder) => {
  builder.openTable();
  builder.openTableRow();
  for (const cell of children.filter(({ type }) => type === 'tag')) {
    builder.openTableCell({ maxColumnWidth: 10_000 });
    walk(cell.children, builder);
    builder.closeTableCell();
  }
  builder.closeTableRow();
  builder.closeTable({ tableToString: sideBySide, leadingLineBreaks: 1, trailingLineBreaks: 1 });
};

const firstText = (node: DomNode | undefined): string =>
  node?.data ?? (node ? firstText(node.children?.[0]) : '');

const superscript: FormatCallback = (element, walk, builder) => {
  builder.addInline(caretFor(firstText(element)));
  walk(element.children, builder);
};

/** What is struck out is not part of what the note says. */
const STRUCK = ['del', 's', 'strike', '[style*=line-through]'];

let convertHtml: ((html: string) => string) | undefined;

export function fromHtml(html: string): string {
  convertHtml ??= compile({
    wordwrap: false,
    limits: { maxDepth: 200 },
    formatters: { row, superscript },
    selectors: [
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'ul', options: { itemPrefix: '- ' } },
      { selector: 'tr', format: 'row' },
      { selector: 'sup', format: 'superscript' },
      ...['img', 'head', 'hr', ...STRUCK].map((selector) => ({ selector, format: 'skip' })),
      ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
    ],
  });
  return convertHtml(html);
}
