import { groupBy } from '../collections.ts';
import { hasAnswer } from './records.ts';
import { needsJury, plannedCalls } from './run.ts';
import type { Study } from './study.ts';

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

/** Counts only, so a lead who will rate can watch the run and stay blind. */
export function progressOf({ cases, models, jurors, items, juryRatings }: Study) {
  const planned = plannedCalls(cases, models, jurors);
  const judged = new Set(cases.filter(needsJury).map(({ id }) => id));
  const unanswered = items.filter((item) => judged.has(item.case) && !hasAnswer(item)).length;
  return {
    answers: tally(
      items.map(({ model, failure }) => ({ by: model, failure })),
      planned.answers,
    ),
    verdicts: tally(
      juryRatings.map(({ rater, failure }) => ({ by: rater, failure })),
      planned.verdicts - unanswered * jurors.length,
    ),
  };
}
