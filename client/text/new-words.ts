import type { Root, RootContent } from 'hast';

/** Short words come and go with the phrasing; a number or an abbreviation is news at any length. */
const TELLING = /(\d+(?:\.\d+)?%?|\p{L}{4,}|\p{Lu}{2,}|\b[Nn]ot?\b)/u;

/** A rehype plugin: wraps in <ins> each word that `before` lacks. */
export function newWords(before: string) {
  const known = new Set(before.split(TELLING).map((piece) => piece.toLowerCase()));
  function marked(node: RootContent): RootContent[] {
    if (node.type === 'element')
      return [{ ...node, children: node.children.flatMap(marked) as typeof node.children }];
    if (node.type !== 'text') return [node];
    return node.value.split(TELLING).map((value, index) => {
      const text = { type: 'text', value } as const;
      return index % 2 && !known.has(value.toLowerCase())
        ? { type: 'element', tagName: 'ins', properties: {}, children: [text] }
        : text;
    });
  }
  return (tree: Root): Root => ({ ...tree, children: tree.children.flatMap(marked) });
}
