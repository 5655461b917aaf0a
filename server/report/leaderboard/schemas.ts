import { z } from 'zod';
import { metricIds } from '../../cases/metric-ids.ts';
import { scenarioInfoSchema } from '../../cases/scenario-info.ts';
import { itemSchema } from '../../study/record-schemas.ts';
import { resultsSchema } from '../results/results-file.ts';
import { scaleSchema, scoredItemSchema } from '../results/scores-file.ts';

// What a ranking reads of a results file and of a scores file.
const text = z.string();
const number = z.number().optional();

const { createdAt, models, jurors, scenarios, cases, ratings, matching } = resultsSchema.shape;

export const rankedResultsSchema = z.object({
  createdAt,
  models,
  jurors,
  scenarios,
  cases,
  ratings,
  matching,
  items: z.array(itemSchema.omit({ replies: true })),
});

const result = {
  score: number,
  forecast: z.object({ probability: z.number(), came: z.boolean() }).optional(),
};

export const rankedScoresSchema = z.object({
  matching,
  notLlms: z.array(text),
  ranked: z.array(
    scenarioInfoSchema.extend({
      metric: z.enum(metricIds),
      metricLabel: text,
      scale: scaleSchema,
      isLowerBetter: z.boolean(),
      isJudgedByRule: z.boolean().optional(),
      cases: z.int(),
      guess: number,
    }),
  ),
  items: z.array(
    scoredItemSchema.extend({
      status: z.enum(['truncated', 'refused', 'failed', 'not-applicable']).optional(),
      ...result,
      withheld: z.object(result).optional(),
      latencyMs: number,
      inputTokens: number,
      outputTokens: number,
      cost: number,
      juryCost: number,
      toolUse: itemSchema.shape.toolUse,
    }),
  ),
});
