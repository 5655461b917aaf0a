import { sortBy, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { EXAM, EXAM_ON_CHARTS } from '../cases/matching/ids.ts';
import { RISKS } from '../cases/scenario-info.ts';
import { unique } from '../collections.ts';
import { badInput } from '../errors.ts';

export type Risk = (typeof RISKS)[number];

const share = z
  .number()
  .min(0, 'Give a share from 0 to 1')
  .max(1, 'Give a share from 0 to 1, such as 0.05 for 5%');
export const sentenceSchema = z.string().trim().max(500);

export const protocolSchema = z.strictObject({
  /** Empty where it is not stated, as is `population`. */
  use: sentenceSchema,
  population: sentenceSchema,
  risk: z.enum(RISKS),
  /** The least score, from 0 (the worst on a metric's scale) to 1 (the best). */
  scores: z.strictObject({ low: share, moderate: share, high: share }),
  /** By scenario, on its metric's own scale. It replaces the score of every risk class. */
  scenarios: z.record(z.string(), z.number().min(0)),
  /** The highest shares of answers that could do severe harm, and that are missing. */
  severeHarm: share,
  missing: share,
  margin: z.number().min(0.01).max(0.5),
});

export type Protocol = z.infer<typeof protocolSchema>;

/** Null where a scenario has no threshold of its own. */
const valueSchema = z.union([z.string(), z.number(), z.null()]);

export const instant = z.number().min(0).max(8.64e15);

const amendmentSchema = z.object({
  at: instant,
  /** A key of the protocol, `scores.RISK` or `scenarios.ID`. */
  field: z.string(),
  from: valueSchema,
  to: valueSchema,
  reason: sentenceSchema,
});

export type Amendment = z.infer<typeof amendmentSchema>;

export const protocolRecordSchema = z.object({
  defaults: protocolSchema,
  /** As it stood when the first run began. */
  original: protocolSchema,
  /** The original with every amendment. */
  current: protocolSchema,
  /** Null before the run, and in a study that was run without a protocol. */
  fixedAt: instant.nullable(),
  /** Oldest first. */
  amendments: z.array(amendmentSchema),
});

export type ProtocolRecord = z.infer<typeof protocolRecordSchema>;

/** This project's own thresholds, not validated. The risk class is the highest; a benchmark has none, and counts as high. */
export function defaultProtocol(risks: (Risk | undefined)[]): Protocol {
  return {
    use: '',
    population: '',
    risk: RISKS.findLast((risk) => risks.some((own = 'high') => own === risk)) ?? 'high',
    scores: { low: 0.6, moderate: 0.75, high: 0.85 },
    scenarios: {},
    severeHarm: 0.05,
    missing: 0.05,
    margin: 0.1,
  };
}

export const newRecord = (defaults: Protocol, chosen: Protocol, fixedAt: number | null): ProtocolRecord => ({
  defaults,
  original: chosen,
  current: chosen,
  fixedAt,
  amendments: [],
});

function fieldsOf({ scores, scenarios, ...plain }: Protocol): Map<string, Amendment['to']> {
  const nested = Object.entries({ scores, scenarios }).flatMap(([group, values]) =>
    Object.entries(values).map(([key, value]) => [`${group}.${key}`, value] as const),
  );
  return new Map([...Object.entries(plain), ...nested]);
}

function changes(before: Protocol, after: Protocol, at: number, reason: string): Amendment[] {
  const [old, next] = [fieldsOf(before), fieldsOf(after)];
  return unique([...old.keys(), ...next.keys()])
    .map((field) => ({ at, field, from: old.get(field) ?? null, to: next.get(field) ?? null, reason }))
    .filter(({ from, to }) => from !== to);
}

function applied(original: Protocol, amendments: Amendment[]): Protocol {
  const fields = fieldsOf(original);
  for (const { field, to } of amendments) fields.set(field, to);
  const entries = [...fields].filter(([, value]) => value !== null);
  const under = (prefix: string) =>
    Object.fromEntries(
      entries.flatMap(([field, value]) =>
        field.startsWith(prefix) ? [[field.slice(prefix.length), value]] : [],
      ),
    );
  const protocol = protocolSchema.safeParse({
    ...Object.fromEntries(entries.filter(([field]) => !field.includes('.'))),
    scores: under('scores.'),
    scenarios: under('scenarios.'),
  }).data;
  if (protocol) return protocol;
  throw badInput('The protocol’s changes have been altered or damaged.', 'Open another copy.');
}

export function amended(record: ProtocolRecord, next: Protocol, now: number, reason: string): ProtocolRecord {
  // Always later than the last, so that their order survives a merge whatever the clocks say.
  const at = Math.max(now, (record.amendments.at(-1)?.at ?? 0) + 1);
  return {
    ...record,
    current: next,
    amendments: [...record.amendments, ...changes(record.current, next, at, reason)],
  };
}

/** Two copies of one study's protocol: the first to be fixed is the original, and no amendment is lost. */
export function mergedRecords(one: ProtocolRecord, other: ProtocolRecord): ProtocolRecord {
  const [first, second] =
    (other.fixedAt ?? Infinity) < (one.fixedAt ?? Infinity) ? [other, one] : [one, other];
  const { fixedAt } = second;
  const refixed =
    fixedAt === null || fixedAt === first.fixedAt
      ? []
      : changes(
          applied(
            first.original,
            first.amendments.filter(({ at }) => at < fixedAt),
          ),
          second.original,
          fixedAt,
          'Set anew when a copy of the study was run again.',
        );
  const amendments = sortBy(
    uniqBy(
      [...first.amendments, ...refixed, ...second.amendments],
      ({ at, field, to }) => `${at} ${field} ${to}`,
    ),
    ['at'],
  );
  return { ...first, amendments, current: applied(first.original, amendments) };
}

/** A threshold under a mistyped id would silently hold for nothing. */
export function requireKnownScenarios({ scenarios }: Protocol, ids: string[]): void {
  if (Object.hasOwn(scenarios, EXAM))
    throw badInput(
      'The protocol has a threshold for the exam’s own items, which decide nothing.',
      `Give it to ${EXAM_ON_CHARTS}, the same questions on the charts.`,
    );
  const stranger = Object.keys(scenarios).find((id) => !ids.includes(id));
  if (stranger === undefined) return;
  throw badInput(
    `The protocol has a threshold for ${stranger}, which is not in this study.`,
    `Its scenarios are ${ids.join(', ')}.`,
  );
}
