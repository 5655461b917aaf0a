// Rich Text Format Specification, version 1.9.1
import { caretFor } from './characters.ts';
import { inFont, inPictureFont, type Font } from './rtf-fonts.ts';

/** A control word and its number, a run of text with its escapes, a control symbol, or a brace. */
const TOKEN = /\\([a-zA-Z]+)(-?\d+)? ?|((?:[^\\{}]+|\\'[\da-fA-F]{2}|\\['\\{}])+)|\\([^])|([{}])/g;

/** Some writers escape an apostrophe. A line break in the file means nothing. */
const bytesOf = (run: string): string =>
  run.replace(/\\'([\da-fA-F]{2})|\\(.)|[\r\n]/g, (_, hex?: string, escaped = '') =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : String(escaped),
  );

/** Groups that are not the document's text. */
const ASIDE = /^(?:fonttbl|colortbl|stylesheet|info|pict|object|fldinst|sp|shprslt|(?:header|footer)[lrf]?)$/;

const SYMBOLS = new Map([
  ...['par', 'line', 'row', 'sect', 'page', 'column', 'shptxt', '\n', '\r'].map(
    (word) => [word, '\n'] as const,
  ),
  ...['cell', 'nestcell', 'tab'].map((word) => [word, '  '] as const),
  ...['~', 'emspace', 'enspace', 'qmspace', 'footnote'].map((word) => [word, ' '] as const),
  ...Object.entries({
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

/** What `\plain` resets. Hidden (`v`), deleted and struck-out text is not part of what the note says. */
const PLAIN = { v: false, deleted: false, strike: false, striked: false, raised: false };

interface Group extends Record<keyof typeof PLAIN, boolean> {
  aside?: string;
  font?: number;
  /** How many bytes stand in for each Unicode character, for older readers. */
  fallbackLength: number;
}

const isShown = ({ aside, v, deleted, strike, striked }: Group): boolean =>
  !(aside || v || deleted || strike || striked);

/** Word files a symbol as a field whose result is empty. */
const SYMBOL_FIELD = /^\s*SYMBOL (\d+) \\f "([^"]*)"/;

/** A picture font's characters are also written as these code points. */
const PICTURES_FROM = 0xf000;

class Reader {
  text = '';
  private group: Group = { ...PLAIN, fallbackLength: 1 };
  private readonly outer: Group[] = [];
  private readonly fonts = new Map<number | undefined, Font>();
  private defaultFont = 0;
  private codePage = 1252;
  private toSkip = 0;
  private wasRaised = false;

  private get font(): Font | undefined {
    return this.fonts.get(this.group.font ?? this.defaultFont);
  }

  brace(opens: boolean): void {
    if (opens) this.outer.push({ ...this.group });
    else this.group = this.outer.pop() ?? this.group;
    this.toSkip = 0;
  }

  control(word: string, number: number | undefined): void {
    const { group } = this;
    if (word === '*' || ASIDE.test(word)) group.aside = word;
    else if (word === 'ansicpg') this.codePage = number || this.codePage;
    else if (word === 'deff') this.defaultFont = number ?? 0;
    else if (word === 'f') group.font = number;
    else if (word === 'fcharset') this.declaredFont().charset = number;
    else if (word === 'uc') group.fallbackLength = Math.max(number ?? 1, 0);
    else if (word === 'u') this.unicode((number ?? 0) & 0xffff);
    else if (word === 'plain') Object.assign(group, PLAIN, { font: undefined });
    else if (word === 'super' || word === 'up') group.raised = number !== 0;
    else if (word === 'sub' || word === 'nosupersub') group.raised = false;
    else if (Object.hasOwn(PLAIN, word)) group[word as keyof typeof PLAIN] = number !== 0;
    else if (SYMBOLS.has(word)) {
      this.write(SYMBOLS.get(word)!);
      this.toSkip = 0;
    }
  }

  run(run: string): void {
    const { aside } = this.group;
    if (aside === 'fonttbl') this.declaredFont().name ||= bytesOf(run).trim().slice(0, 99);
    else if (aside === 'fldinst') this.field(bytesOf(run));
    else if (!aside) {
      const bytes = bytesOf(run);
      if (isShown(this.group)) this.write(inFont(bytes.slice(this.toSkip), this.font, this.codePage));
      this.toSkip = Math.max(this.toSkip - bytes.length, 0);
    }
  }

  private declaredFont(): Font {
    const font = this.fonts.get(this.group.font) ?? { name: '' };
    this.fonts.set(this.group.font, font);
    return font;
  }

  private unicode(code: number): void {
    const isPicture = (code & 0xff00) === PICTURES_FROM;
    const picture = isPicture ? inPictureFont(String.fromCharCode(code & 0xff), this.font) : undefined;
    this.write(picture ?? String.fromCharCode(code));
    this.toSkip = this.group.fallbackLength;
  }

  private field(instruction: string): void {
    const [, code, name = ''] = SYMBOL_FIELD.exec(instruction) ?? [];
    const around = this.outer.slice(-3).findLast(({ aside }) => aside !== 'fldinst');
    if (code && around) this.write(inPictureFont(String.fromCharCode(Number(code)), { name }) ?? '', around);
  }

  private write(text: string, group = this.group): void {
    if (!text || !isShown(group)) return;
    this.text += (group.raised && !this.wasRaised ? caretFor(text) : '') + text;
    this.wasRaised = group.raised;
  }
}

export function fromRtf(bytes: Buffer): string {
  const source = bytes.toString('latin1');
  const token = new RegExp(TOKEN);
  const reader = new Reader();
  for (let match = token.exec(source); match; match = token.exec(source)) {
    const [, control, digits, run, symbol, brace] = match;
    const number = digits === undefined ? undefined : Number(digits);
    if (brace) reader.brace(brace === '{');
    else if (run) reader.run(run);
    else if (control === 'bin') token.lastIndex += Math.max(number ?? 0, 0);
    // A shape is marked as something to pass over, but may hold a text box.
    else if (symbol !== '*' || !source.startsWith('\\shpinst', token.lastIndex))
      reader.control(control ?? symbol!, number);
  }
  return reader.text;
}
