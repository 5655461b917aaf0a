import { array, boolean, looseObject as object, number, record, string, z } from 'zod';

// What the study file and the results file share. Objects are loose, so that no optional field is dropped.
const strings = array(string());
const nullableScores = record(string(), number().nullable());

const usage = object({ inputTokens: number(), cachedTokens: number(), outputTokens: number() }).nullable();
const cost = number().nullish();

const singleModel = object({
  id: string(),
  isLlm: boolean(),
  host: string().nullable(),
  contextTokens: number().nullable(),
  seesImages: boolean().optional(),
  usesTools: boolean().optional(),
  seat: z
    .object({ name: string(), role: string(), step: number(), draftTokens: number().nullable() })
    .optional(),
});

export const modelSchema = singleModel.extend({ members: array(singleModel).optional() });

const traceStep = object({
  turn: number(),
  by: string(),
  kind: z.enum(['tool', 'member']),
  name: string(),
  input: string(),
  output: string(),
  isError: boolean().optional(),
});

const toolUse = object({
  calls: number(),
  badCalls: number(),
  steps: number(),
  hitBound: boolean(),
  cited: number(),
  badCitations: number(),
});

export const juryRatingSchema = object({
  item: string(),
  rater: string(),
  role: z.literal('jury'),
  rubric: string(),
  revision: number(),
  scores: nullableScores,
  usage: usage.optional(),
  cost,
});

export const itemSchema = object({
  id: string(),
  case: string(),
  model: string(),
  replicate: number(),
  status: z.enum(['ok', 'truncated', 'refused', 'failed', 'not-applicable']),
  replies: strings,
  usage,
  cost,
  latencyMs: number(),
  scores: nullableScores,
  trace: array(traceStep).optional(),
  toolUse: toolUse.optional(),
  furtherRatings: array(juryRatingSchema).optional(),
});

export const checklistSchema = object({
  author: string(),
  scenarios: strings,
  perspectives: strings,
  criteria: array(object({ text: string(), points: z.int() })),
  calls: array(object({ failure: string().optional() })),
});

export const counts = record(string(), number());

export const ledgerSchema = z.object({
  scopes: z.object({ asked: strings, granted: strings }),
  requests: counts,
  resources: record(
    string(),
    z.object({ read: number(), kept: number(), dropped: counts, unavailable: counts }),
  ),
  excludedPatients: counts,
  excludedCases: number(),
  images: z.object({ approved: number(), rejected: number() }).optional(),
  sent: record(string(), z.object({ calls: number(), bytes: number() })),
});
