import { z } from 'zod';
import { metricIds } from '../cases/metric-ids.ts';
import { scenarioInfoSchema } from '../cases/scenario-info.ts';
import { parseInput, UserError } from '../errors.ts';
import { jsonOrNothing } from '../json.ts';
import { rubricSchema } from '../scoring/rubric-schema.ts';
import { checklistSchema, itemSchema, juryRatingSchema, modelSchema } from '../study/record-schemas.ts';

export const RESULTS_FORMAT = { format: 'chartjury-results', version: 1 } as const;

const { looseObject: object, string, array } = z;

const resultsSchema = object({
  /** An ISO instant. */
  createdAt: string(),
  models: array(modelSchema),
  jurors: array(modelSchema),
  scenarios: array(scenarioInfoSchema.extend({ rubric: rubricSchema })),
  cases: array(
    object({
      id: string(),
      scenario: string(),
      patients: array(string()),
      metrics: array(z.enum(metricIds)),
      purpose: z.enum(['main', 'practice', 'probe']),
      /** Equal for two cases that ask the same and are scored alike. */
      fingerprint: string(),
    }),
  ),
  items: array(
    itemSchema
      .omit({ replies: true })
      .extend({ output: string(), earlierReplies: array(string()).optional() }),
  ),
  ratings: array(juryRatingSchema),
  checklists: z.record(string(), checklistSchema),
  stopped: string().nullable(),
});

/** What `run --json` prints and `run --out` saves, as far as it is read again. */
export type Results = z.infer<typeof resultsSchema>;

const envelopeSchema = object({ format: z.literal(RESULTS_FORMAT.format), version: z.int() });

export function parseResults(text: string, fileName: string): Results {
  const remedy = 'Give a file that "chartjury run" saved with --out or printed with --json.';
  const envelope = envelopeSchema.safeParse(jsonOrNothing(text)).data;
  if (!envelope) throw new UserError('bad-input', `${fileName} is not a whole results file.`, remedy);
  if (envelope.version > RESULTS_FORMAT.version)
    throw new UserError('bad-input', `${fileName} was saved by a newer Chartjury.`, 'Upgrade Chartjury.');
  return parseInput(resultsSchema, envelope, fileName, remedy);
}
