import { z } from 'zod';
import type { MetricId } from '../case.ts';
import type { Builder } from './builder.ts';
import { calculation, calculationSchema } from './calculation.ts';
import { keyFacts, keyFactsSchema } from './key-facts.ts';
import { newResults, newResultsSchema } from './new-results.ts';
import { trend, trendSchema } from './trend.ts';

export const referenceSchema = z.discriminatedUnion('builder', [
  calculationSchema,
  keyFactsSchema,
  newResultsSchema,
  trendSchema,
]);

type Options = z.infer<typeof referenceSchema>;

interface Entry<Of> {
  build: Builder<Of>;
  /** The `{slots}` that it fills in a question. */
  slots: string[];
  /** The metrics that can score against its reference. */
  metrics: MetricId[];
}

export const builders: { [Of in Options as Of['builder']]: Entry<Of> } = {
  calculation: { build: calculation, slots: [], metrics: ['numeric_tolerance', 'jury_score'] },
  'key-facts': { build: keyFacts, slots: [], metrics: ['jury_score'] },
  'new-results': { build: newResults, slots: ['results'], metrics: ['jury_score'] },
  trend: { build: trend, slots: ['test', 'unit', 'percent'], metrics: ['exact_match', 'jury_score'] },
};

export const buildAnswer: Builder<Options> = (options, view, random) =>
  (builders[options.builder].build as Builder<Options>)(options, view, random);
