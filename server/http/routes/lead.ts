import { z } from 'zod';
import { HOUR } from '../../chart/time.ts';
import { UserError } from '../../errors.ts';
import { requireImagesDecided } from '../../study/image-approval.ts';
import { requireIdle, SCORES_KEPT_FOR } from '../../study/lifetime.ts';
import { previewOf } from '../../study/review/preview.ts';
import { progressOf } from '../../study/run/progress.ts';
import { joinAsRater } from '../../study/rating/raters.ts';
import { batchOf, casesAfterRun, casesUnderReview, reviewOf } from '../../study/review/review.ts';
import { requireWithinLimit } from '../../study/run/plan.ts';
import { budget, costLeft, meteredModels, setBudget } from '../approved-models.ts';
import { requireCase } from '../chart-access.ts';
import { route } from '../route.ts';

const idsOf = (models: { id: string }[]): string[] => models.map(({ id }) => id);

export const leadRoutes = {
  study: route('lead', {}, (_, { services, study, rater }) => ({
    id: study.id,
    phase: study.phase,
    openedAt: study.openedAt,
    endsAt: study.endsAt,
    scoresKeptUntil: study.endsAt + SCORES_KEPT_FOR,
    isUnblinded: typeof rater?.unblindedAt === 'number',
    stopped: study.stopped,
    secondsToShutdown: services.admission.secondsLeft,
    settings: {
      scenarios: idsOf(study.scenarios),
      ...(study.benchmarks && { benchmarks: idsOf(study.benchmarks) }),
      models: idsOf(study.models),
      jurors: idsOf(study.jurors),
      perPatient: study.perPatient,
      seed: study.seed,
      hours: (study.endsAt - study.openedAt) / HOUR,
      probes: study.probes,
      checklists: study.checklists,
      ...(study.subgroups && { subgroups: true }),
      margin: study.margin,
      ratersPerItem: study.ratersPerItem,
    },
    rubric: study.rubric,
    patients: study.patients.length,
    sample: study.cohort.size,
    pending: study.pending.length,
    progress: progressOf(study),
    spending: study.spending ?? null,
    runs: study.runs ?? 0,
    screens: study.sheets.length,
    invitation: study.invitation && {
      url: `${services.appUrl}/launch.html#invite=${study.invitation.secret}`,
      expiresAt: study.invitation.expiresAt,
    },
  })),

  review: route('lead', {}, async (_, { services, study }) => {
    const isReady = study.pending.length > 0 && study.phase !== 'reading';
    const [review, cost] = await Promise.all([
      reviewOf(study),
      isReady ? costLeft(services, study, casesUnderReview(study)) : null,
    ]);
    return { ...review, cost };
  }),

  casePreview: route(
    'lead',
    { scenario: z.string(), position: z.int().min(0) },
    async ({ scenario, position }, { services, session, study, signal }) => {
      const shown = casesUnderReview(study).filter((each) => each.scenario === scenario)[position];
      if (!shown) throw new UserError('not-found', 'There is no such case.', 'Choose another.');
      await requireCase(session, study, shown, services.studies.now());
      return previewOf(study, shown, signal);
    },
  ),

  leaveOutCase: route('lead', { case: z.string() }, (request, { study }) => {
    const kept = study.pending.filter(({ id, twinOf }) => id !== request.case && twinOf !== request.case);
    study.ledger.excludedCases += study.pending.length - kept.length;
    study.pending = kept;
  }),

  /** `batch` is from the lead's review, so that no case added since then is sent unseen. */
  startRun: route('lead', { batch: z.string(), budget }, async (request, { services, session, study }) => {
    const estimate = await costLeft(services, study, casesUnderReview(study));
    requireIdle(study);
    if (study.pending.length === 0 || request.batch !== batchOf(study)) {
      throw new UserError('conflict', 'The cases have changed since you reviewed them.', 'Reload the page.');
    }
    requireImagesDecided(study);
    const { candidates, jurors } = meteredModels(services, session, study);
    requireWithinLimit({ ...study, cases: casesAfterRun(study), candidates, jurors });
    setBudget(study, request.budget, estimate);
    joinAsRater(study, session.person);
    void services.studies.run(study, candidates, jurors);
  }),

  retryCost: route('lead', {}, (_, { services, study }) => costLeft(services, study, study.cases)),

  /** Only for cases that were reviewed and run before. */
  retryRun: route('lead', { budget }, async (request, { services, session, study }) => {
    const estimate = await costLeft(services, study, study.cases);
    requireIdle(study);
    if (study.cases.length === 0)
      throw new UserError('conflict', 'This study has not been run.', 'Review its cases, and run them.');
    const { candidates, jurors } = meteredModels(services, session, study);
    setBudget(study, request.budget, estimate);
    void services.studies.retry(study, candidates, jurors);
  }),

  cancel: route('lead', {}, (_, { services, study }) => services.studies.cancel(study.id)),

  endStudy: route('lead', {}, (_, { services, study }) => services.studies.end(study.id)),
};
