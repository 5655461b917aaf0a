import { omit } from 'es-toolkit';
import { HOUR } from '../chart/time.ts';
import { UserError } from '../errors.ts';
import { randomSecret } from '../random.ts';
import type { Rubric } from '../scoring/rubric.ts';
import type { CohortFigures, Study } from './study.ts';
import { subgroupsOf } from './subgroups.ts';
import { syntheticShare } from './synthetic-share.ts';

export const MOST_HOURS = 168;
export const SCORES_KEPT_FOR = 7 * 24 * HOUR;
const LONGEST_INVITATION = 72 * HOUR;

export const newInvitation = (endsAt: number, now: number, secret = randomSecret()): Study['invitation'] => ({
  secret,
  expiresAt: Math.min(endsAt, now + LONGEST_INVITATION),
});

/** An uploaded judge prompt may quote a chart as its example, so it is not kept with the scores. */
export const withoutJudgePrompt = (rubric: Rubric): Rubric => omit(rubric, ['template']);

export const cohortFiguresOf = (study: Study): CohortFigures =>
  study.cohortFigures ?? {
    subgroups: subgroupsOf({ ...study, charts: study.patients }),
    synthetic: syntheticShare(study.patients, study.cases),
  };

/** Leaves numbers under codes and random ids, for the lead to collect. */
export function expire(study: Study): void {
  study.cohortFigures = cohortFiguresOf(study);
  study.phase = 'expired';
  study.invitation = null;
  study.patients = [];
  study.pending = [];
  delete study.rejectedCases;
  delete study.heldBack;
  delete study.imageDecisions;
  if (study.exam) {
    study.exam.items = study.exam.items.map((item) => ({ ...item, stem: '', options: [] }));
    for (const match of study.exam.matches) match.evidence = [];
  }
  study.rubric = withoutJudgePrompt(study.rubric);
  for (const each of study.cases) {
    Object.assign(each, { turns: [], reference: { type: 'text', text: '', keyFacts: [] } });
    delete each.probe?.lookFor;
  }
  for (const item of study.items) {
    item.replies = [];
    delete item.trace;
  }
  const further = study.items.flatMap(({ furtherRatings = [] }) => furtherRatings);
  for (const rating of [...study.juryRatings, ...further]) delete rating.explanations;
  for (const list of Object.values(study.caseChecklists ?? {})) {
    const criteria = list.criteria.map(({ points }) => ({ text: '', points }));
    Object.assign(list, { scenarios: [], perspectives: [], criteria });
  }
  for (const screen of study.raters.flatMap(({ screens }) => screens)) delete screen.notes;
  for (const resolution of Object.values(study.resolutions)) resolution.note = '';
}

export function requireOpen({ phase }: Study): void {
  if (phase !== 'expired') return;
  throw new UserError(
    'conflict',
    'This study has reached its end time, and its charts and outputs are erased.',
    'Its lead can still collect the scores, or open its study file to carry on.',
  );
}

export function requireIdle(study: Study): void {
  requireOpen(study);
  if (study.audit?.isRunning)
    throw new UserError(
      'conflict',
      'The jury audit is still running.',
      'Wait for it, or cancel it on Results.',
    );
  if (study.phase !== 'reading' && study.phase !== 'running') return;
  throw new UserError('conflict', `The study is still ${study.phase}.`, 'Wait until it has finished.');
}
