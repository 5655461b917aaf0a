import { z } from 'zod';
import { measures, type MeasureId } from '../../chart/measures.ts';
import type { ChartType } from '../../chart/needs.ts';
import { analyteSchema, withUnit } from './analytes.ts';
import { termOf, termSchema } from './terms.ts';

/** Both ends count. */
const range = { atLeast: z.number().optional(), atMost: z.number().optional() };
export type Range = z.infer<z.ZodObject<typeof range>>;

const bounded = <T extends z.ZodType<Range>>(schema: T) =>
  schema
    .refine(({ atLeast, atMost }) => atLeast !== undefined || atMost !== undefined, 'Give atLeast or atMost')
    .refine(({ atLeast = -Infinity, atMost = Infinity }) => atLeast <= atMost, 'atLeast is above atMost');

export const latestFields = { latest: analyteSchema, withinDays: z.int().nonnegative() };

/** Of other types a chart shows only the newest few days, so an earlier window could not be checked. */
const SHOWN_IN_FULL: ChartType[] = ['Observation', 'Encounter'];

const leaves = [
  z.strictObject({ has: termSchema }),
  z.strictObject({ listed: termSchema }),
  bounded(z.strictObject({ ...latestFields, ...range })),
  z.strictObject({ age: bounded(z.strictObject(range)) }),
  z.strictObject({ sex: z.enum(['female', 'male']) }),
  z
    .strictObject({ recorded: termSchema, daysAgo: bounded(z.strictObject(range)).optional() })
    .refine(
      ({ recorded, daysAgo }) => !daysAgo?.atLeast || SHOWN_IN_FULL.includes(termOf(recorded).type),
      'daysAgo takes atLeast only for results and visits',
    ),
] as const;

export type Rule = z.infer<(typeof leaves)[number]> | { all: Rule[] } | { any: Rule[] } | { not: Rule };

export const ruleSchema: z.ZodType<Rule> = z.lazy(() =>
  z.union(
    [
      ...leaves,
      z.strictObject({ all: z.array(ruleSchema).min(1) }),
      z.strictObject({ any: z.array(ruleSchema).min(1) }),
      z.strictObject({ not: ruleSchema }),
    ],
    'Write a rule with has, listed, latest, age, sex, recorded, all, any or not, and names that docs/calculators.md lists',
  ),
);

export function typesRead(rule: Rule): ChartType[] {
  if ('all' in rule) return rule.all.flatMap(typesRead);
  if ('any' in rule) return rule.any.flatMap(typesRead);
  if ('not' in rule) return typesRead(rule.not);
  if ('latest' in rule) return ['Observation'];
  if ('age' in rule || 'sex' in rule) return [];
  return [termOf('has' in rule ? rule.has : 'listed' in rule ? rule.listed : rule.recorded).type];
}

function inWords({ atLeast, atMost }: Range, unit: string): string {
  if (atLeast === undefined) return withUnit(`at most ${atMost}`, unit);
  return withUnit(atMost === undefined ? `at least ${atLeast}` : `${atLeast} to ${atMost}`, unit);
}

export const windowInWords = ({ atLeast = 0, atMost }: Range): string =>
  atMost === undefined ? `up to day ${-atLeast}` : `from day ${-atMost} to day ${-atLeast}`;

export const latestInWords = (id: MeasureId, withinDays: number): string =>
  `the latest ${measures[id].label} ${windowInWords({ atMost: withinDays })}`;

const nested = (rule: Rule): string => ('all' in rule || 'any' in rule ? `(${worded(rule)})` : worded(rule));

/** Questions are worded from the rules themselves, so that the two cannot drift apart. */
export function worded(rule: Rule): string {
  if ('all' in rule) return rule.all.map(nested).join(' and ');
  if ('any' in rule) return rule.any.map(nested).join(' or ');
  if ('not' in rule)
    return 'listed' in rule.not
      ? `the chart does not list ${termOf(rule.not.listed).label} as current`
      : `it is false that ${nested(rule.not)}`;
  if ('age' in rule) return `age is ${inWords(rule.age, 'years')}`;
  if ('sex' in rule) return `sex is ${rule.sex}`;
  if ('latest' in rule)
    return `${latestInWords(rule.latest, rule.withinDays)} is ${inWords(rule, measures[rule.latest].unit)}`;
  if ('listed' in rule) return `the chart lists ${termOf(rule.listed).label} as current`;
  if ('has' in rule) {
    const { type, label } = termOf(rule.has);
    return `the patient ${type.startsWith('Medication') ? 'takes' : 'has'} ${label}`;
  }
  return `the chart records ${termOf(rule.recorded).label} ${rule.daysAgo ? windowInWords(rule.daysAgo) : 'at any time'}`;
}

/** What truth.ts does, for the model. */
export const CONVENTIONS = [
  'How to read the rules:',
  '- Each statement is true, false or unknown. Ranges and windows include both ends.',
  '- A problem or drug is current if it is shown with no end.',
  '- "The patient has" or "takes" is true if it is current, false if it is shown only as resolved or ended, and unknown if it is not shown.',
  '- "The chart lists" or "records" is about this chart alone: it is false if nothing is shown, unless that section is marked incomplete or not available, which makes it unknown.',
  '- A statement about a latest value is unknown if there is no result in its window.',
  '- "And" is false if any part is false, and "or" is true if any part is true. Otherwise an unknown part makes the whole unknown.',
].join('\n');
