import { termsOf } from '../chart-facts.ts';
import { ENTRY_ID, textOf, type Entry } from './entries.ts';

interface Citation {
  id: string;
  /** What the agent said that the entry holds. */
  quote?: string;
  verdict: 'supported' | 'no such entry' | 'not retrieved' | 'misquoted';
}

/** In square brackets (a quote may hold a tag such as [name]), in round ones, or bare. */
const CITATION =
  /(?<![ \t])[ \t]*(?:\[\s*ref\d+\b(?:[^[\]\n]|\[[^[\]\n]*\])*\]|\(\s*ref\d+\b(?:[^()\n]|\([^()\n]*\))*\)|\bref\d+\b)/gi;

/** `termsOf` drops these, and "no fever" or "<0.01" must not pass for their opposites. */
const qualifiersOf = (text: string): string[] => text.toLowerCase().match(/\b(?:no|not)\b|[<>]/g) ?? [];
const wordsOf = (text: string): string[] => [...termsOf(text), ...qualifiersOf(text)];
/** A day is no value: "[ref9: 42]" is not borne out by "(day -42)". */
const DAY = /\bday [-+]?\d+/gi;

function agrees(quote: string, text: string): boolean {
  const words = new Set(wordsOf(text.replace(DAY, '')));
  const days = new Set(text.toLowerCase().match(DAY));
  const quotedDays = quote.toLowerCase().match(DAY) ?? [];
  return (
    wordsOf(quote.replace(DAY, '')).every((word) => words.has(word)) &&
    quotedDays.every((day) => days.has(day))
  );
}

/** An answer without its citations, which would unblind raters and spoil a closed answer, and each one checked. */
export function checkCitations(answer: string, entries: Entry[], retrieved: Set<string>) {
  function verdictOn(id: string, quote: string): Citation['verdict'] {
    const entry = entries.find((each) => each.id === id);
    if (!entry) return 'no such entry';
    if (!retrieved.has(id)) return 'not retrieved';
    return agrees(quote, textOf(entry)) ? 'supported' : 'misquoted';
  }
  const citations = (answer.match(CITATION) ?? []).flatMap((found) => {
    const inner = found.trim().replace(/^[[(](.*)[\])]$/, '$1');
    const quotes = inner.split(ENTRY_ID).slice(1);
    return inner.match(ENTRY_ID)!.map((written, place): Citation => {
      const id = written.toLowerCase();
      const quote = quotes[place]!.replace(/^[\s:=,;]+|(?<![\s,;])[\s,;]+$/g, '');
      return { id, ...(quote && { quote }), verdict: verdictOn(id, quote) };
    });
  });
  if (citations.length === 0) return { text: answer, citations };
  // A line of nothing but citations goes whole, with any label.
  const isBare = /^\W*(?:(?:sources?|citations?|references?|evidence)\W*)?$/i;
  const lines = answer.split('\n').flatMap((line) => {
    const rest = line.replace(CITATION, '');
    return rest !== line && isBare.test(rest) ? [] : rest;
  });
  return { text: lines.join('\n').trim(), citations };
}
