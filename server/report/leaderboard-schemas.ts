import { z } from 'zod';
import { matchingSchema } from '../cases/matching/matching.ts';
import { metricIds } from '../cases/metric-ids.ts';
import type { ScenarioInfo } from '../cases/scenario-info.ts';
import { itemSchema, juryRatingSchema, modelSchema } from '../study/record-schemas.ts';
import type { RESULTS_FORMAT } from './results-file.ts';

// What a ranking reads of a results file and of a scores file. The whole files' schemas need Node, and this
// also runs in the browser.
const text = z.string();
const number = z.number().optional();
const scale = z.object({ min: z.number(), max: z.number() });

const scenario = z.object({
  id: text,
  title: text,
  category: text.nullable(),
  subcategory: text.nullable(),
  source: z.enum(['chart', 'benchmark', 'public']),
}) satisfies z.ZodType<ScenarioInfo>;

export const READABLE: typeof RESULTS_FORMAT = { format: 'chartjury-results', version: 1 };

export const rankedResultsSchema = z.object({
  createdAt: text,
  models: z.array(modelSchema),
  jurors: z.array(modelSchema),
  scenarios: z.array(scenario.extend({ rubric: z.looseObject({ scale }) })),
  cases: z.array(
    z.object({
      id: text,
      scenario: text,
      patients: z.array(text),
      metrics: z.array(z.enum(metricIds)),
      purpose: z.enum(['main', 'practice', 'probe']),
      fingerprint: text,
    }),
  ),
  items: z.array(itemSchema.omit({ replies: true })),
  ratings: z.array(juryRatingSchema),
  matching: matchingSchema.optional(),
});

const result = {
  score: number,
  forecast: z.object({ probability: z.number(), came: z.boolean() }).optional(),
};

export const rankedScoresSchema = z.object({
  matching: matchingSchema.optional(),
  notLlms: z.array(text),
  ranked: z.array(
    scenario.extend({
      metric: z.enum(metricIds),
      metricLabel: text,
      scale,
      isLowerBetter: z.boolean(),
      isJudgedByRule: z.boolean().optional(),
      cases: z.int(),
      guess: number,
    }),
  ),
  items: z.array(
    z.object({
      id: text,
      case: text,
      patient: text,
      scenario: text,
      model: text,
      status: z.enum(['truncated', 'refused', 'failed']).optional(),
      ...result,
      withheld: z.object(result).optional(),
      latencyMs: number,
      inputTokens: number,
      outputTokens: number,
      cost: number,
      juryCost: number,
    }),
  ),
});
