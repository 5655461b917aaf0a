import { groupBy } from '../collections.ts';
import { affects } from './gaps.ts';
import { declares, declaresImages, hasCode, type Need } from './needs.ts';
import { seriesKey } from './series.ts';
import { dayOf, monthsOld, OLDEST_AGE, type Instant } from './time.ts';
import { endingOf, type ChartEvent, type Timeline } from './timeline.ts';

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

/** Charts repeat themselves: one result under two ids, one note filed twice. */
function withoutRepeats(events: ChartEvent[]): ChartEvent[] {
  const content = (event: ChartEvent): string =>
    JSON.stringify({ ...event, source: undefined, known: undefined });
  const repeats = new Set<ChartEvent>();
  const isAt = (position: number, { happened }: ChartEvent): boolean =>
    events[position]?.happened.at === happened.at;
  const together = events.filter((event, position) => isAt(position - 1, event) || isAt(position + 1, event));
  for (const alike of groupBy(together, ({ happened, name }) => `${happened.at} ${name}`).values())
    for (const [, ...others] of alike.length > 1 ? groupBy(alike, content).values() : [])
      for (const other of others) repeats.add(other);
  return repeats.size > 0 ? events.filter((event) => !repeats.has(event)) : events;
}

/** An event, and the list within its section of which only the latest are shown. */
interface Entry {
  event: ChartEvent;
  series: number;
  /** Copied from the event, which most entries then need not touch. */
  knownAt: number;
  happenedAt: number;
}

const seriesOf = (event: ChartEvent): string => (event.type === 'Observation' ? seriesKey(event) : '');

function latestOnly(events: ChartEvent[], count: number): ChartEvent[] {
  const kept = new Set([...groupBy(events, seriesOf).values()].flatMap((group) => group.slice(-count)));
  return events.filter((event) => kept.has(event));
}

/** Where a need names its tests, another test that rides along as a component is not declared. */
const asDeclared = (event: ChartEvent, { codes }: Need): ChartEvent =>
  codes && event.components && event.value !== undefined
    ? { ...event, components: event.components.filter((part) => hasCode(part.codes, codes)) }
    : event;

function withImages({ images = [], ...event }: ChartEvent, cutoff: number): ChartEvent {
  const known = images.filter(({ knownAt }) => knownAt <= cutoff);
  return known.length > 0 ? { ...event, images: known } : event;
}

function entriesOf(events: ChartEvent[], need: Need): Entry[] {
  const numbers = new Map<string, number>();
  return events.map((event) => {
    const key = seriesOf(event);
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return {
      event: asDeclared(event, need),
      series: numbers.get(key)!,
      knownAt: event.known.at,
      happenedAt: event.happened.at,
    };
  });
}

function eventsAsOf(
  entries: Entry[],
  need: Need,
  count: number | undefined,
  index: Instant,
  cutoff: number,
): ChartEvent[] {
  const newestFirst: ChartEvent[] = [];
  // A series is left once it has enough different times; repeats at one time are sorted out afterwards.
  const times: number[] = [];
  const reached: number[] = [];
  for (let position = entries.length - 1; position >= 0; position -= 1) {
    const { event: whole, series, knownAt, happenedAt } = entries[position]!;
    if (knownAt > cutoff) continue;
    const isNewTime = reached[series] !== happenedAt;
    if (isNewTime && count && times[series] === count) continue;
    const pictured = whole.images ? withImages(whole, cutoff) : whole;
    const event = whole.changes?.some(({ known }) => known.at > cutoff)
      ? { ...pictured, changes: whole.changes.filter(({ known }) => known.at <= cutoff) }
      : pictured;
    if (need.lookBackDays && dayOf(endingOf(event)?.happened ?? event.happened, index) < -need.lookBackDays)
      continue;
    times[series] = (times[series] ?? 0) + Number(isNewTime);
    reached[series] = happenedAt;
    newestFirst.push(event);
  }
  const events = withoutRepeats(newestFirst.reverse());
  return count ? latestOnly(events, count) : events;
}

/** A text that is filed both as a note and as a report, or as two notes, is shown once. */
function withEachTextOnce(sections: Section[]): void {
  const seen = new Set<string>();
  for (const type of ['DocumentReference', 'DiagnosticReport'])
    for (const section of sections.filter(({ need }) => need.type === type))
      section.events = section.events.map((event) => {
        if (event.text === undefined) return event;
        if (seen.has(event.text)) return { ...event, text: undefined, unread: 'filed twice' };
        seen.add(event.text);
        return event;
      });
}

/** The chart as of any index time, with one section for each need. An event goes to the first need that declares it. */
export function viewsOf(
  timeline: Timeline,
  needs: Need[],
  latest: Partial<Record<Need['type'], number>> = {},
): (index: IndexTime) => ChartView {
  // A timeline serves all of a study's scenarios, and may hold images for another one.
  const events = timeline.events.map((event) =>
    event.images && !declaresImages(needs, event) ? withImages(event, -Infinity) : event,
  );
  const declared = groupBy(events, (event) => needs.find((need) => declares(need, event)));
  const entries = needs.map((need) => entriesOf(declared.get(need) ?? [], need));
  return ({ justBefore, ...index }) => {
    const cutoff = justBefore ? index.at - 1 : index.at;
    const sections = needs.map((need, position): Section => ({
      need,
      latest: latest[need.type],
      events: eventsAsOf(entries[position]!, need, latest[need.type], index, cutoff),
      incomplete: timeline.gaps.some((gap) => affects(gap, need, cutoff)),
      omitted: 0,
    }));
    withEachTextOnce(sections);
    return { index, sex: timeline.sex, age: ageAt(timeline, index), sections };
  };
}

export const eventsOf = ({ sections }: ChartView): ChartEvent[] => sections.flatMap(({ events }) => events);
