import { escapeRegExp } from 'es-toolkit';
import { sum } from '../../collections.ts';
import { cutAtStops } from '../words.ts';

/** A heading opens a line or follows a sentence, and ends in a colon or with its line. */
function headingIn(text: string, headings: string[]): RegExpExecArray | null {
  if (headings.length === 0) return null;
  const names = headings.map(escapeRegExp).join('|');
  return new RegExp(String.raw`(?:^[#* \t]*|(?<=\. ))(?:${names})[* \t]*(?::\**|$)`, 'im').exec(text);
}

/** The part under one of `headings`, up to one of `until`, and all that stands before it. */
export function sectionOf(
  text: string,
  headings: string[],
  until: string[],
): { before: string; body: string } | undefined {
  const start = headingIn(text, headings);
  if (!start) return undefined;
  const rest = text.slice(start.index + start[0].length);
  const body = rest.slice(0, headingIn(rest, until)?.index).trim();
  return body ? { before: text.slice(0, start.index).trim(), body } : undefined;
}

/** Unlike `spaced`, it keeps symbols and the marks that stand for dates. */
const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim();

/** Whether most of an answer, sentence for sentence, stands in other text. */
export function isCopiedIn(text: string, answer: string): boolean {
  const shown = ` ${plain(text)} `;
  const sentences = cutAtStops(answer).map(plain);
  const size = (some: string[]): number => sum(some.map(({ length }) => length));
  return size(sentences.filter((sentence) => shown.includes(` ${sentence} `))) * 2 > size(sentences);
}
