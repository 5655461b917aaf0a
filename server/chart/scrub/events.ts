import { pacer } from '../../pacer.ts';
import type { UnscrubbedEvent } from '../entries.ts';
import { endOf, parseTime, startOf } from '../time.ts';
import { rewriteText } from '../timeline.ts';
import { inWorker, isLong } from '../notes-thread.ts';
import type { IdentifierKind } from './identifiers.ts';
import { namesIntroducedIn } from './patterns.ts';
import { datelines } from './placeholders.ts';
import { scrubber, type PatientContext } from './scrub.ts';

/** A note that is headed, signed or added to on a later day than it was filed under was finished then. */
function holdBack(event: UnscrubbedEvent, dates: string[]): void {
  for (const day of dates.map(parseTime))
    if (day && startOf(day).at > event.known.at) event.known = endOf(day);
}

/** Scrubs a chart's events in place. The people whom any of its notes names are first added to `known`. */
export async function scrubEvents(
  events: UnscrubbedEvent[],
  known: Map<string, IdentifierKind>,
  patient: PatientContext,
): Promise<void> {
  const pace = pacer();
  for (const event of events) {
    const { text = '', names = [] } = event;
    const introduced = isLong(text) ? await inWorker('namesIntroducedIn', [text]) : namesIntroducedIn(text);
    for (const name of [...names, ...introduced]) known.set(name, 'name');
    if (event.names) delete event.names;
    await pace();
  }
  const scrub = scrubber(known, patient);
  for (const event of events) {
    const { text: body = '', happened } = event;
    const long = isLong(body) && (await inWorker('scrubNote', [known, patient, body, happened]));
    rewriteText(event, (text) => (long && text === body ? long.text : scrub(text, happened)));
    if (event.text) holdBack(event, long ? long.dates : datelines(event.text));
    await pace();
  }
}
