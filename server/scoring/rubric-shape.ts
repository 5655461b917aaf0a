import { z } from 'zod';
import type { Rubric } from './rubric.ts';

/** A rubric as files hold it. The browser reads those too, so nothing here may need Node. */
export const rubricSchema: z.ZodType<Rubric> = z.object({
  id: z.string(),
  scale: z.object({ min: z.int(), max: z.int() }),
  criteria: z.array(
    z.object({
      id: z.string(),
      key: z.string().optional(),
      label: z.string(),
      question: z.string(),
      anchors: z.array(z.object({ score: z.int(), text: z.string() })),
    }),
  ),
  template: z.string().optional(),
});
