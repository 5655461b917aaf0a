import { z } from 'zod';
import { calculatorBuilders } from './calculators/index.ts';
import { cohortBuilders } from './cohort/index.ts';
import { closedQuestionBuilders } from './closed-questions/index.ts';
import { writingBuilders } from './writing/index.ts';
import type { BuilderEntry, BuilderOptions, BuilderSchema } from './references/builder.ts';

export const builders: BuilderEntry[] = [
  ...calculatorBuilders,
  ...closedQuestionBuilders,
  ...writingBuilders,
  ...cohortBuilders,
];

export const builderFor = ({ builder }: BuilderOptions): BuilderEntry =>
  builders.find(({ schema }) => schema.shape.builder.value === builder)!;

export const builderOptionsSchema: z.ZodType<BuilderOptions> = z.discriminatedUnion(
  'builder',
  builders.map(({ schema }) => schema) as [BuilderSchema, ...BuilderSchema[]],
);
