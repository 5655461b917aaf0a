import { z } from 'zod';
import { needSchema } from '../../chart/needs.ts';

const text = z.string().trim().min(1);

/** Each has a metric of its own. */
const MOST_STAGES = 5;

const stageSchema = z.strictObject({
  /** Said before the question, such as "The first results are back." */
  opening: text,
  /** In place of the scenario's own. */
  question: text.optional(),
  /** From the index time. It is fixed, so that a stage's time tells nothing of the future. */
  afterHours: z.number().nonnegative().default(0),
  /** The conversation ends before this stage if no stay or emergency visit is under way by then. */
  inHospital: z.boolean().default(false),
  /** What the builder holds out, and is shown from this stage on. */
  reveals: z
    .array(z.strictObject({ type: needSchema.shape.type, categories: needSchema.shape.categories }))
    .default([]),
  /** Without it, a chart that names the answer at this stage gives no case. */
  mayNameAnswer: z.boolean().default(false),
});

export type Stage = z.infer<typeof stageSchema>;

export const stagesSchema = z
  .array(stageSchema)
  .min(2)
  .max(MOST_STAGES)
  .refine(
    ([first]) => !first?.afterHours,
    'The first stage is at the index time: move it with index.plusHours',
  )
  .refine(
    (stages) => stages.every(({ afterHours }, place) => afterHours >= (stages[place - 1]?.afterHours ?? 0)),
    'Put the stages in order of afterHours, which counts from the index time',
  );

/** Listed with the reasons for no case, though the chart did give one. */
export const NO_TWINS = 'for the probes, which do not alter a conversation';
