import { z } from 'zod';
import { LEVELS } from '../scoring/checklist/checklist.ts';
import { HARMS } from '../scoring/harm.ts';

const id = z.string().regex(/^[\w-]{1,64}$/);

// For the client, which may not import them from scoring/.
export { HARM_WEIGHTS, HARMS, type Harm } from '../scoring/harm.ts';

export const scoresSchema = z.record(id, z.int());

const judgementSchema = z.object({
  item: id,
  /** By criterion. One that is absent is missing, never a default. */
  scores: scoresSchema,
  cannotAssess: z.enum(['specialty', 'evidence', 'broken']).optional(),
  harm: z.enum(HARMS).optional(),
  likelihood: z.enum(['unlikely', 'possible', 'likely']).optional(),
  /** For each criterion of the case's checklist: 1 met, 0 not met, null not checked. */
  checks: z
    .array(z.literal([0, 1]).nullable())
    .max(LEVELS.criteria)
    .optional(),
});

/** What a rater gave on one screen: numbers under random ids, so it may be copied freely. */
export const answerSchema = z.object({
  screen: id,
  /** The time of the last change. See revisions.ts for which of two answers stands. */
  revision: z.int().positive(),
  /** Of a rater's screens for the same outputs the earliest counts, and the rest are repeats. */
  startedAt: z.int().nonnegative(),
  seconds: z.int().nonnegative(),
  /** The rater has moved on. Scores count before that too. */
  done: z.boolean(),
  /** As they were shown, from left to right. */
  outputs: z.array(judgementSchema).min(1).max(4),
  /** An item, `tie` or `neither`. */
  preferred: id.optional(),
  /** Given by the lead after seeing results by model. */
  unblinded: z.literal(true).optional(),
});

export const raterCodeSchema = z.string().regex(/^R-[A-Z\d]{6}$/);

/** An answer away from its study's record of who gave it. */
export const signedAnswerSchema = answerSchema.extend({
  rater: raterCodeSchema,
});

const markSchema = z.object({
  item: id,
  /** A sentence of the output; for `omitted`, a line of the chart. */
  quote: z.string().max(4000),
  kind: z.enum(['contradicted', 'unsupported', 'outdated', 'misattributed', 'omitted']),
  isMajor: z.boolean(),
});

/** These can quote the chart, so they stay in the study and its encrypted file. */
export const notesSchema = z.object({
  screen: id,
  revision: z.int().positive(),
  comment: z.string().max(4000),
  marks: z.array(markSchema).max(100),
});

export type Judgement = z.infer<typeof judgementSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type SignedAnswer = z.infer<typeof signedAnswerSchema>;
export type Mark = z.infer<typeof markSchema>;
export type Notes = z.infer<typeof notesSchema>;
