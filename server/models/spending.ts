import { z } from 'zod';

const amount = z.number().nonnegative();

const lineSchema = z.object({
  model: z.string(),
  role: z.enum(['benchmark', 'jury']),
  /** Those that were answered. */
  calls: amount,
  /** Of them, those for which the provider gave no token counts. The counts below leave them out. */
  callsWithoutUsage: amount,
  inputTokens: amount,
  cachedTokens: amount,
  cacheWriteTokens: amount,
  outputTokens: amount,
  /** Null where the price, or any call's usage, is unknown. */
  cost: amount.nullable(),
  /** Attempts that gave no answer and may be billed all the same, such as one that timed out. */
  lostCalls: amount,
});

/** What a study or run has spent, in US dollars. Numbers only: it may go into a report. */
export const spendingSchema = z.object({
  budget: amount.nullable(),
  /** Against the budget: each known cost, and the bound of each priced attempt whose cost is not known. */
  counted: amount,
  lines: z.array(lineSchema),
});

export type Spending = z.infer<typeof spendingSchema>;
export type SpendingLine = Spending['lines'][number];
export type Role = SpendingLine['role'];

export const noSpending = (): Spending => ({ budget: null, counted: 0, lines: [] });
