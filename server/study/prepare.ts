import type { ModelInfo } from '../models/candidate.ts';
import { randomId, randomSecret } from '../random.ts';
import { defaultRubric } from '../scoring/rubric.ts';
import { emptyLedger } from './ledger.ts';
import type { Study } from './study.ts';

export interface StudyPlan extends Pick<
  Study,
  'iss' | 'lead' | 'scenarios' | 'models' | 'jurors' | 'perPatient' | 'seed'
> {
  hours: number;
}

export const HOUR = 3_600_000;

/** A candidate or juror also has functions; a study holds data only. */
const describe = ({ id, isLlm, host, contextTokens, settings }: ModelInfo): ModelInfo => ({
  id,
  isLlm,
  host,
  contextTokens,
  settings,
});

/** A study with no patients yet. */
export function prepareStudy(plan: StudyPlan, now: number): Study {
  const { iss, lead, scenarios, perPatient, seed } = plan;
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
    scenarios,
    models: plan.models.map(describe),
    jurors: plan.jurors.map(describe),
    rubric: defaultRubric,
    cohort: { offered: 1, size: 1 },
    ledger: emptyLedger(),
    patients: [],
    skipped: {},
    pending: [],
    cases: [],
    items: [],
    juryRatings: [],
    sheets: [],
    raters: [],
    invitation: randomSecret(),
  };
}
