import { z } from 'zod';
import type { ScenarioInfo } from '../cases/scenario-info.ts';
import {
  amended,
  defaultProtocol,
  newRecord,
  protocolSchema,
  requireKnownScenarios,
  sentenceSchema,
  type ProtocolRecord,
} from '../study/protocol.ts';
import { readYamlFile } from '../user-files.ts';

const fileSchema = protocolSchema
  .extend({ scores: protocolSchema.shape.scores.partial(), reason: sentenceSchema })
  .partial();

const REMEDY =
  'A protocol may have use, population, risk, scores (low, moderate, high), scenarios, severeHarm, missing, margin and reason: see docs/protocol.md.';

/**
 * Call it before any model is. With an `earlier` record, whatever the file changes is an amendment, and what it
 * leaves out stays as it was.
 */
export async function protocolForRun(
  file: string | undefined,
  plans: { scenarios: Pick<ScenarioInfo, 'id' | 'risk'>[] }[],
  earlier?: ProtocolRecord,
  now = Date.now(),
): Promise<ProtocolRecord> {
  const scenarios = plans.flatMap((plan) => plan.scenarios);
  const ids = scenarios.map(({ id }) => id);
  const { reason, ...written }: z.infer<typeof fileSchema> =
    file === undefined ? {} : await readYamlFile(file, fileSchema, REMEDY);
  const base = earlier?.current ?? defaultProtocol(scenarios.map(({ risk }) => risk));
  const chosen = { ...base, ...written, scores: { ...base.scores, ...written.scores } };
  if (written.scenarios && ids.length > 0) requireKnownScenarios(chosen, ids);
  return earlier
    ? amended(earlier, chosen, now, reason || 'No reason was given.')
    : newRecord(base, chosen, now);
}
