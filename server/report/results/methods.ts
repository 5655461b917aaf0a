import { array, number, object, record, string, z } from 'zod';
import type { Case } from '../../cases/case.ts';
import { groupBy, unique } from '../../collections.ts';
import type { ModelInfo } from '../../models/candidate.ts';
import { spendingSchema } from '../../models/spending.ts';
import { ledgerSchema, modelSchema } from '../../study/record-schemas.ts';
import type { Item, Rating } from '../../study/records.ts';
import type { SyntheticShare } from '../../study/synthetic-share.ts';

const usedModelSchema = modelSchema.extend({
  settings: object({
    temperature: number().optional(),
    reasoningEffort: string().optional(),
    reasoningTokens: number(),
  }).optional(),
  /** As its provider reported them. */
  versions: array(string()),
});

/** How a study or run was done. Counts and settings only: it goes into the committee report. */
export const methodsSchema = object({
  /** `mixed`: some charts are synthetic. `sandbox`: an operator's own files, in the test EHR. `none`: no chart was read. */
  data: z.enum(['synthetic', 'mixed', 'sandbox', 'simulated', 'none', 'unknown']),
  /** ISO instants of the evaluation, never of a chart. */
  startedAt: z.iso.datetime().optional(),
  finishedAt: z.iso.datetime().optional(),
  wasStopped: z.boolean(),
  models: array(usedModelSchema),
  jurors: array(usedModelSchema),
  sampling: object({ seed: number(), perPatient: number(), offered: number() }).optional(),
  /** By reason, how often a scenario gave no case for a chart. */
  skipped: record(string(), number()).optional(),
  ledger: ledgerSchema.optional(),
  spending: spendingSchema.optional(),
  /** The rater code under which the lead rates, if they do. */
  lead: string().optional(),
});

export type Methods = z.infer<typeof methodsSchema>;

export function withVersions(models: ModelInfo[], items: Pick<Item, 'model' | 'version'>[] = []) {
  const itemsOf = groupBy(items, ({ model }) => model);
  return models.map((model) => ({
    ...model,
    versions: unique((itemsOf.get(model.id) ?? []).flatMap(({ version }) => version ?? [])).sort(),
  }));
}

export const jurorsWithVersions = (jurors: ModelInfo[], ratings: Pick<Rating, 'rater' | 'version'>[]) =>
  withVersions(
    jurors,
    ratings.map(({ rater, version }) => ({ model: rater, version })),
  );

/** `source` is what is known of where the charts came from, and `marked` what they say of themselves. */
export function dataOf(
  cases: Pick<Case, 'patients'>[],
  source: Methods['data'],
  marked: SyntheticShare,
): Methods['data'] {
  if (cases.every(({ patients }) => patients.length === 0)) return 'none';
  if (source === 'synthetic' || marked === 'all') return 'synthetic';
  return marked === 'some' ? 'mixed' : source;
}
