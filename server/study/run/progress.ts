import { groupBy, sum } from '../../collections.ts';
import { MOST_CHECKLIST_CALLS } from '../../scoring/checklist/checklist.ts';
import { furtherOutcomes, jurorsOn, llmsAmong } from './further.ts';
import { hasAnswer } from '../records.ts';
import { plannedCalls, verdictsPerItem } from './plan.ts';
import type { Study } from '../study.ts';

function tally(calls: { by: string; failure?: string }[], planned: number) {
  const failed = calls.filter(({ failure }) => failure !== undefined);
  const faults = [...groupBy(failed, ({ by, failure }) => `${by}: ${failure}`)];
  return {
    planned,
    done: calls.length,
    failed: failed.length,
    faults: faults.map(([cause, same]) => ({ cause, calls: same.length })),
  };
}

/** Counts and causes, with no output or score, so a lead who will rate can watch the run. */
export function progressOf({ cases, models, jurors, items, juryRatings, caseChecklists = {} }: Study) {
  const planned = plannedCalls(cases, models, jurors);
  const perItem = new Map(cases.map((each) => [each.id, verdictsPerItem(each, jurors)]));
  const checkers = new Map(cases.map((each) => [each.id, llmsAmong(jurorsOn(each, jurors)).length]));
  const neverAsked = [
    ...items.map((item) => {
      if (!hasAnswer(item)) return perItem.get(item.case)!;
      return caseChecklists[item.case]?.criteria.length === 0 ? checkers.get(item.case)! : 0;
    }),
    ...items.map(({ excusedVerdicts = 0 }) => excusedVerdicts),
    ...Object.values(caseChecklists).map(({ calls }) => MOST_CHECKLIST_CALLS - calls.length),
  ];
  return {
    answers: {
      ...tally(
        items.map(({ model, failure }) => ({ by: model, failure })),
        planned.answers,
      ),
      /** Among those done: cases with an image, which a text-only model is not asked. */
      notApplicable: items.filter(({ status }) => status === 'not-applicable').length || undefined,
    },
    /** Every call to a juror, those that write checklists included. */
    verdicts: tally(
      [...juryRatings, ...furtherOutcomes(items, caseChecklists)].map(({ rater, failure }) => ({
        by: rater,
        failure,
      })),
      planned.verdicts + planned.checklistCalls - sum(neverAsked),
    ),
  };
}
