/** A control word and its number, a byte in hex, a control symbol, a brace, or a run of text. */
const TOKEN = /\\([a-zA-Z]+)(-?\d+)? ?|\\'([\da-fA-F]{2})|\\([^])|([{}])|([^\\{}\r\n]+)/g;

/** Groups that are not the document's text, and hidden or deleted text (RTF 1.9.1). */
const HIDING =
  /^(?:\*|fonttbl|colortbl|stylesheet|info|pict|object|fldinst|(?:header|footer)[lrf]?|v|deleted)$/;

const SYMBOLS = new Map([
  ...['par', 'line', 'row', 'sect', 'page', '\n', '\r'].map((word) => [word, '\n'] as const),
  ...['cell', 'nestcell', 'tab'].map((word) => [word, '  '] as const),
  // Some writers escape an apostrophe.
  ...['\\', '{', '}', "'"].map((word) => [word, word] as const),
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

export function fromRtf(bytes: Buffer): string {
  const source = bytes.toString('latin1');
  const token = new RegExp(TOKEN);
  const outer: (typeof group)[] = [];
  let group = { hidden: false, fallbackLength: 1 };
  let decoder = new TextDecoder('windows-1252', { fatal: true });
  let [text, toSkip] = ['', 0];
  for (let match = token.exec(source); match; match = token.exec(source)) {
    const [, control, digits, hex, symbol, brace, run] = match;
    const [word, number] = [control ?? symbol ?? '', digits === undefined ? undefined : Number(digits)];
    if (brace === '{') outer.push({ ...group });
    else if (brace) [group, toSkip] = [outer.pop() ?? group, 0];
    else if (word === 'bin') token.lastIndex += Math.max(number ?? 0, 0);
    else if (word === 'ansicpg')
      decoder = new TextDecoder(number === 65001 ? 'utf-8' : `windows-${number}`, { fatal: true });
    else if (word === 'uc') group.fallbackLength = number ?? 1;
    else if (HIDING.test(word)) group.hidden = number !== 0;
    else if (group.hidden) continue;
    else if (word === 'u') {
      // A Unicode character is followed by a stand-in for older readers.
      text += String.fromCharCode(number ?? 0);
      toSkip = group.fallbackLength;
    } else if (word) text += SYMBOLS.get(word) ?? '';
    else {
      const data = hex ? Buffer.from(hex, 'hex') : Buffer.from(run ?? '', 'latin1');
      text += decoder.decode(data.subarray(toSkip), { stream: true });
      toSkip = Math.max(toSkip - data.length, 0);
    }
  }
  return text;
}
