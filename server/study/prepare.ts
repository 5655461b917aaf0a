import { buildCases } from '../cases/build.ts';
import { patientCode } from '../cases/case.ts';
import type { Scenario } from '../cases/scenario.ts';
import type { Chart } from '../chart/draft.ts';
import { smallestContext, type ModelInfo } from '../models/candidate.ts';
import { randomId, randomSecret } from '../random.ts';
import { defaultRubric } from '../scoring/rubric.ts';
import type { Study } from './study.ts';

export interface StudyPlan {
  iss: string;
  lead: string;
  charts: Chart[];
  scenarios: Scenario[];
  models: ModelInfo[];
  jurors: ModelInfo[];
  perPatient: number;
  seed: number;
  hours: number;
}

const HOUR = 3_600_000;

/** A candidate or juror also has functions; a study holds data only. */
const describe = ({ id, isLlm, host, contextTokens, settings }: ModelInfo): ModelInfo => ({
  id,
  isLlm,
  host,
  contextTokens,
  settings,
});

/** Builds the cases. Nothing is sent to a model until the lead has reviewed them. */
export function prepareStudy(plan: StudyPlan, now: number): Study {
  const { iss, lead, scenarios, perPatient, seed } = plan;
  const patients = plan.charts.map(({ patient, ...chart }, index) => ({
    ...chart,
    code: patientCode(index),
    id: patient.replace('Patient/', ''),
  }));
  const contextTokens = smallestContext([...plan.models, ...plan.jurors]);
  const { cases, skipped } = buildCases({ charts: patients, scenarios, perPatient, seed, contextTokens });
  return {
    id: randomId('s'),
    iss,
    lead,
    createdAt: now,
    endsAt: now + plan.hours * HOUR,
    phase: 'review',
    stopped: null,
    perPatient,
    seed,
    scenarios: scenarios.map(({ id, title, needs }) => ({ id, title, needs })),
    models: plan.models.map(describe),
    jurors: plan.jurors.map(describe),
    rubric: defaultRubric,
    patients,
    cases,
    skipped,
    items: [],
    juryRatings: [],
    sheets: [],
    raters: [],
    invitation: randomSecret(),
  };
}
