import { array, boolean, looseObject as object, number, record, string, z } from 'zod';
import { examSchema } from '../../cases/matching/exam.ts';
import { savedChartScenario } from '../../cases/matching/scenario.ts';
import { metricIds } from '../../cases/metric-ids.ts';
import { referenceSchema } from '../../cases/reference.ts';
import { scenarioInfoSchema } from '../../cases/scenario-info.ts';
import { scenarioSchema } from '../../cases/scenario.ts';
import type { Timeline } from '../../chart/timeline.ts';
import { spendingSchema } from '../../models/spending.ts';
import { rubricSchema } from '../../scoring/rubric-shape.ts';
import { answerSchema, HARMS, notesSchema, raterCodeSchema, scoresSchema } from '../answer.ts';
import { auditSchema } from '../audit/record.ts';
import { instant, protocolRecordSchema } from '../protocol.ts';
import {
  checklistSchema,
  counts,
  itemSchema,
  juryRatingSchema,
  ledgerSchema,
  modelSchema,
} from '../record-schemas.ts';
import type { Study } from '../study.ts';

// Objects are loose, so that an optional field is never dropped on its way through a file.
const strings = array(string());

const timeline = object({
  events: array(object({ type: string(), categories: strings, codes: strings })),
  gaps: array(object({})),
}).transform((checked) => checked as unknown as Timeline);

const part = z.discriminatedUnion('type', [
  object({ type: z.literal('text'), role: z.enum(['instructions', 'chart', 'question']), text: string() }),
  object({ type: z.literal('image'), mediaType: z.enum(['image/png', 'image/jpeg']), base64: string() }),
]);

const evaluationCase = object({
  id: string(),
  scenario: string(),
  patients: strings,
  turns: array(object({ parts: array(part), indexTime: number().nullable() })),
  reference: referenceSchema,
  referenceShown: boolean(),
  metrics: array(z.enum(metricIds)),
  maxOutputTokens: number(),
  purpose: z.enum(['main', 'practice', 'probe']),
  omitted: strings,
});

const rater = object({
  code: raterCodeSchema,
  key: string().nullable(),
  isRevoked: boolean(),
  hasPractised: boolean(),
  unblindedAt: number().nullable(),
  denied: strings,
  screens: array(
    object({
      id: string(),
      sheet: z.int(),
      order: strings,
      offeredAt: number(),
      savedAs: number(),
      answer: answerSchema.optional(),
      unblindedAnswer: answerSchema.optional(),
      notes: notesSchema.optional(),
    }),
  ),
});

export const resolutionSchema = z.object({
  scores: scoresSchema,
  harm: z.enum(HARMS).optional(),
  note: string().max(4000),
});

export const studySchema = object({
  id: string(),
  secret: string(),
  iss: string(),
  lead: string(),
  createdAt: number(),
  openedAt: number(),
  endsAt: number(),
  phase: z.enum(['review', 'rating']),
  stopped: string().nullable(),
  perPatient: z.int(),
  seed: z.int(),
  margin: number(),
  ratersPerItem: z.int().positive(),
  scenarios: array(savedChartScenario.or(scenarioSchema)),
  benchmarks: array(scenarioInfoSchema).optional(),
  exam: examSchema.optional(),
  rejectedCases: array(evaluationCase).optional(),
  imageDecisions: record(string(), z.enum(['approved', 'rejected'])).optional(),
  heldBack: z.never().optional(),
  spending: spendingSchema.optional(),
  protocol: protocolRecordSchema.optional(),
  subgroups: boolean().optional(),
  runs: number().optional(),
  ran: object({ from: instant, to: instant.optional() }).optional(),
  // An expired study is never saved.
  cohortFigures: z.never().optional(),
  probes: strings,
  checklists: boolean(),
  models: array(modelSchema),
  jurors: array(modelSchema),
  rubric: rubricSchema,
  cohort: object({ offered: number(), size: number() }),
  ledger: ledgerSchema,
  patients: array(object({ code: string(), id: string(), timeline })),
  skipped: record(string(), counts),
  pending: array(evaluationCase),
  cases: array(evaluationCase),
  items: array(itemSchema),
  juryRatings: array(juryRatingSchema),
  caseChecklists: record(string(), checklistSchema).optional(),
  audit: auditSchema.optional(),
  sheets: array(object({ case: string(), items: strings })),
  raters: array(rater),
  saves: z.int(),
  resolutions: record(string(), resolutionSchema),
  invitation: object({ secret: string(), expiresAt: number() }).nullable(),
}) satisfies z.ZodType<Study>;
