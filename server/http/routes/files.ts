import { Readable } from 'node:stream';
import { z } from 'zod';
import { UserError } from '../../errors.ts';
import type { Methods } from '../../report/results/methods.ts';
import { outcomesOf } from '../../report/scoresheets/study-outcomes.ts';
import { signedAnswerSchema } from '../../study/answer.ts';
import { mergeAnswers, signedAnswers } from '../../study/rating/answers.ts';
import { combined } from '../../study/file/combine.ts';
import { studyFileOf, studyFromFile } from '../../study/file/file.ts';
import { requireIdle } from '../../study/lifetime.ts';
import { joinAsRater } from '../../study/rating/raters.ts';
import { askOfGrownCohort } from '../../study/set-up/enrol.ts';
import { requireCharts } from '../chart-access.ts';
import { route } from '../route.ts';
import type { Services } from '../services.ts';

function requireStudyFiles({ allowsStudyFiles }: Services): void {
  if (allowsStudyFiles) return;
  throw new UserError(
    'forbidden',
    'Study files are switched off on this server.',
    'Download the ratings instead.',
  );
}

function dataAt(iss: string, { sandboxUrl, isSandboxSynthetic }: Services): Methods['data'] {
  if (sandboxUrl === null || !iss.startsWith(`${sandboxUrl}/`)) return 'unknown';
  return isSandboxSynthetic ? 'synthetic' : 'sandbox';
}

/** The ways in which a study's content leaves the server for the lead's browser, and comes back. */
export const fileRoutes = {
  outcomes: route('lead', {}, (_, { services, study }) =>
    outcomesOf(study, services.taxonomy, dataAt(study.iss, services)),
  ),

  answers: route('lead', { since: z.int().default(0) }, ({ since }, { study }) => ({
    saves: study.saves,
    answers: signedAnswers(study, since),
    resolutions: Object.entries(study.resolutions).map(([item, { scores, harm }]) => ({
      item,
      scores,
      harm,
    })),
  })),

  mergeAnswers: route('lead', { answers: z.array(signedAnswerSchema) }, ({ answers }, { study }) =>
    mergeAnswers(study, answers),
  ),

  /** The browser encrypts it, so the passphrase never leaves the lead. It holds every chart: promise 4 applies. */
  saveStudy: route('lead', {}, async (_, { services, session, study, signal }) => {
    requireStudyFiles(services);
    requireIdle(study);
    const now = services.studies.now();
    const patients = [...study.patients];
    await requireCharts(session, study, patients, now, signal);
    const file = await studyFileOf(study);
    const addedMeanwhile = study.patients.slice(patients.length);
    await requireCharts(session, study, addedMeanwhile, now, signal);
    return Readable.from(file) as unknown;
  }),

  openStudy: route('signedIn', { file: z.unknown() }, async ({ file }, { services, session }) => {
    requireStudyFiles(services);
    const { studies } = services;
    const study = await studyFromFile(file, session.person, studies.now());
    if (study.iss !== session.ehr.iss) {
      throw new UserError(
        'forbidden',
        'This study’s patients are in another EHR.',
        'Sign in there, and open it again.',
      );
    }
    const live = studies.find(study.id);
    if (live && live.lead !== session.person) {
      throw new UserError('conflict', 'Someone else has this study open here.', 'Ask them to end it first.');
    }
    const sizes = new Map([live, study].map((copy) => [copy, copy?.patients.length]));
    const kept = live ? combined(live, study) : study;
    joinAsRater(kept, session.person);
    if (kept !== live) studies.add(kept);
    if (kept.patients.length !== sizes.get(kept)) await askOfGrownCohort(kept);
    return { study: study.id };
  }),
};
