export type Tag = 'name' | 'place' | 'id' | 'contact' | 'link' | 'date' | 'birth date';

/** A stretch of the original text, and what stands in for it. */
export interface Span {
  start: number;
  end: number;
  replacement: string;
}

/** A match in its setting. */
export interface Found {
  text: string;
  before: string;
  after: string;
  parts: Record<string, string | undefined>;
}

const SETTING = 40;

export const foundAt = (text: string, start: number, end: number, parts: Found['parts'] = {}): Found => ({
  text: text.slice(start, end),
  before: text.slice(Math.max(0, start - SETTING), start),
  after: text.slice(end, end + SETTING),
  parts,
});

/** Each match of the group `it`, which ends the pattern, or else of the whole pattern. */
export function eachMatch(text: string, pattern: RegExp, visit: (found: Found, start: number) => void): void {
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const end = match.index + match[0].length;
    const start = end - (match.groups?.it ?? match[0]).length;
    visit(foundAt(text, start, end, match.groups), start);
  }
}

export type Rule = (text: string, spans: Span[]) => void;

/**
 * Every quantifier in a pattern must have an upper bound, which keeps scrubbing linear in the text.
 * `identifying` gives the part of a match to remove, if any.
 */
export function rule(
  tag: Tag,
  source: string,
  flags = '',
  identifying: (found: Found) => string | false = ({ text }) => text,
): Rule {
  const pattern = new RegExp(source, `g${flags}`);
  return (text, spans) =>
    eachMatch(text, pattern, (found, from) => {
      const part = identifying(found);
      if (!part) return;
      const start = from + found.text.indexOf(part);
      spans.push({ start, end: start + part.length, replacement: `[${tag}]` });
    });
}

export function spansOf(text: string, rules: Rule[]): Span[] {
  const spans: Span[] = [];
  for (const find of rules) find(text, spans);
  return spans;
}

const RUNS_ON = new Set(['[name]', '[place]']);
const JOINT = /^(?:,? ?|-|\.? \p{L}\.? |,? [A-Z]{2},? )$/u;

/**
 * Replaces the union of the spans, so one more span can never uncover anything.
 * Of two that start together the longer speaks, and then the earlier in the list.
 */
export function replaceSpans(text: string, spans: Span[]): string {
  const pieces: string[] = [];
  let copied = 0;
  let last = '';
  for (const { start, end, replacement } of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (end <= copied) continue;
    const between = text.slice(copied, start);
    const overlaps = start < copied;
    const isSame = replacement === last && (overlaps || (RUNS_ON.has(last) && JOINT.test(between)));
    if (!isSame) pieces.push(overlaps ? ' ' : between, replacement);
    [copied, last] = [end, replacement];
  }
  return pieces.join('') + text.slice(copied);
}
