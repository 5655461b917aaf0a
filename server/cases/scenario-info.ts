import { z } from 'zod';
import type { Scenario } from './scenario.ts';
import type { Taxonomy } from './taxonomy.ts';

export const RISKS = ['low', 'moderate', 'high'] as const;

/** What results say of a scenario or benchmark. It holds nothing from a chart. */
export const scenarioInfoSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** Null for a benchmark that names none. */
  category: z.string().nullable(),
  subcategory: z.string().nullable(),
  /** A `public` data set may be in a model's training data. */
  source: z.enum(['chart', 'benchmark', 'public']),
  /** A benchmark has no risk class. */
  risk: z.enum(RISKS).optional(),
});

export type ScenarioInfo = z.infer<typeof scenarioInfoSchema>;

export const categoryOf = (taxonomy: Taxonomy, subcategory: string): string | undefined =>
  Object.keys(taxonomy).find((category) => Object.hasOwn(taxonomy[category]!, subcategory));

export const infoOfScenario = (
  { id, title, subcategory, risk }: Scenario,
  taxonomy: Taxonomy,
): ScenarioInfo => ({
  id,
  title,
  category: categoryOf(taxonomy, subcategory) ?? null,
  subcategory,
  source: 'chart',
  risk,
});
