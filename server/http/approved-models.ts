import { z } from 'zod';
import type { Case } from '../cases/case.ts';
import { requireApproved } from '../models/approval.ts';
import { createMeter, type Meter } from '../models/meter.ts';
import { noSpending } from '../models/spending.ts';
import { jurorFor } from '../scoring/jury.ts';
import type { Rubric } from '../scoring/rubric.ts';
import type { Session } from '../smart/sign-in.ts';
import { estimateCost, requirePriced, type CostEstimate } from '../study/cost/estimate.ts';
import { recordSent } from '../study/ledger.ts';
import { requireOpen } from '../study/lifetime.ts';
import { callsLeft } from '../study/cost/planned-calls.ts';
import { finishedOf } from '../study/run/run.ts';
import type { Study } from '../study/study.ts';
import type { Services } from './services.ts';

/** The only way from a browser's model ids to something that can send text. */
export function approvedModels(
  { catalog }: Services,
  session: Session,
  ids: { models: string[]; jurors: string[]; rubric: Rubric },
  meter?: Meter,
) {
  const candidates = ids.models.map((id) => catalog.candidate(id, meter));
  const jurors = ids.jurors.map((id) => jurorFor(id, catalog, ids.rubric, meter));
  requireApproved([...candidates, ...jurors], session.ehr.providers);
  return { candidates, jurors };
}

/** A study's own models, with each call entered in its ledger and held to its budget. */
export function meteredModels(services: Services, session: Session, study: Study, candidates = study.models) {
  const [models, jurors] = [candidates.map(({ id }) => id), study.jurors.map(({ id }) => id)];
  const meter = createMeter((study.spending ??= noSpending()), (host, bytes) =>
    recordSent(study.ledger, host, bytes),
  );
  return approvedModels(services, session, { models, jurors, rubric: study.rubric }, meter);
}

/** Of what these cases still lack. */
export function costLeft({ catalog }: Services, study: Study, cases: Case[]): Promise<CostEstimate> {
  requireOpen(study);
  const [candidates, jurors] = [study.models.map(catalog.priced), study.jurors.map(catalog.priced)];
  return estimateCost(callsLeft({ cases, candidates, jurors, rubric: study.rubric }, finishedOf(study)));
}

/** US dollars, for the whole study. Undefined keeps the budget that the study has, and null lifts it. */
export const budget = z.number().nonnegative().nullish();

export function setBudget(study: Study, asked: z.infer<typeof budget>, estimate: CostEstimate): void {
  const spending = (study.spending ??= noSpending());
  const wanted = asked === undefined ? spending.budget : asked;
  requirePriced(estimate, wanted);
  spending.budget = wanted;
}
