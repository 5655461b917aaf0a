import type { Time } from '../time.ts';
import { OWN_WORDING } from '../wording.ts';
import { ageSpans } from './ages.ts';
import type { IdentifierKind } from './identifiers.ts';
import { knownRule } from './known.ts';
import { PATTERN_RULES } from './patterns.ts';
import { dateSpans, type DateContext } from './prose-dates.ts';
import { replaceSpans, spansOf, type Span } from './spans.ts';

/** Invisible characters could split a name, and private-use ones could forge a placeholder. */
const HIDDEN = /[^\P{Cc}\n\t]|\p{Cf}|\p{Co}/gu;

/** One form for the spaces, hyphens and full-width characters that word processors put in numbers and names. */
const plain = (text: string): string =>
  /[^ -~\n]/.test(text)
    ? text
        .replace(HIDDEN, '')
        .replace(/[\t\p{Zs}]/gu, ' ')
        .replace(/[\u2010-\u2012]/g, '-')
        .replace(/[\uFF01-\uFF5E]/g, (character) => character.normalize('NFKC'))
        // Normalising is quadratic in a run of marks, and no script stacks more than a few.
        .replace(/(?<=\p{M}{4})\p{M}{1,999}/gu, '')
        .normalize('NFC')
    : text;

function outsideOwnWording(text: string, spans: Span[]): Span[] {
  const own = spans.length > 0 ? [...text.matchAll(OWN_WORDING)] : [];
  return spans.filter(
    ({ start, end }) => !own.some(({ index, 0: label }) => start >= index && end <= index + label.length),
  );
}

export type PatientContext = Omit<DateContext, 'written'>;

/**
 * Scrubs one patient's text. It can miss things: the result is minimised, not de-identified.
 * Every rule reads the original text, so that learning one more identifier can only remove more.
 */
export function scrubber(
  known: Map<string, IdentifierKind>,
  patient: PatientContext,
): (text: string, written: Time) => string {
  const rules = [knownRule(known), ...PATTERN_RULES];
  // Labels and units repeat thousands of times.
  const timeless = new Map<string, string>();
  return (original, written) => {
    const earlier = timeless.get(original);
    if (earlier !== undefined) return earlier;
    const text = plain(original);
    const timed = [...dateSpans(text, { ...patient, written }), ...ageSpans(text, patient.birth, written)];
    const scrubbed = replaceSpans(text, [...timed, ...outsideOwnWording(text, spansOf(text, rules))]);
    if (timed.length === 0) timeless.set(original, scrubbed);
    return scrubbed;
  };
}
