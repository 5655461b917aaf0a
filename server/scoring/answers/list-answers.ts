import { unique } from '../../collections.ts';
import { normalised, stemsOf } from '../words.ts';
import { linesAfterAnswer, plainLines } from './closed-answer.ts';
import type { ReferenceOf } from './reference-of.ts';

export const BULLET = /^(?:[-•–+]|\d{1,2}[.)]) +/;
const NOTHING = /^(?:none|nothing|no \w+)\.?$/i;

/** The entries after the last `Answer:`, or of an output that is only a list. Null where there is no list. */
function entriesIn(output: string): string[] | null {
  const all = plainLines(output);
  const lines =
    linesAfterAnswer(output) ?? (all.length === 1 || all.every((line) => BULLET.test(line)) ? all : []);
  if (lines.length === 0) return null;
  if (NOTHING.test(lines[0]!.replace(BULLET, ''))) return [];
  if (lines.length === 1 && !BULLET.test(lines[0]!)) {
    // A comma before a dose, or inside brackets, does not start an entry.
    return lines[0]!
      .split(/;|,(?! ?\d)(?![^()]*\))/)
      .map((entry) => entry.trim())
      .filter(Boolean);
  }
  // A remark after a marked list is not one of its entries.
  const marked = lines.filter((line) => BULLET.test(line));
  return (marked.length > 0 ? marked : lines).map((line) => line.replace(BULLET, ''));
}

/** How many words the longest name that the entry holds has; 0 for none. */
function closeness(entry: Set<string>, names: string[], detail = ''): number {
  if (!stemsOf(detail).every((stem) => entry.has(stem))) return 0;
  const held = names.map(stemsOf).filter((stems) => stems.every((stem) => entry.has(stem)));
  return Math.max(0, ...held.map(({ length }) => length));
}

const f1 = (found: number, given: number, wanted: number): number =>
  given + wanted === 0 ? 1 : (2 * found) / (given + wanted);

/** An entry earns one member at most, and saying one twice neither earns nor costs. */
export function setF1(output: string, { members }: ReferenceOf<'set'>): number | null {
  const entries = entriesIn(output);
  if (!entries) return null;
  const pairs = entries
    .flatMap((entry, given) => {
      const stems = new Set(stemsOf(entry));
      return members.map(({ names, detail }, wanted) => ({
        given,
        wanted,
        fit: closeness(stems, names, detail),
      }));
    })
    .filter(({ fit }) => fit > 0);
  const [used, found] = [new Set<number>(), new Set<number>()];
  for (const { given, wanted } of pairs.sort((a, b) => b.fit - a.fit)) {
    if (used.has(given) || found.has(wanted)) continue;
    used.add(given);
    found.add(wanted);
  }
  const wrong = unique(
    entries.filter((_, place) => !pairs.some(({ given }) => given === place)).map(normalised),
  );
  return f1(found.size, found.size + wrong.length, members.length);
}

/** With or without its dot: E11.65, E1165, S72.001A, C4A.0. */
const ICD_10 = /(?<!vitamin )\b[A-Z]\d[\dA-Z](?:\.?[\dA-Z]{1,4})?\b/gi;

const codesIn = (text: string): string[] =>
  (text.match(ICD_10) ?? []).map((code) => code.replace('.', '').toUpperCase());

export function icd10F1(output: string, { members }: ReferenceOf<'set'>): number | null {
  const entries = entriesIn(output);
  // The longest, because a description can hold a look-alike such as T12 or B12.
  const given = unique(
    (entries ?? []).flatMap((entry) =>
      codesIn(entry.replace(/\bT[12]DM\b/g, ''))
        .sort((a, b) => b.length - a.length)
        .slice(0, 1),
    ),
  );
  if (!entries || (entries.length > 0 && given.length === 0)) return null;
  const found = members.filter(({ names }) => names.flatMap(codesIn).some((code) => given.includes(code)));
  return f1(Math.min(found.length, given.length), given.length, members.length);
}

/** Only what an entry names counts, not the reasons after it. */
export function topK(output: string, { accepted, k }: ReferenceOf<'ranked'>): number | null {
  const entries = entriesIn(output);
  if (!entries) return null;
  const named = entries.slice(0, k).map((entry) => new Set(stemsOf(entry.split(/: | [-–—] |—|\. /)[0]!)));
  return Number(named.some((entry) => accepted.some((names) => closeness(entry, names) > 0)));
}
