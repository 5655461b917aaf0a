import { z } from 'zod';

export const UNANSWERABLE = 'UNANSWERABLE';

const cell = z.union([z.string(), z.number(), z.null()]);
export type Cell = z.infer<typeof cell>;

export const sqlReference = z.object({
  type: z.literal('sql'),
  text: z.string(),
  /** What the gold query returns. Null where the tables cannot answer the question. */
  rows: z.array(z.array(cell)).nullable(),
  /** EHRSQL's gold query. It is run when an item is scored, and `rows` is empty. */
  gold: z.string().optional(),
  /** The packed tables, or the name of an opened file, where there is an answer. Cases share one string. */
  database: z.string().optional(),
});

/** The first is the one that the prompt uses. */
export const namesSchema = z.array(z.string().trim().min(1)).min(1);

export const SMALLEST_P = 0.001;
export const pSchema = z.union([z.number().min(0).max(1), z.literal(`<${SMALLEST_P}`)]);
export const SIGNIFICANT_P = 0.05;

export const findingsReference = z.object({
  type: z.literal('findings'),
  text: z.string(),
  exposed: namesSchema,
  comparator: namesSchema,
  /** What the prompt says besides results. Its numbers may be repeated, and earn nothing. */
  background: z.string(),
  outcomes: z.array(
    z.object({
      names: namesSchema,
      /** In the exposed group; `none` where p is over 0.05. */
      direction: z.enum(['higher', 'lower', 'none']),
      p: pSchema,
      estimate: z.number(),
      interval: z.tuple([z.number(), z.number()]),
      /** Every figure that may be quoted for it, given or plainly derived. */
      figures: z.array(z.number()),
    }),
  ),
});

export type Findings = z.infer<typeof findingsReference>;
