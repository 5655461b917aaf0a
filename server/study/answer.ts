import { z } from 'zod';

/** What a rater gave on one screen: numbers under random ids, so it may be copied freely. */
export const answerSchema = z.object({
  screen: z.string().max(64),
  /** Of two answers for one screen the higher revision stands, so resending is harmless. */
  revision: z.int().positive(),
  /** The rater has moved on. Scores count before that too. */
  done: z.boolean(),
  outputs: z
    .array(z.object({ item: z.string().max(64), scores: z.record(z.string().max(64), z.int()) }))
    .max(4),
});

export type Answer = z.infer<typeof answerSchema>;
