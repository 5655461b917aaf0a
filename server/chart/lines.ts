import { groupBy, unique } from '../collections.ts';
import { hasCode, type ChartType } from './needs.ts';
import { joined } from './readers/datatypes.ts';
import { withRelativeDates } from './scrub/prose-dates.ts';
import { seriesKey } from './series.ts';
import { dayLabel, dayOf, type Instant, type Time } from './time.ts';
import { endingOf, isQuantity, type ChartEvent, type Value } from './timeline.ts';

export interface LineContext {
  index: Instant;
  /** The names of the visible problems that these reasons point to. */
  problemsFor(reasons: string[] | undefined): string | undefined;
}

type Lines = (events: ChartEvent[], context: LineContext) => string[];

const amount = (value: Value): string =>
  isQuantity(value) ? `${value.comparator ?? ''}${value.number}` : value;

const withUnit = (value: Value): string =>
  isQuantity(value) ? `${amount(value)} ${value.unit}`.trim() : value;

/** A result's value and unit, with blood pressure as clinicians write it. */
export function resultOf({ value, components = [] }: ChartEvent): { text: string; unit: string } {
  const [systolic, diastolic] = ['8480-6', '8462-4'].map(
    (code) => components.find(({ codes }) => hasCode(codes, [code]))?.value,
  );
  if (isQuantity(systolic) && isQuantity(diastolic))
    return { text: `${amount(systolic)}/${amount(diastolic)}`, unit: systolic.unit };
  const parts = joined(
    components.map((part) => `${part.name} ${withUnit(part.value)}`),
    '; ',
  );
  const text = value === undefined ? parts! : `${amount(value)}${parts ? ` [${parts}]` : ''}`;
  return { text, unit: isQuantity(value) ? value.unit : '' };
}

export function rangeText({ range }: ChartEvent): string | undefined {
  const { low, high, text } = range ?? {};
  if (low !== undefined) return high === undefined ? `${low} or more` : `${low} to ${high}`;
  return high === undefined ? text : `up to ${high}`;
}

const results: Lines = (events, { index }) =>
  Array.from(groupBy(events, seriesKey).values(), (series) => {
    const latest = series.at(-1)!;
    const { unit } = resultOf(latest);
    const points = series.map((event) => `${resultOf(event).text} (${dayLabel(event.happened, index)})`);
    const range = rangeText(latest);
    const flag = latest.flag !== 'normal' && latest.flag;
    const remarks = joined(
      [points.join(', '), flag && `latest flagged ${flag}`, range && `reference ${range}`],
      '; ',
    );
    return `- ${latest.name}${unit && ` (${unit})`}: ${remarks}`;
  }).sort((a, b) => a.localeCompare(b, 'en'));

const byName = (events: ChartEvent[]): ChartEvent[][] => [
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
function grouped(events: ChartEvent[], line: (event: ChartEvent, alike: ChartEvent[]) => string): string[] {
  return byName(events)
    .map((alike) => ({ alike, event: standing(alike) }))
    .sort(
      (a, b) =>
        Number(!!endingOf(a.event)) - Number(!!endingOf(b.event)) ||
        b.event.happened.at - a.event.happened.at,
    )
    .map(({ event, alike }) => `- ${event.name}: ${line(event, alike)}`);
}

function span(start: Time, end: Time | undefined, index: Instant): string {
  const isLonger = end && dayOf(end, index) !== dayOf(start, index);
  return `${dayLabel(start, index)}${isLonger ? ` to ${dayLabel(end, index)}` : ''}`;
}

/** Nobody reads day -19663 as 53 years. */
function withYears(time: Time, index: Instant): string {
  const label = dayLabel(time, index);
  const years = Math.floor(-dayOf(time, index) / 365.25);
  return years >= 2 && label.includes('day') ? `${label} (${years} years)` : label;
}

const repeats = (alike: ChartEvent[], noun: string, index: Instant): string | false =>
  alike.length > 1 && `${alike.length} ${noun}, first ${dayLabel(alike[0]!.happened, index)}`;

const problems: Lines = (events, { index }) =>
  grouped(events, (event, alike) => {
    const end = endingOf(event);
    const course = end
      ? `resolved, ${span(event.happened, end.happened, index)}`
      : `since ${withYears(event.happened, index)}`;
    const again = `recorded again ${dayLabel(alike.at(-1)!.happened, index)}`;
    return joined(
      [course, event === alike[0] ? alike.length > 1 && again : repeats(alike, 'entries', index)],
      '; ',
    )!;
  });

const medicines: Lines = (events, context) =>
  grouped(events, (event, alike) => {
    const { index } = context;
    const end = endingOf(event);
    const reason = context.problemsFor(event.reasons);
    // Orders written together may differ, as a morning and an evening dose do.
    const together = alike.filter(
      (other) => other.happened.at === event.happened.at && !endingOf(other) === !end,
    );
    const before = alike.findLast(({ text }) => text && !together.some((other) => other.text === text));
    return joined(
      [
        end && `ended ${dayLabel(end.happened, index)}${end.text ? ` (${end.text})` : ''}`,
        joined(unique(together.map(({ text }) => text)), ' and '),
        reason && `for ${reason}`,
        `ordered ${withYears(event.happened, index)}`,
        before && `earlier order ${dayLabel(before.happened, index)} was "${before.text}"`,
        repeats(alike, 'orders', index),
      ],
      '; ',
    )!;
  });

export const reactionsOf = ({ changes = [] }: ChartEvent): string | undefined =>
  joined(unique(changes.map(({ text }) => text)));

const allergies: Lines = (events, { index }) =>
  events.map(
    (event) =>
      `- ${event.name}: ${joined([reactionsOf(event), event.text, `recorded ${dayLabel(event.happened, index)}`], '; ')}`,
  );

const visits: Lines = (events, context) =>
  events.toReversed().map((event) => {
    const end = endingOf(event);
    const reason = context.problemsFor(end?.reasons);
    const when = span(event.happened, end?.happened, context.index);
    return `- ${event.name}: ${joined([when, end?.text, reason && `for ${reason}`], '; ')}`;
  });

const procedures: Lines = (events, { index }) =>
  byName(events.toReversed()).map((alike) => {
    const days = unique(alike.map(({ happened }) => dayLabel(happened, index)));
    return `- ${alike[0]!.name}: ${days.slice(0, 3).join(', ')}${days.length > 3 ? ` and ${days.length - 3} earlier` : ''}`;
  });

/** A note's own headings become labels, so that it cannot pass for a section of the chart. */
const withoutHeadings = (text: string): string =>
  text.replace(/^[# ]*#(?: +(.*?):?)?$/gm, (_, title?: string) => (title ? `${title}:` : ''));

const notes: Lines = (events, { index }) =>
  events.toReversed().map(({ name, happened, text = 'Text not available.' }) => {
    const day = dayLabel(happened, index);
    const body = withRelativeDates(withoutHeadings(text), index);
    return `\n### ${name}, ${day}\n${body.startsWith(`${day}\n`) ? body.slice(day.length + 1) : body}`;
  });

export const layouts: Record<ChartType, { title: string; lines: Lines }> = {
  AllergyIntolerance: { title: 'Allergies', lines: allergies },
  Condition: { title: 'Problems', lines: problems },
  DocumentReference: { title: 'Notes', lines: notes },
  Encounter: { title: 'Visits', lines: visits },
  MedicationRequest: { title: 'Medication orders', lines: medicines },
  Observation: { title: 'Results', lines: results },
  Procedure: { title: 'Procedures', lines: procedures },
};
