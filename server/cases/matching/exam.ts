import { array, looseObject as object, record, string, z } from 'zod';

const itemSchema = object({
  /** The vignette, with the question at its end. */
  stem: string(),
  options: array(string()),
  /** The place of the keyed option, from 0. */
  right: z.int(),
  task: string(),
  /** Why no chart so far matches it: the objection to the one that came nearest. */
  objection: string(),
});

const matchSchema = object({
  /** The id of its chart case. */
  id: string(),
  /** The item's place in the exam, from 0. */
  item: z.int(),
  patient: string(),
  /** Why it is a match. It quotes the chart, and what followed the cut, so it is for the lead alone. */
  evidence: array(object({ label: string(), text: string() })),
  /** How many distinct concepts its chart shows. */
  concepts: z.int(),
  isRejected: z.boolean().optional(),
});

/** An exam, and how far it has been matched. Plain data, which grows one chart at a time. */
export const examSchema = object({
  title: string(),
  isPublic: z.boolean(),
  items: array(itemSchema),
  matches: array(matchSchema),
  /** For each concept in the charts, under a hash, how many items mention it. */
  concepts: record(string(), z.int()),
});

export type Exam = z.infer<typeof examSchema>;
export type ExamItem = z.infer<typeof itemSchema>;
export type Match = z.infer<typeof matchSchema>;
