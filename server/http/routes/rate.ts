import { z } from 'zod';
import { UserError } from '../../errors.ts';
import { evidenceOf } from '../../scoring/evidence.ts';
import { answerSchema } from '../../study/answer.ts';
import { assignSheet, recordAnswer } from '../../study/rating.ts';
import { outputOf } from '../../study/records.ts';
import { canSeeCase, requireCase } from '../chart-access.ts';
import { route } from '../route.ts';

// Everything that an invited rater's browser learns of a study is in this file.
export const rateRoutes = {
  myScreens: route('rater', {}, async (_, { services, session, study, rater }) => {
    const screens = [];
    for (const [index, sheet] of study.sheets.entries()) {
      const shown = study.cases.find(({ id }) => id === sheet.case)!;
      if (!(await canSeeCase(session, study, shown, services.studies.now()))) continue;
      screens.push(rater.screens.find((given) => given.sheet === index) ?? assignSheet(study, rater, index));
    }
    return {
      rater: rater.code,
      leads: study.lead === session.person,
      ready: study.phase === 'rating' || study.sheets.length > 0,
      rubric: study.rubric,
      withheld: study.sheets.length - screens.length,
      screens: screens.map(({ id, answer }) => ({ id, answer })),
    };
  }),

  screen: route('rater', { screen: z.string() }, async (request, { services, session, study, rater }) => {
    const screen = rater.screens.find(({ id }) => id === request.screen);
    if (!screen) throw new UserError('not-found', 'This screen is not one of yours.', 'Reload the page.');
    const shown = study.cases.find(({ id }) => id === study.sheets[screen.sheet]!.case)!;
    await requireCase(session, study, shown, services.studies.now());
    return {
      id: screen.id,
      title: study.scenarios.find(({ id }) => id === shown.scenario)!.title,
      patients: shown.patients,
      evidence: evidenceOf(shown),
      outputs: screen.order.map((item) => ({
        item,
        text: outputOf(study.items.find(({ id }) => id === item)!),
      })),
    };
  }),

  saveAnswers: route('rater', { answers: z.array(answerSchema) }, ({ answers }, { study, rater }) => {
    for (const answer of answers) recordAnswer(study, rater, answer);
  }),
};
