import { z } from 'zod';
import { measures } from '../../chart/measures.ts';
import type { ChartType } from '../../chart/needs.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { unique } from '../../collections.ts';
import { fieldsOf } from '../references/answers.ts';
import { bulleted, type Builder } from '../references/builder.ts';
import { withUnit } from './analytes.ts';
import { CONVENTIONS, latestFields, latestInWords, ruleSchema, typesRead, worded } from './rules.ts';
import { evaluate, latestWithin } from './truth.ts';

const name = z.string().regex(/^[a-z][a-z\d_]*$/, 'Use lower-case letters, digits and underscores');

const fieldSchema = z.union(
  [
    z.strictObject({ name, whether: ruleSchema }),
    z.strictObject({ name, ...latestFields, decimals: z.int().min(0).max(4) }),
  ],
  'Give a field a name, and either a rule under whether, or latest, withinDays and decimals',
);

type Field = z.infer<typeof fieldSchema>;

export const formSchema = z.strictObject({
  builder: z.literal('form'),
  fields: z
    .array(fieldSchema)
    .min(1)
    .refine(
      (fields) => unique(fields.map((field) => field.name)).length === fields.length,
      'Give each field a name of its own',
    ),
});

export const fieldReads = (field: Field): ChartType[] =>
  'whether' in field ? typesRead(field.whether) : ['Observation'];

function asked(field: Field): string {
  if ('whether' in field) return `${field.name}: whether ${worded(field.whether)} (yes, no or unknown)`;
  const { unit } = measures[field.latest];
  const places =
    field.decimals === 0
      ? 'as a whole number'
      : `to the nearest ${(10 ** -field.decimals).toFixed(field.decimals)}`;
  return `${field.name}: ${latestInWords(field.latest, field.withinDays)}, ${unit && `in ${unit}, `}${places} (the number alone, or unknown)`;
}

function filled(field: Field, view: ChartView): { accepted: string[]; evidence: ChartEvent[] } | string {
  if ('whether' in field) {
    const { truth, evidence, unclear } = evaluate(field.whether, view);
    return unclear ?? { accepted: [truth], evidence };
  }
  const latest = latestWithin(view, field.latest, field.withinDays);
  if (typeof latest !== 'object') return latest ?? { accepted: ['unknown'], evidence: [] };
  // A half may be rounded either way.
  const numbers = [1e-9, -1e-9]
    .map((nudge) => (latest.value + nudge).toFixed(field.decimals))
    .flatMap((text) => [text, String(Number(text))]);
  const { unit } = measures[field.latest];
  return {
    accepted: unique([...numbers, ...numbers.map((text) => withUnit(text, unit))]),
    evidence: [latest.event],
  };
}

export const form: Builder<z.infer<typeof formSchema>> = (options, view) => {
  const fields: Record<string, string[]> = {};
  const evidence: ChartEvent[] = [];
  for (const field of options.fields) {
    const entry = filled(field, view);
    if (typeof entry === 'string') return entry;
    fields[field.name] = entry.accepted;
    evidence.push(...entry.evidence);
  }
  return {
    reference: fieldsOf(fields),
    evidence,
    slots: { fields: `${bulleted(options.fields.map(asked))}\n\n${CONVENTIONS}` },
  };
};
