import { z } from 'zod';
import { findingsReference, sqlReference } from './cohort/references.ts';
import { quantityKinds } from './datasets/quantities.ts';

const strings = z.array(z.string());

/** One thing that an answer may name, in any of these words. The first is the chart's own. */
const named = strings.min(1);

/** One of `accepted` must be among the first `k` of a ranked list. */
const ranked = z.object({
  type: z.literal('ranked'),
  text: z.string(),
  accepted: z.array(named),
  k: z.int(),
});

/** `text` is an answer that would earn full marks as a model's output; in a conversation, each stage's is. */
export const referenceSchema = z.discriminatedUnion('type', [
  /** `forbidden` is what was once true or was planted, and must not be stated. */
  z.object({ type: z.literal('text'), text: z.string(), keyFacts: strings, forbidden: strings.optional() }),
  /** With `wordings`, the options are labels such as A and B, and either may be given. */
  z.object({ type: z.literal('choice'), text: z.string(), options: strings, wordings: strings.optional() }),
  z.object({
    type: z.literal('number'),
    text: z.string(),
    value: z.number(),
    unit: z.string(),
    tolerance: z.number(),
  }),
  /** Every member is wanted, and nothing else. `detail`, such as a dose, must come with its member. */
  z.object({
    type: z.literal('set'),
    text: z.string(),
    members: z.array(z.object({ names: named, detail: z.string().optional() })),
  }),
  ranked,
  /** One for each turn. Every turn after the first shows something new. */
  z.object({
    type: z.literal('staged'),
    text: z.string(),
    stages: z.array(ranked),
  }),
  /** The answer is a probability. */
  z.object({ type: z.literal('event'), text: z.string(), happened: z.boolean() }),
  /** The answer has one `name: value` line, or JSON member, for each field. One whose value is `n/a` is not scored. */
  z.object({ type: z.literal('fields'), text: z.string(), fields: z.record(z.string(), named) }),
  /** Any value within the limits is right. Those of a date, or of weeks and days, are in days. */
  z.object({
    type: z.literal('quantity'),
    text: z.string(),
    kind: z.enum(quantityKinds),
    lower: z.number(),
    upper: z.number(),
  }),
  /** The number of a note's wrong sentence, if it has one. */
  z.object({ type: z.literal('note-error'), text: z.string(), sentence: z.int().nullable() }),
  sqlReference,
  findingsReference,
]);

export type Reference = z.infer<typeof referenceSchema>;
