import { createHash } from 'node:crypto';
import { chunk } from 'es-toolkit';
import { allParts, imagesIn, type Case } from '../../cases/case.ts';
import { unique } from '../../collections.ts';
import { unaskedNotice } from '../../models/vision.ts';
import { pacer } from '../../pacer.ts';
import { LEVELS } from '../../scoring/checklist/checklist.ts';
import { matchingOf } from '../set-up/exam.ts';
import { needsChecklist, unscoredNotice, withChecklists } from '../run/further.ts';
import { imagesUnderReview } from '../image-approval.ts';
import { addOutbound, type Outbound } from './outbound.ts';
import { plannedCalls } from '../run/plan.ts';
import type { Study } from '../study.ts';

const CASES_A_STEP = 20;

/** What waits to be sent; with nothing waiting, what was. */
export const casesUnderReview = ({ pending, cases, checklists }: Study): Case[] =>
  pending.length > 0 ? withChecklists(pending, checklists) : cases;

export const casesAfterRun = ({ pending, cases, checklists }: Study): Case[] =>
  cases.concat(withChecklists(pending, checklists));

/** Changes whenever the waiting cases do, even where their number stays. */
export const batchOf = ({ pending }: Study): string =>
  createHash('sha256')
    .update(pending.map(({ id }) => id).join())
    .digest('hex');

/** Sizing a case writes out its prompts, which is slow. */
async function hostsFor({ models: candidates, jurors, rubric }: Study, all: Case[]): Promise<Outbound[]> {
  const pause = pacer();
  const hosts = new Map<string, Outbound>();
  for (const cases of chunk(all, CASES_A_STEP)) {
    addOutbound(hosts, { cases, candidates, jurors, rubric });
    await pause();
  }
  return [...hosts.values()];
}

/** What the lead checks before anything is sent: counts and reasons, no chart text. */
export async function reviewOf(study: Study) {
  const cases = casesUnderReview(study);
  return {
    isReading: study.phase === 'reading',
    pending: study.pending.length,
    batch: batchOf(study),
    /** The decision on each chart image that has not been sent. */
    images: imagesUnderReview(study).map(({ decision }) => decision),
    hasImages: cases.some((each) => imagesIn(allParts(each)).length > 0),
    twins: cases.filter(({ twinOf }) => twinOf).length,
    patients: unique(cases.flatMap(({ patients }) => patients)).length,
    scenarios: [...study.scenarios, ...(study.benchmarks ?? [])].map(({ id, title }) => ({
      id,
      title,
      /** What gives a case, and so what `skipped` counts. */
      unit: study.scenarios.some((each) => each.id === id) ? 'patient' : 'row',
      cases: cases.filter(({ scenario }) => scenario === id).length,
      skipped: study.skipped[id] ?? {},
    })),
    checklists: {
      cases: cases.filter(needsChecklist).length,
      calls: plannedCalls(cases, study.models, study.jurors).checklistCalls,
      criteria: LEVELS.criteria,
      author: study.jurors.find(({ isLlm }) => isLlm)?.id,
    },
    notices: [unaskedNotice(cases, study.models), unscoredNotice(cases, study.jurors)].filter(
      (each) => each !== null,
    ),
    exam: study.exam
      ? {
          study: study.id,
          title: study.exam.title,
          matches: study.exam.matches.length,
          ...matchingOf(study)!,
        }
      : null,
    cohort: study.cohort,
    ledger: study.ledger,
    // Last, so that every count is of one moment.
    hosts: await hostsFor(study, cases),
  };
}
