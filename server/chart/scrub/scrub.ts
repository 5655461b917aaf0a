import type { Time } from '../time.ts';
import type { IdentifierKind } from './identifiers.ts';
import { knownRedactor } from './known.ts';
import { applyRules, LEFTOVER_RULES, PROSE_RULES, STRUCTURED_RULES } from './patterns.ts';
import { setDatesAside, type DateContext } from './prose-dates.ts';

/** Invisible characters could split a name, and private-use ones could forge a date placeholder. */
const HIDDEN = /[^\P{Cc}\n]|\p{Cf}|\p{Co}/gu;

/** Scrubs one patient's text. It can miss things: the result is minimised, not de-identified. */
export function scrubber(
  known: Map<string, IdentifierKind>,
  patient: Omit<DateContext, 'written'>,
): (text: string, written: Time) => string {
  const redactKnown = knownRedactor(known);
  // Labels and units repeat thousands of times.
  const unchanged = new Set<string>();
  return (text, written) => {
    if (unchanged.has(text)) return text;
    const visible = text.replace(HIDDEN, '').normalize('NFC');
    const undated = setDatesAside(applyRules(visible, STRUCTURED_RULES), { ...patient, written });
    const scrubbed = applyRules(redactKnown(applyRules(undated, PROSE_RULES)), LEFTOVER_RULES);
    if (scrubbed === text) unchanged.add(text);
    return scrubbed;
  };
}
