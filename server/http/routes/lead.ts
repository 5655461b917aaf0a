import { z } from 'zod';
import { promptText } from '../../cases/case.ts';
import { UserError } from '../../errors.ts';
import { scoresheetOf } from '../../report/study-scoresheet.ts';
import { jurorPromptText } from '../../study/outbound.ts';
import { progressOf } from '../../study/progress.ts';
import { joinAsRater } from '../../study/rating.ts';
import { reviewOf } from '../../study/review.ts';
import { needsJury, requireWithinLimit } from '../../study/run.ts';
import { approvedModels } from '../approved-models.ts';
import { requireCase } from '../chart-access.ts';
import { route } from '../route.ts';

const idsOf = (models: { id: string }[]): string[] => models.map(({ id }) => id);

export const leadRoutes = {
  study: route('lead', {}, (_, { services, study }) => ({
    id: study.id,
    phase: study.phase,
    endsAt: study.endsAt,
    stopped: study.stopped,
    settings: {
      scenarios: idsOf(study.scenarios),
      models: idsOf(study.models),
      jurors: idsOf(study.jurors),
      perPatient: study.perPatient,
      seed: study.seed,
      hours: (study.endsAt - study.createdAt) / 3_600_000,
    },
    progress: progressOf(study),
    screens: study.sheets.length,
    invitationUrl: `${services.appUrl}/launch.html#invite=${study.invitation}`,
  })),

  review: route('lead', {}, (_, { study }) => reviewOf(study)),

  casePreview: route(
    'lead',
    { scenario: z.string(), position: z.int().min(0) },
    async ({ scenario, position }, { services, session, study }) => {
      const shown = study.cases.filter((each) => each.scenario === scenario)[position];
      if (!shown) throw new UserError('not-found', 'There is no such case.', 'Choose another.');
      await requireCase(session, study, shown, services.studies.now());
      const goesToJury = needsJury(shown) && study.jurors.some(({ isLlm }) => isLlm);
      return {
        patients: shown.patients,
        omitted: shown.omitted,
        prompt: promptText(shown),
        jurorPrompt: goesToJury ? jurorPromptText(shown, study.rubric) : null,
        reference: shown.reference.text,
      };
    },
  ),

  startRun: route('lead', {}, (_, { services, session, study }) => {
    if (study.phase !== 'review') return;
    if (study.cases.length === 0) {
      throw new UserError(
        'conflict',
        'This study has no cases.',
        'Choose other scenarios or another patient.',
      );
    }
    const ids = { models: idsOf(study.models), jurors: idsOf(study.jurors) };
    const { candidates, jurors } = approvedModels(services, session, ids);
    requireWithinLimit({ ...study, candidates, jurors });
    joinAsRater(study, session.person);
    services.studies.run(study, candidates, jurors).catch(services.reportFault);
  }),

  cancelRun: route('lead', {}, (_, { services, study }) => services.studies.cancelRun(study.id)),

  scoresheet: route('lead', {}, (_, { study }) => scoresheetOf(study)),

  endStudy: route('lead', {}, (_, { services, study }) => services.studies.end(study.id)),
};
