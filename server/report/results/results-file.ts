import { array, looseObject as object, string, z } from 'zod';
import { matchingSchema } from '../../cases/matching/matching.ts';
import { metricIds } from '../../cases/metric-ids.ts';
import { scenarioInfoSchema } from '../../cases/scenario-info.ts';
import { badInput, parseInput } from '../../errors.ts';
import { jsonOrNothing } from '../../json.ts';
import { spendingSchema } from '../../models/spending.ts';
import { rubricSchema } from '../../scoring/rubric-shape.ts';
import {
  defaultProtocol,
  newRecord,
  protocolRecordSchema,
  type ProtocolRecord,
} from '../../study/protocol.ts';
import { checklistSchema, itemSchema, juryRatingSchema, modelSchema } from '../../study/record-schemas.ts';
import { methodsSchema } from './methods.ts';

export const RESULTS_FORMAT = { format: 'chartjury-results', version: 1 } as const;

export const resultsSchema = object({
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
  spending: spendingSchema.optional(),
  methods: methodsSchema.optional(),
  protocol: protocolRecordSchema.optional(),
  matching: matchingSchema.optional(),
});

/** What `run --json` prints and `run --out` saves, as far as it is read again. */
export type Results = z.infer<typeof resultsSchema>;

/** Results that were saved without one have the defaults, which nobody fixed before the run. */
export const protocolIn = ({ protocol }: { protocol?: ProtocolRecord }): ProtocolRecord =>
  protocol ?? newRecord(defaultProtocol([]), defaultProtocol([]), null);

const envelopeSchema = object({ format: z.literal(RESULTS_FORMAT.format), version: z.int() });

/** The parts of a results file that `schema` asks for. */
export function resultsIn<T>(schema: z.ZodType<T>, json: unknown, fileName: string): T {
  const remedy = 'Give a file that "chartjury run" saved with --out or printed with --json.';
  const envelope = envelopeSchema.safeParse(json).data;
  if (!envelope) throw badInput(`${fileName} is not a whole results file.`, remedy);
  if (envelope.version > RESULTS_FORMAT.version)
    throw badInput(`${fileName} was saved by a newer Chartjury.`, 'Upgrade Chartjury.');
  return parseInput(schema, envelope, fileName, remedy);
}

export const parseResults = (text: string, fileName: string): Results =>
  resultsIn(resultsSchema, jsonOrNothing(text), fileName);
