import { z } from 'zod';
import { promptText } from '../../cases/case.ts';
import type { Exam } from '../../cases/matching/exam.ts';
import { EXAM_ON_CHARTS, SAMPLE } from '../../cases/matching/ids.ts';
import { examFrom, loadExam } from '../../cases/matching/read-exam.ts';
import { withId } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { rejectMatch, restoreMatch } from '../../study/set-up/exam.ts';
import { requireIdle, requireOpen } from '../../study/lifetime.ts';
import type { Study } from '../../study/study.ts';
import { requireCase } from '../chart-access.ts';
import { route } from '../route.ts';

/** `kept` is the exam of the study that a new one replaces. A browser never names a path. */
export const examChoice = z.union([
  z.enum([SAMPLE, 'kept']),
  z.object({ name: z.string().max(1000), text: z.string() }),
]);

export async function chosenExam(
  choice: z.infer<typeof examChoice>,
  replaced: Study | undefined,
): Promise<Exam> {
  if (choice === SAMPLE) return loadExam(SAMPLE);
  if (choice !== 'kept') return examFrom(choice);
  if (replaced?.exam && replaced.phase !== 'expired') return replaced.exam;
  throw new UserError('not-found', 'The server no longer holds this exam.', 'Choose its file again.');
}

export const examRoutes = {
  /** The evidence quotes the chart, so it takes the same access as the case. */
  examMatch: route(
    'lead',
    { position: z.int().min(0) },
    async ({ position }, { services, session, study }) => {
      requireOpen(study);
      const match = study.exam?.matches[position];
      if (!match) throw new UserError('not-found', 'There is no such match.', 'Choose another.');
      const { id, item, patient, evidence } = match;
      await requireCase(
        session,
        study,
        { patients: [patient], scenario: EXAM_ON_CHARTS },
        services.studies.now(),
      );
      const places = { waiting: study.pending, sent: study.cases, rejected: study.rejectedCases ?? [] };
      const state = (['waiting', 'sent', 'rejected'] as const).find((each) => withId(places[each], id));
      const { stem, options, right } = study.exam!.items[item]!;
      return {
        id,
        patient,
        evidence,
        item: { number: item + 1, stem, options, right },
        state: state ?? ('left out' as const),
        prompt: state ? promptText(withId(places[state], id)!) : null,
      };
    },
  ),

  judgeMatch: route(
    'lead',
    { match: z.string(), isRejected: z.boolean() },
    ({ match, isRejected }, { study }) => {
      requireIdle(study);
      (isRejected ? rejectMatch : restoreMatch)(study, match);
    },
  ),
};
