import { z } from 'zod';
import { reactionsOf } from '../../chart/lines/care.ts';
import { currentEntries } from '../../chart/lines/common.ts';
import { conclusionOf } from '../../chart/lines/documents.ts';
import { resultOf } from '../../chart/lines/results.ts';
import { declares, hasCode, needSchema } from '../../chart/needs.ts';
import { seriesKey } from '../../chart/series.ts';
import { dayLabel, dayOf } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import { eventsOf, type ChartView } from '../../chart/view.ts';
import { groupBy } from '../../collections.ts';
import { bulleted, type Builder } from '../references/builder.ts';

const groupSchema = z.strictObject({
  heading: z.string().min(1),
  from: needSchema,
  exceptCodes: z.array(z.string()).default([]),
  /** Whether to take what has ended, or what has not. The default is both. */
  ended: z.boolean().optional(),
  /** Also takes what is older than the look-back, if a note in the prompt still names it. */
  orNamedInNotes: z.boolean().default(false),
  /** Listed in the reference, but not counted as key facts. */
  optional: z.boolean().default(false),
  most: z.int().positive().optional(),
});

export const keyFactsSchema = z.strictObject({
  builder: z.literal('key-facts'),
  groups: z.array(groupSchema).min(1),
  /** With fewer, there is too little to summarise. */
  atLeast: z.int().positive().default(1),
});

function factOf(event: ChartEvent, { index }: ChartView): string {
  const { type, name, text } = event;
  const when = dayLabel(event.happened, index);
  const end = endingOf(event);
  if (type === 'Observation') {
    const result = resultOf(event);
    return `${name} ${`${result.text} ${result.unit}`.trim()} (${when})`;
  }
  if (type === 'AllergyIntolerance') return [name, reactionsOf(event)].filter(Boolean).join(': ');
  if (type === 'Condition') return end ? `${name}, resolved` : name;
  if (type === 'DiagnosticReport')
    return [`${name} (${when})`, conclusionOf(event)].filter(Boolean).join(': ');
  if (type !== 'MedicationRequest' && type !== 'MedicationStatement') return `${name} (${when})`;
  if (end) return `${name} ended (${dayLabel(end.happened, index)})`;
  return text ? `${name}, ${text}` : name;
}

/** By its first long word: "24 HR metoprolol succinate" is metoprolol in a note. */
function isNamedIn(notes: string, { name }: ChartEvent): boolean {
  const word = /\p{L}{5,}/u.exec(name.toLowerCase())?.[0];
  return word !== undefined && notes.includes(word);
}

function chosen(group: z.infer<typeof groupSchema>, view: ChartView, taken: Set<ChartEvent>): ChartEvent[] {
  const { from, exceptCodes, ended, orNamedInNotes, most } = group;
  const all = eventsOf(view);
  const notes = all
    .flatMap(({ type, text }) => (orNamedInNotes && type === 'DocumentReference' ? text : []))
    .join('\n')
    .toLowerCase();
  const isRecent = (event: ChartEvent): boolean =>
    dayOf(endingOf(event)?.happened ?? event.happened, view.index) >= -(from.lookBackDays ?? Infinity);
  const events = all.filter(
    (event) => !event.denial && declares(from, event) && !hasCode(event.codes, exceptCodes),
  );
  const entries =
    from.type === 'Observation'
      ? Array.from(groupBy(events, seriesKey).values(), (series) => series.at(-1)!)
      : currentEntries(events);
  return entries
    .filter((event) => !taken.has(event) && (ended === undefined || ended === !!endingOf(event)))
    .filter((event) => isRecent(event) || isNamedIn(notes, event))
    .sort((a, b) => b.happened.at - a.happened.at)
    .slice(0, most);
}

/** The facts that a summary should hold: the standing entry for each name, in the first group that takes it. */
export const keyFacts: Builder<z.infer<typeof keyFactsSchema>> = ({ groups, atLeast }, view) => {
  const taken = new Set<ChartEvent>();
  const found = groups.flatMap((group) => {
    const events = chosen(group, view, taken);
    for (const event of events) taken.add(event);
    return events.length > 0 ? [{ ...group, facts: events.map((event) => factOf(event, view)) }] : [];
  });
  const facts = found.flatMap((group) => (group.optional ? [] : group.facts));
  if (facts.length < atLeast) return 'too little was on record by then';
  const text = found.map((group) => `${group.heading}:\n${bulleted(group.facts)}`).join('\n\n');
  return { reference: { type: 'text', text, keyFacts: facts }, evidence: [...taken] };
};
