import { decoded } from './characters.ts';

export interface Font {
  name: string;
  charset?: number;
}

// prettier-ignore
/** Code pages, by `\fcharset` (RTF 1.9.1, "Font Table"). */
const CODE_PAGES: Record<number, number> = {
  0: 1252, 77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254,
  163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250,
};

const UTF_8 = 65001;

/** The others are `windows-` and their number. */
const ENCODINGS: Record<number, string> = {
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  [UTF_8]: 'utf-8',
};

const drawnAs = (typed: string, drawn: string) => (character: string) => drawn[typed.indexOf(character)];

/** In Symbol, "mg" is drawn as "µg" and "³" as "≥". Its digits and most of its punctuation are ASCII's. */
const symbol = drawnAs(
  'abgdeklmpstwDSW\xa3\xb3\xb9\xbb\xb4\xb8\xac\xad\xae\xaf\xab\xb7\xd6\xd2\xd4',
  'αβγδεκλµπστωΔΣΩ≤≥≠≈×÷←↑→↓↔•√®™',
);
const wingding = drawnAs(' o\xa8x\xfd\xfe\xfb\xfc\xdf\xe0\xe1\xe2', ' ☐☐☒☒☑✗✓←→↑↓');

/** Undefined for a font of ordinary letters. `bytes` has one character a byte. */
export function inPictureFont(bytes: string, font: Font | undefined): string | undefined {
  const name = font?.name ?? '';
  if (/^Symbol/i.test(name)) return bytes.replace(/./gs, (byte) => symbol(byte) ?? byte);
  return /^Wingdings(?! \d)/i.test(name) ? bytes.replace(/./gs, (byte) => wingding(byte) ?? '•') : undefined;
}

/** A font's own character set comes before the document's code page. */
export function inFont(bytes: string, font: Font | undefined, documentPage: number): string {
  const pictures = inPictureFont(bytes, font);
  if (pictures !== undefined || !/[\x80-\xff]/.test(bytes)) return pictures ?? bytes;
  const page = (documentPage !== UTF_8 && CODE_PAGES[font?.charset ?? -1]) || documentPage;
  return decoded(Buffer.from(bytes, 'latin1'), ENCODINGS[page] ?? `windows-${page}`);
}
