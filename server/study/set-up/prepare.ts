import { HOUR } from '../../chart/time.ts';
import { infoOfModel } from '../../models/candidate.ts';
import { randomSecret } from '../../random.ts';
import { emptyLedger } from '../ledger.ts';
import { newInvitation } from '../lifetime.ts';
import { studyIdFor } from '../rating/raters.ts';
import type { Study } from '../study.ts';

export interface StudyPlan extends Pick<
  Study,
  | 'iss'
  | 'lead'
  | 'scenarios'
  | 'models'
  | 'jurors'
  | 'perPatient'
  | 'seed'
  | 'ratersPerItem'
  | 'margin'
  | 'probes'
  | 'checklists'
  | 'subgroups'
  | 'rubric'
> {
  hours: number;
}

/** A study with no patients yet. */
export function prepareStudy(plan: StudyPlan, now: number): Study {
  const { iss, lead, scenarios, perPatient, seed, ratersPerItem, margin, probes, checklists, rubric } = plan;
  const secret = randomSecret();
  const endsAt = now + plan.hours * HOUR;
  return {
    id: studyIdFor(secret),
    secret,
    iss,
    lead,
    createdAt: now,
    openedAt: now,
    endsAt,
    phase: 'review',
    stopped: null,
    perPatient,
    seed,
    scenarios,
    models: plan.models.map(infoOfModel),
    jurors: plan.jurors.map(infoOfModel),
    rubric,
    ratersPerItem,
    margin,
    probes,
    checklists,
    ...(plan.subgroups && { subgroups: true }),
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
    saves: 0,
    resolutions: {},
    invitation: newInvitation(endsAt, now),
  };
}
