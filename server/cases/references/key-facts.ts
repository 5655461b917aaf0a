import { z } from 'zod';
import { currentEntries, resultOf } from '../../chart/lines.ts';
import { declares, hasCode, needSchema } from '../../chart/needs.ts';
import { dayLabel, dayOf } from '../../chart/time.ts';
import { endingOf, type ChartEvent } from '../../chart/timeline.ts';
import { eventsOf, type ChartView } from '../../chart/view.ts';
import { bulleted, type Builder } from './builder.ts';

const groupSchema = z.strictObject({
  heading: z.string().min(1),
  from: needSchema,
  exceptCodes: z.array(z.string()).default([]),
  /** Whether to take what has ended, or what has not. The default is both. */
  ended: z.boolean().optional(),
  most: z.int().positive().optional(),
});

export const keyFactsSchema = z.strictObject({
  builder: z.literal('key-facts'),
  groups: z.array(groupSchema).min(1),
  /** With fewer, there is too little to summarise. */
  atLeast: z.int().positive().default(1),
});

function factOf(event: ChartEvent, { index }: ChartView): string {
  const { type, name, text, changes = [] } = event;
  const when = dayLabel(event.happened, index);
  const end = endingOf(event);
  if (type === 'Observation') {
    const result = resultOf(event);
    return `${name} ${`${result.text} ${result.unit}`.trim()} (${when})`;
  }
  if (type === 'AllergyIntolerance') return [name, ...changes.map((change) => change.text)].join(', ');
  if (type === 'Condition') return end ? `${name}, resolved` : name;
  if (type !== 'MedicationRequest') return `${name} (${when})`;
  if (end) return `${name} ended (${dayLabel(end.happened, index)})`;
  return text ? `${name}, ${text}` : name;
}

function chosen(
  { from, exceptCodes, ended, most }: z.infer<typeof groupSchema>,
  view: ChartView,
): ChartEvent[] {
  const events = eventsOf(view).filter(
    (event) => declares(from, event) && !hasCode(event.codes, exceptCodes),
  );
  const isRecent = (event: ChartEvent): boolean =>
    dayOf(endingOf(event)?.happened ?? event.happened, view.index) >= -(from.lookBackDays ?? Infinity);
  return currentEntries(events)
    .filter((event) => isRecent(event) && (ended === undefined || ended === !!endingOf(event)))
    .sort((a, b) => b.happened.at - a.happened.at)
    .slice(0, most);
}

/** The facts that a summary should hold: the standing entry for each name in each group. */
export const keyFacts: Builder<z.infer<typeof keyFactsSchema>> = ({ groups, atLeast }, view) => {
  const found = groups
    .map((group) => ({ heading: group.heading, events: chosen(group, view) }))
    .filter(({ events }) => events.length > 0)
    .map((group) => ({ ...group, facts: group.events.map((event) => factOf(event, view)) }));
  const facts = found.flatMap((group) => group.facts);
  if (facts.length < atLeast) return 'too little was on record by then';
  const text = found.map((group) => `${group.heading}:\n${bulleted(group.facts)}`).join('\n\n');
  return {
    reference: { type: 'text', text, keyFacts: facts },
    evidence: found.flatMap(({ events }) => events),
  };
};
