import { z } from 'zod';
import { unique, withId } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { evidenceOf } from '../../scoring/evidence.ts';
import { HARM_ANCHORS, HARM_QUESTION } from '../../scoring/harm.ts';
import type { Session } from '../../smart/sign-in.ts';
import { answerSchema, notesSchema } from '../../study/answer.ts';
import { latestAnswer, recordAnswer, recordNotes } from '../../study/rating/answers.ts';
import { assignScreen, openSheets } from '../../study/rating/assignment.ts';
import { requireOpen } from '../../study/lifetime.ts';
import { shownOutput } from '../../study/records.ts';
import { takeBackScreen } from '../../study/rating/seats.ts';
import { fewestOutputsForBlindLead } from '../../study/rating/sheets.ts';
import type { Rater, Screen, Study } from '../../study/study.ts';
import { canSeeCase, isKnownDenied, requireCase } from '../chart-access.ts';
import { route } from '../route.ts';

// Everything that an invited rater's browser learns of a study is in this file.

/** The screen being rated and the two after it, so that a short loss of the network goes unnoticed. */
const HELD_AT_ONCE = 3;

/** More than fills any batch. */
const MOST_COUNTED = 100;

/** The rater's unfinished screens that this sign-in may see, topped up from the study's open sheets. */
async function queueFor(study: Study, rater: Rater, session: Session, now: number) {
  const caseOf = (sheet: number) => withId(study.cases, study.sheets[sheet]!.case)!;
  const isBlindLead = study.lead === session.person && rater.unblindedAt === null;
  const fewestOutputs = isBlindLead ? fewestOutputsForBlindLead(study) : 1;
  const staysBlind = (sheet: number): boolean => study.sheets[sheet]!.items.length >= fewestOutputs;
  const isAllowed = (sheet: number): boolean =>
    staysBlind(sheet) && !isKnownDenied(session, study, caseOf(sheet), now);
  const unfinished = (): Screen[] =>
    rater.screens.filter((s) => !latestAnswer(s)?.done && isAllowed(s.sheet));
  const canSee = ({ sheet }: Screen): Promise<boolean> => canSeeCase(session, study, caseOf(sheet), now);

  await Promise.all(unfinished().map(canSee));
  // The seat is taken before the EHR is asked, so raters who come at one moment cannot overfill a sheet.
  while (unfinished().length < HELD_AT_ONCE) {
    const screen = assignScreen(study, rater, now, isAllowed);
    if (!screen) break;
    if (await canSee(screen)) continue;
    takeBackScreen(study, rater, screen);
    if (session.access === 'user') rater.denied = unique([...rater.denied, ...caseOf(screen.sheet).patients]);
  }
  const queue = unfinished();
  for (const screen of queue) screen.offeredAt = now;
  // `left` can be too high: the EHR is not asked about a chart, which it would log, just to count it.
  const counts = { left: queue.length, withheld: 0 };
  for (const { sheet } of openSheets(study, rater, now)) {
    if (staysBlind(sheet)) counts[isAllowed(sheet) ? 'left' : 'withheld'] += 1;
    if (counts.left === MOST_COUNTED) break;
  }
  return { queue: queue.map(({ id }) => id), ...counts };
}

export const rateRoutes = {
  myRatings: route('rater', {}, (_, { session, study, rater }) => ({
    rater: rater.code,
    leads: study.lead === session.person,
    isUnblinded: rater.unblindedAt !== null,
    isDemonstration: study.models.every(({ isLlm }) => !isLlm),
    hasPractised: rater.hasPractised,
    isReady: study.sheets.length > 0 || study.phase === 'rating',
    // Sent, because importing the harm scale would put the statistics on a rater's first page.
    rubric: { ...study.rubric, harm: { question: HARM_QUESTION, anchors: HARM_ANCHORS } },
    answers: rater.screens.flatMap((screen) => latestAnswer(screen) ?? []),
  })),

  nextScreens: route('rater', {}, (_, { services, session, study, rater }) => {
    requireOpen(study);
    return queueFor(study, rater, session, services.studies.now());
  }),

  screen: route('rater', { screen: z.string() }, async (request, { services, session, study, rater }) => {
    const screen = rater.screens.find(({ id }) => id === request.screen);
    if (!screen) throw new UserError('not-found', 'This screen is not one of yours.', 'Reload the page.');
    const shown = withId(study.cases, study.sheets[screen.sheet]!.case)!;
    await requireCase(session, study, shown, services.studies.now());
    const evidence = evidenceOf(shown);
    return {
      id: screen.id,
      title: [...study.scenarios, ...(study.benchmarks ?? [])].find(({ id }) => id === shown.scenario)!.title,
      patients: shown.patients,
      evidence,
      outputs: screen.order.map((item) => {
        const { output, ...before } = shownOutput(withId(study.items, item)!, study.models, evidence);
        return { item, text: output, ...before };
      }),
      checklist: study.caseChecklists?.[shown.id]?.criteria.map(({ text }) => text) ?? [],
      notes: screen.notes ?? null,
    };
  }),

  /** Also after the study's end time, so that a tab that was offline loses nothing. */
  saveAnswers: route(
    'rater',
    { answers: z.array(answerSchema), notes: z.array(notesSchema).default([]) },
    ({ answers, notes }, { study, rater }) => {
      const refused = answers.filter((answer) => recordAnswer(study, rater, answer) === 'foreign');
      if (study.phase !== 'expired') for (const each of notes) recordNotes(rater, each);
      return { refused: refused.map(({ screen }) => screen) };
    },
  ),

  practised: route('rater', {}, (_, { rater }) => {
    rater.hasPractised = true;
  }),
};
