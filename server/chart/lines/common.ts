import { groupBy, unique } from '../../collections.ts';
import { dayLabel, dayOf, type Instant, type Time } from '../time.ts';
import { endingOf, type ChartEvent } from '../timeline.ts';

export interface LineContext {
  index: Instant;
  /** The names of the visible problems that these reasons point to. */
  problemsFor(reasons: string[] | undefined): string | undefined;
}

export type Lines = (events: ChartEvent[], context: LineContext) => string[];

export const byName = (events: ChartEvent[]): ChartEvent[][] => [
  ...groupBy(events, ({ name }) => name.toLowerCase()).values(),
];

/** For each name, the entry that says how things stand. */
export const currentEntries = (events: ChartEvent[]): ChartEvent[] => byName(events).map(standing);

function standing(alike: ChartEvent[]): ChartEvent {
  const latest = alike.at(-1)!;
  const isOpen = (event: ChartEvent): boolean => !endingOf(event);
  // A problem runs from its first open entry; of orders, only the newest speak for the drug.
  if (latest.type === 'Condition') return alike.find(isOpen) ?? latest;
  return alike.findLast((event) => event.happened.at === latest.happened.at && isOpen(event)) ?? latest;
}

/** What is open comes first, and within that the newest. */
export function grouped(
  events: ChartEvent[],
  line: (event: ChartEvent, alike: ChartEvent[]) => string,
): string[] {
  return byName(events)
    .map((alike) => ({ alike, event: standing(alike) }))
    .sort(
      (a, b) =>
        Number(!!endingOf(a.event)) - Number(!!endingOf(b.event)) ||
        b.event.happened.at - a.event.happened.at,
    )
    .map(({ event, alike }) => `- ${event.name}: ${line(event, alike)}`);
}

export function span(start: Time, end: Time | undefined, index: Instant): string {
  const isLonger = end && dayOf(end, index) !== dayOf(start, index);
  return `${dayLabel(start, index)}${isLonger ? ` to ${dayLabel(end, index)}` : ''}`;
}

/** Nobody reads day -19663 as 53 years. */
export function withYears(time: Time, index: Instant): string {
  const label = dayLabel(time, index);
  const years = Math.floor(-dayOf(time, index) / 365.25);
  return years >= 2 && label.includes('day') ? `${label} (${years} years)` : label;
}

export const repeats = (alike: ChartEvent[], noun: string, index: Instant): string | false =>
  alike.length > 1 && `${alike.length} ${noun}, first ${dayLabel(alike[0]!.happened, index)}`;

/** The first three of some labels, newest first. */
export function newestFew(labels: string[]): string {
  const all = unique(labels);
  return `${all.slice(0, 3).join(', ')}${all.length > 3 ? ` and ${all.length - 3} earlier` : ''}`;
}

/** For each name, the days on which it happened. */
export const occasions: Lines = (events, { index }) =>
  byName(events.toReversed()).map(
    (alike) => `- ${alike[0]!.name}: ${newestFew(alike.map(({ happened }) => dayLabel(happened, index)))}`,
  );

export function reasonFor(reasons: string[] | undefined, context: LineContext): string | undefined {
  const problems = context.problemsFor(reasons);
  return problems && `for ${problems}`;
}

export const line = (name: string, parts: (string | false | undefined)[]): string =>
  `- ${name}: ${parts.filter(Boolean).join('; ')}`;
