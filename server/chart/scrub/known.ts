import { groupBy } from '../../collections.ts';
import type { IdentifierKind } from './identifiers.ts';
import { CLINICAL_NOUN, EVERYDAY_WORDS, FACILITY_WORDS, GENERIC_WORDS, UNITS } from './words.ts';

interface Phrase {
  words: string[];
  kind: IdentifierKind;
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const BEFORE_UNIT = new RegExp(`^ ?(?:${UNITS}|/[a-zµμ])`, 'i');

const fold = (word: string): string => word.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
const wordsOf = (text: string): string[] => (text.match(WORD) ?? []).map(fold);

/** The runs of words by which an identifier can appear. */
function phrasesOf(text: string, kind: IdentifierKind): Phrase[] {
  const words = wordsOf(text);
  if (words.every((word) => GENERIC_WORDS.has(word))) return [];
  const isFacility = words.length > 1 && words.some((word) => FACILITY_WORDS.has(word));
  if (kind === 'name' && !isFacility) {
    // Any part of a name, with or without its digits or its apostrophe: O'Keefe54, Keefe, OKeefe.
    const parts = text.split(/[\s,_-]+/).map(wordsOf);
    return [...parts, ...[...words, ...parts.map((part) => part.join(''))].map((word) => [word])]
      .flatMap((part) => [part, part.map((word) => word.replace(/\d+$/, ''))])
      .filter((part) => /\p{L}.*\p{L}/u.test(part.join('')) && !GENERIC_WORDS.has(part.join(' ')))
      .map((part) => ({ words: part, kind }));
  }
  // A short number is far more often a dose or a result.
  if (words.join('').length < (/\p{L}/u.test(text) ? 3 : 5)) return [];
  return [words, [words.join('')]].map((run) => ({ words: run, kind: kind === 'name' ? 'place' : kind }));
}

/** Whether a single word that matches an identifier is, here, only a word. */
function isInnocent(written: string, after: string, kind: IdentifierKind): boolean {
  if (/^\d+$/.test(written)) return BEFORE_UNIT.test(after);
  if (kind === 'id' || kind === 'contact') return false;
  // Ng is a name; ng and NG are not.
  if (written.length <= 2 && /^[a-z]+$/i.test(written)) return !/^[A-Z][a-z]$/.test(written);
  return EVERYDAY_WORDS.has(written) || CLINICAL_NOUN.test(after);
}

/** Replaces the chart's own identifiers, in any case, order, accent and punctuation, in one pass. */
export function knownRedactor(known: Map<string, IdentifierKind>): (text: string) => string {
  const phrases = [...known]
    .flatMap(([text, kind]) => phrasesOf(text, kind))
    .sort((a, b) => b.words.length - a.words.length || a.kind.localeCompare(b.kind));
  const byFirstWord = groupBy(phrases, ({ words }) => words[0]!);

  return (text) => {
    const tokens = Array.from(text.matchAll(WORD), ({ 0: written, index }) => ({
      written,
      word: fold(written),
      start: index,
      end: index + written.length,
    }));
    let result = '';
    let copied = 0;
    tokens.forEach(({ written, word, start, end }, position) => {
      if (start < copied) return;
      const match = byFirstWord
        .get(word)
        ?.find(({ words }) => words.every((next, step) => tokens[position + step]?.word === next));
      if (!match || (match.words.length === 1 && isInnocent(written, text.slice(end, end + 20), match.kind)))
        return;
      result += `${text.slice(copied, start)}[${match.kind}]`;
      copied = tokens[position + match.words.length - 1]!.end;
    });
    return result + text.slice(copied);
  };
}
