import type { Nodes, Root } from 'mdast';

const ENDS_A_TERM = /[\p{L}\d)]/u;

/** As in "+ cough" above "- fever", or "* - fever", where bullets would turn a negative into a positive. */
const SIGNED_LIST = /^[ \t]*(?:\+|(?:[-*]|\d+[.)]) +[-+]) /m;

/** The asterisks in 10**3 stay. */
export const withoutBold = (markdown: string): string =>
  markdown.replace(/(?<![\p{L}\d)])\*\*(?=\S)(.+?)\*\*/gu, '$1');

/** Without the signs of headings, lists, bold and tables, but with those that may mean plus or minus. */
export function withoutMarkup(markdown: string): string {
  const plain = SIGNED_LIST.test(markdown) ? markdown : markdown.replace(/^[ \t]*- /gm, '');
  return withoutBold(plain).replace(/^[ \t]*(?:#+|\*|\d+\.|\|) | ?\|$/gm, '');
}

/** A remark plugin that puts back what markdown would drop or alter, since jurors read the text itself. */
export const asWritten = (source: string) => (tree: Root) => {
  const hasSignedList = SIGNED_LIST.test(source);

  function restored(node: Nodes): Nodes[] {
    const start = node.position?.start.offset ?? 0;
    if ('children' in node) node.children = node.children.flatMap(restored) as typeof node.children;
    if (node.type === 'emphasis' || node.type === 'strong') {
      const isArithmetic = ENDS_A_TERM.test(source.charAt(start - 1));
      const value = source.charAt(start).repeat(node.type === 'strong' ? 2 : 1);
      if (isArithmetic) return [{ type: 'text', value }, ...node.children, { type: 'text', value }];
    }
    if (node.type === 'listItem') {
      const marker = /^(?:\d+[.)]|[-+*])/.exec(source.slice(start, start + 10))?.[0] ?? '';
      if (marker.length > 1 || hasSignedList)
        node.data = { hProperties: { style: `list-style-type: "${marker} "` } };
    }
    // Without its columns' alignment, a table keeps the cells of a row that is longer than its heading.
    if (node.type === 'table') node.align = null;
    if (node.type === 'code' && node.lang)
      node.value = `${[node.lang, node.meta].join(' ').trim()}\n${node.value}`;
    return [node];
  }
  restored(tree);
};
