import type { Image } from '../images/image.ts';
import type { Coded, Need } from './needs.ts';
import type { Instant, Time } from './time.ts';
import type { Traits } from './traits.ts';

export interface Quantity {
  number: number;
  unit: string;
  /** `<0.5` is not 0.5. */
  comparator?: string;
}

export type Value = Quantity | string;

export interface Component {
  name: string;
  codes: string[];
  value: Value;
}

/** A part of an event that came later, and so has a known-time of its own. */
export interface Change {
  /** `ended` is an abatement, a stop or a discharge. */
  kind: 'ended' | 'remark';
  happened: Time;
  known: Instant;
  text?: string;
  /** As `ChartEvent.reasons`. */
  reasons?: string[];
}

/**
 * One fact from one resource. Today's status is never kept: only dated changes say what held at a time.
 * Text may hold date placeholders (see prose-dates.ts), which only rendering resolves.
 */
export interface ChartEvent extends Coded {
  /** `Type/id`, for local audit only. */
  source: string;
  name: string;
  happened: Time;
  known: Instant;
  /** Dosage, or the body of a note. */
  text?: string;
  /** Why there is no body. */
  unread?: 'not readable' | 'over 10 MB' | 'filed twice';
  /** A result, or a report's conclusion. */
  value?: Value;
  /** The value in the unit that measures.ts gives for its test, if it can be converted. */
  standard?: number;
  /** It says that there is none, as "no known allergies" does. */
  denial?: boolean;
  /** It lies within another encounter, as a stay in intensive care does, so is no admission or discharge. */
  isPart?: boolean;
  components?: Component[];
  /** The source's interpretation, in words. */
  flag?: string;
  range?: { low?: number; high?: number; text?: string };
  /** Codes and `Condition/id`s. Shown only as a problem that was known at the index time. */
  reasons?: string[];
  changes?: Change[];
  /** Only where a need declares them. A picture may be added later than its report, so each has its own time. */
  images?: (Image & { knownAt: number })[];
}

/** Something that could not be read, so that an empty section must not say "none". */
export type Gap =
  | { search: Need }
  /** `known` is the last date in the entry, if it has one. */
  | { entry: Coded; known: number | null };

/** A minimised chart, as plain data. It holds real times, so it is still patient data. */
export interface Timeline {
  /** Administrative gender. */
  sex: 'female' | 'male' | 'other' | null;
  birth: Time | null;
  /** Only where results by subgroup were asked for. Never shown. */
  traits?: Traits;
  /** Its Patient is marked as test data, or as made by Synthea. */
  isSynthetic?: true;
  /** Never shown; it only keeps index times within the patient's life. */
  diedAt: number | null;
  /** Oldest first, in an order that does not depend on how they were read. */
  events: ChartEvent[];
  gaps: Gap[];
  /** By type, the supporting types that a server was asked for. A viewer must be able to read those too. */
  drewOn?: Partial<Record<Coded['type'], string[]>>;
  /** Why nothing of this chart may be used. */
  withheld?: string;
}

export const isQuantity = (value: Value | undefined): value is Quantity => typeof value === 'object';

export const endingOf = (event: ChartEvent): Change | undefined =>
  event.changes?.find(({ kind }) => kind === 'ended');

const inOrder = (a: string, b: string): number => Number(a > b) - Number(a < b);

export const oldestFirst = (a: ChartEvent, b: ChartEvent): number =>
  a.happened.at - b.happened.at ||
  a.known.at - b.known.at ||
  inOrder(a.name, b.name) ||
  inOrder(a.source, b.source);

/** Rewrites every piece of free text in place. A new text field must be added here, or it goes unscrubbed. */
export function rewriteText(event: ChartEvent, rewrite: (text: string) => string): void {
  for (const part of [event, ...(event.components ?? [])]) {
    part.name = rewrite(part.name);
    if (isQuantity(part.value)) part.value.unit = rewrite(part.value.unit);
    else if (part.value) part.value = rewrite(part.value);
  }
  for (const part of [event, event.range, ...(event.changes ?? [])])
    if (part?.text) part.text = rewrite(part.text);
  if (event.flag) event.flag = rewrite(event.flag);
}
