import { z } from 'zod';

export const spendingSchema = z.looseObject({ budget: z.number().nullable() });

export type Spending = z.infer<typeof spendingSchema>;
