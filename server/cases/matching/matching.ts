import { z } from 'zod';

const counts = z.record(z.string(), z.number());

/** What matching an exam to charts gave, as numbers and case ids. It holds no text of either. */
export const matchingSchema = z.looseObject({
  /** The scenario ids of the exam's own items, and of the same questions asked of charts. */
  scenarios: z.object({ exam: z.string(), chart: z.string() }),
  /** How many items the exam has. */
  items: z.int(),
  /** Items without a match, by reason. */
  unmatched: counts,
  /** Matches that the lead rejected. */
  rejected: z.int(),
  /** An exam case can have several charts, and a patient several exam cases. */
  pairs: z.array(z.object({ exam: z.string(), chart: z.string() })),
  /** Distinct clinical concepts: in the cohort's charts, and of those, how many the exam mentions. */
  concepts: z.object({
    inCharts: z.int(),
    alsoInExam: z.int(),
    perExamItem: z.number(),
    perChartCase: z.number().nullable(),
  }),
  /** The exam's items by the task that they set, such as diagnosis, with MedHELM's subcategory for it. */
  tasks: z.array(
    z.object({ task: z.string(), subcategory: z.string().nullable(), items: z.int(), matched: z.int() }),
  ),
});

export type Matching = z.infer<typeof matchingSchema>;
