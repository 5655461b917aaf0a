import { z } from 'zod';
import { namesSchema, pSchema } from './references.ts';

const text = z.string().trim().min(1);

export const sqlOptions = z.strictObject({
  builder: z.literal('cohort-sql'),
  minPatients: z.int().min(2).default(5),
  /** Of a larger cohort, a seeded sample goes into the tables. */
  maxPatients: z.int().min(2).default(200),
  perQuestion: z.int().positive().default(1),
  questions: z
    .array(
      z.strictObject({
        ask: text,
        /** A query whose columns are named after the `{slots}`. One of its rows fills them. */
        values: text.optional(),
        /** The gold query. Null says that the tables cannot answer. */
        sql: text.nullable(),
      }),
    )
    .min(1),
});

const groups = { exposed: namesSchema, comparator: namesSchema };

export const comparisonOptions = z.strictObject({
  builder: z.literal('cohort-comparison'),
  /** The fewest patients behind a mean. Two values could be worked out from their mean and its interval. */
  smallestGroup: z.int().min(3).default(3),
  /** The fewest patients with an event, and without it, in each group. */
  smallestCell: z.int().min(2).default(5),
  /** `patients` is a query for the codes of the exposed. Everyone else is the comparator. */
  exposures: z.array(z.strictObject({ ...groups, patients: text })).min(1),
  /** Each exposure is compared on each panel. */
  panels: z
    .array(
      z
        .array(
          z.union([
            z.strictObject({ names: namesSchema, codes: z.array(text).min(1), unit: text }),
            z.strictObject({ names: namesSchema, patients: text }),
          ]),
        )
        .min(1),
    )
    .min(1),
});

const resultSchema = z
  .strictObject({
    names: namesSchema,
    measure: z.enum(['risk ratio', 'odds ratio', 'hazard ratio', 'rate ratio', 'mean difference']),
    unit: text.optional(),
    estimate: z.number(),
    /** At 95%. */
    interval: z.tuple([z.number(), z.number()]),
    p: pSchema,
    /** Of the exposed, then of the comparator: a mean, or the percentage with the event. */
    groups: z.tuple([z.number(), z.number()]).optional(),
    /** How many of each had this outcome measured, where that is not everyone. */
    sizes: z.tuple([z.int(), z.int()]).optional(),
  })
  .refine(({ estimate, interval: [lower, upper] }) => lower <= estimate && estimate <= upper, {
    path: ['interval'],
    message: 'Give the lower limit, then the upper, with the estimate between them',
  });

const studySchema = z.strictObject({
  /** Design, population and follow-up. */
  design: text,
  ...groups,
  sizes: z.tuple([z.int().positive(), z.int().positive()]),
  results: z.array(resultSchema).min(1),
});

export const reportedOptions = z.strictObject({
  builder: z.literal('reported-studies'),
  studies: z.array(studySchema).min(1),
});

export type Result = z.infer<typeof resultSchema>;
export type StudyResults = z.infer<typeof studySchema>;
