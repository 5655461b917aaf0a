import { groupBy } from '../collections.ts';
import { declares, hasCode, type Need } from './needs.ts';
import { seriesKey } from './series.ts';
import { dayOf, monthsOld, OLDEST_AGE, type Instant } from './time.ts';
import { endingOf, type ChartEvent, type Gap, type Timeline } from './timeline.ts';

export interface IndexTime extends Instant {
  /** Leaves out what is stamped with this very instant, as a visit's own records often are. */
  justBefore?: boolean;
}

export interface Section {
  need: Need;
  /** The most entries shown, of the section or of each series of results. */
  latest: number | undefined;
  events: ChartEvent[];
  /** Whether something that belongs here could not be read. */
  incomplete: boolean;
  /** How many entries were left out to fit a context. */
  omitted: number;
}

/** All that a prompt may depend on: what one scenario declares, as it was known at the index time. */
export interface ChartView {
  index: Instant;
  sex: Timeline['sex'];
  age: { label: string; years: number | null };
  sections: Section[];
}

/** `years` is null where the exact age is unknown or may not be told. */
function ageAt({ birth }: Timeline, index: Instant): ChartView['age'] {
  const months = birth && monthsOld(birth, index);
  if (!months || months.most < 0) return { label: 'not recorded', years: null };
  const [least, most] = [Math.floor(Math.max(months.least, 0) / 12), Math.floor(months.most / 12)];
  if (most > OLDEST_AGE) return { label: `${OLDEST_AGE + 1}+ years`, years: null };
  if (least !== most) return { label: `${least} or ${most} years`, years: null };
  return {
    label: least < 2 && months.least === months.most ? `${months.most} months` : `${least} years`,
    years: least,
  };
}

function latestOnly(events: ChartEvent[], count: number): ChartEvent[] {
  const groups = groupBy(events, (event) => (event.type === 'Observation' ? seriesKey(event) : ''));
  const kept = new Set([...groups.values()].flatMap((group) => group.slice(-count)));
  return events.filter((event) => kept.has(event));
}

/** Charts repeat themselves: one result under two ids, one note filed twice. */
function withoutRepeats(events: ChartEvent[]): ChartEvent[] {
  const alike = groupBy(events, ({ name, happened }) => `${happened.at} ${name}`);
  const content = (event: ChartEvent): string =>
    JSON.stringify({ ...event, source: undefined, known: undefined });
  return [...alike.values()].flatMap((group) =>
    group.length === 1 ? group : Array.from(groupBy(group, content).values(), ([first]) => first!),
  );
}

function affects(gap: Gap, need: Need, cutoff: number): boolean {
  if ('search' in gap) {
    const { type, categories, codes } = gap.search;
    if (type !== need.type) return false;
    // A search by codes alone serves the needs without categories; one with neither serves them all.
    return categories
      ? categories.some((each) => need.categories?.includes(each))
      : !codes || !need.categories;
  }
  const { entry, known } = gap;
  const isUnlabelled = entry.categories.length + entry.codes.length === 0;
  return (known ?? -Infinity) <= cutoff && (isUnlabelled ? entry.type === need.type : declares(need, entry));
}

/** One section for each need. An event goes to the first need that declares it. */
export function viewAsOf(
  timeline: Timeline,
  { justBefore, ...index }: IndexTime,
  needs: Need[],
  latest: Partial<Record<Need['type'], number>> = {},
): ChartView {
  const cutoff = justBefore ? index.at - 1 : index.at;
  const admitted = needs.map((): ChartEvent[] => []);
  for (const event of timeline.events) {
    if (event.known.at > cutoff) continue;
    const position = needs.findIndex((need) => declares(need, event));
    const need = needs[position];
    if (!need) continue;
    const changes = event.changes?.filter(({ known }) => known.at <= cutoff);
    const lastActive = endingOf({ ...event, changes })?.happened ?? event.happened;
    if (dayOf(lastActive, index) < -(need.lookBackDays ?? Infinity)) continue;
    // Where a need names its tests, another test that rides along as a component is not declared.
    const components = event.components?.filter(
      ({ codes }) => !need.codes || event.value === undefined || hasCode(codes, need.codes),
    );
    admitted[position]!.push({ ...event, changes, components });
  }
  const sections = needs.map((need, position): Section => {
    const events = withoutRepeats(admitted[position]!);
    const count = latest[need.type];
    return {
      need,
      latest: count,
      events: count ? latestOnly(events, count) : events,
      incomplete: timeline.gaps.some((gap) => affects(gap, need, cutoff)),
      omitted: 0,
    };
  });
  return { index, sex: timeline.sex, age: ageAt(timeline, index), sections };
}

export const eventsOf = ({ sections }: ChartView): ChartEvent[] => sections.flatMap(({ events }) => events);
