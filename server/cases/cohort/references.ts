import { z } from 'zod';

export const sqlReference = z.object({ type: z.literal('sql'), text: z.string() });

export const findingsReference = z.object({ type: z.literal('findings'), text: z.string() });
