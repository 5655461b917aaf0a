import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import Markdown, { type Options } from 'react-markdown';
import remarkBreaks from 'remark-breaks';
import type { Processor } from 'unified';
import { newWords } from './new-words.ts';

// Left unparsed, these show as the characters that the model wrote: nothing loads, links or hides.
const LITERAL = ['autolink', 'definition', 'htmlFlow', 'htmlText', 'labelStartImage', 'labelStartLink'];

function textOnly(this: Processor): void {
  Object.assign(this.data(), {
    micromarkExtensions: [
      gfmTable(),
      { disable: { null: [...LITERAL, 'codeIndented', 'characterReference'] } },
    ],
    fromMarkdownExtensions: [gfmTableFromMarkdown()],
  });
}

const plugins = [textOnly, remarkBreaks];

// One heading size for all, so that outputs look alike and the page's outline stays its own.
const components: Options['components'] = Object.fromEntries(
  ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, 'h3']),
);

/** `since` is the reply before this one, against which new words are marked. */
export const ModelText = ({ text, since }: { text: string; since?: string }) => (
  <Markdown remarkPlugins={plugins} rehypePlugins={since ? [[newWords, since]] : []} components={components}>
    {text}
  </Markdown>
);
