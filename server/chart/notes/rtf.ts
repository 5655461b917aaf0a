import { Readable } from 'node:stream';
import { Tokenize } from 'rtf-stream-parser';

const [GROUP_START, GROUP_END, TEXT] = [0, 1, 3];

interface Token {
  type: number;
  word?: string;
  param?: number;
  data?: Buffer;
}

/** Groups that are not the document's text, and hidden or deleted text (RTF 1.9.1). */
const HIDING =
  /^(?:\*|fonttbl|colortbl|stylesheet|info|pict|object|fldinst|(?:header|footer)[lrf]?|v|deleted)$/;

const SYMBOLS = new Map([
  ...['par', 'line', 'row', 'sect', 'page', '\n', '\r'].map((word) => [word, '\n'] as const),
  ...['cell', 'nestcell', 'tab'].map((word) => [word, '  '] as const),
  ...['\\', '{', '}'].map((word) => [word, word] as const),
  ...Object.entries({
    '~': ' ',
    _: '-',
    endash: '–',
    emdash: '—',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
  }),
]);

/** The library splits RTF into tokens, but takes text only from mail. */
export async function fromRtf(bytes: Buffer): Promise<string> {
  const tokens: AsyncIterable<Token> = Readable.from([bytes]).pipe(new Tokenize());
  const outer: (typeof group)[] = [];
  let group = { hidden: false, fallbackLength: 1 };
  let decoder = new TextDecoder('windows-1252', { fatal: true });
  let [text, toSkip] = ['', 0];
  for await (const { type, word = '', param, data } of tokens) {
    if (type === GROUP_START) outer.push({ ...group });
    else if (type === GROUP_END) [group, toSkip] = [outer.pop() ?? group, 0];
    else if (word === 'ansicpg')
      decoder = new TextDecoder(param === 65001 ? 'utf-8' : `windows-${param}`, { fatal: true });
    else if (word === 'uc') group.fallbackLength = param ?? 1;
    else if (HIDING.test(word)) group.hidden = param !== 0;
    else if (group.hidden) continue;
    else if (word === 'u') {
      // A Unicode character is followed by a stand-in for older readers.
      text += String.fromCharCode(param ?? 0);
      toSkip = group.fallbackLength;
    } else if (data && (type === TEXT || word === "'")) {
      text += decoder.decode(data.subarray(toSkip), { stream: true });
      toSkip = Math.max(toSkip - data.length, 0);
    } else text += SYMBOLS.get(word) ?? '';
  }
  return text;
}
