import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import Markdown, { type Options } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import type { Processor } from 'unified';
import { asWritten } from './as-written.ts';
import { newWords } from './new-words.ts';

// Left unparsed, these show as the characters that the model wrote: nothing loads, links or hides, and a line
// that begins with ">140" keeps its sign.
const LITERAL = [
  'autolink',
  'blockQuote',
  'characterReference',
  'codeIndented',
  'definition',
  'htmlFlow',
  'htmlText',
  'labelStartImage',
  'labelStartLink',
];

const NESTED_LISTS = /(?:(?:[-*+]|\d{1,9}[.)])[ \t]+){20}/;
const MOST_EMPHASIS_SIGNS = 1000;

/** A model that is stuck in a loop can nest lists or emphasis until the parser runs out of stack. */
const isRunaway = (text: string): boolean =>
  NESTED_LISTS.test(text) || text.split(/[*_]/).length > MOST_EMPHASIS_SIGNS;

function textOnly(this: Processor): void {
  Object.assign(this.data(), {
    micromarkExtensions: [gfmTable(), { disable: { null: LITERAL } }],
    fromMarkdownExtensions: [gfmTableFromMarkdown()],
  });
}

// One heading size for all, so that outputs look alike and the page's outline stays its own.
const components: Options['components'] = Object.fromEntries(
  ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, 'h3']),
);

/** `since` is the reply before this one, against which new words are marked. */
export function ModelText({ text, since }: { text: string; since?: string }) {
  if (isRunaway(text)) return <pre>{text}</pre>;
  return (
    <Markdown
      remarkPlugins={[textOnly, [asWritten, text], remarkBreaks]}
      rehypePlugins={since ? [[newWords, since]] : []}
      components={components}
    >
      {text}
    </Markdown>
  );
}
