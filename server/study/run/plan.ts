import type { Case } from '../../cases/case.ts';
import { sum } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import type { Candidate, ModelInfo } from '../../models/candidate.ts';
import { MOST_CHECKLIST_CALLS } from '../../scoring/checklist/checklist.ts';
import type { Juror } from '../../scoring/juror.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import { mostAnswerCalls } from './answer-calls.ts';
import { furtherCalls, jurorsOn, llmsAmong, needsChecklist } from './further.ts';

const MAX_CALLS = 500_000;

/** A run as plain data, which is enough to preview it. */
export interface RunOutline {
  cases: Case[];
  candidates: ModelInfo[];
  jurors: ModelInfo[];
  rubric: Rubric;
}

export interface RunPlan extends RunOutline {
  candidates: Candidate[];
  jurors: Juror[];
}

export const needsJury = (evaluationCase: Case): boolean => evaluationCase.metrics.includes('jury_score');

/** For one item that has an answer. */
export function verdictsPerItem(evaluationCase: Case, jurors: ModelInfo[]): number {
  const sitting = jurorsOn(evaluationCase, jurors);
  return (
    (needsJury(evaluationCase) ? sitting.length : 0) +
    furtherCalls(evaluationCase) * llmsAmong(sitting).length
  );
}

/** Upper bounds: an item without an answer goes to no juror, and a checklist can be full early. */
export const plannedCalls = (
  cases: Case[],
  candidates: ModelInfo[],
  jurors: ModelInfo[],
): { answers: number; verdicts: number; checklistCalls: number } => ({
  answers: cases.length * candidates.length,
  verdicts: candidates.length * sum(cases.map((each) => verdictsPerItem(each, jurors))),
  checklistCalls:
    cases.filter((each) => needsChecklist(each) && llmsAmong(jurorsOn(each, jurors)).length > 0).length *
    MOST_CHECKLIST_CALLS,
});

export function requireWithinLimit(...outlines: RunOutline[]): void {
  const calls = sum(
    outlines.flatMap(({ cases, candidates, jurors }) => {
      const { verdicts, checklistCalls } = plannedCalls(cases, candidates, jurors);
      // A built-in's answer counts as a call too.
      const answers = candidates.map((model) => sum(cases.map((each) => mostAnswerCalls(each, model) || 1)));
      return [...answers, verdicts, checklistCalls];
    }),
  );
  if (calls > MAX_CALLS)
    throw new UserError(
      'too-large',
      `This would take ${calls} calls, and the limit is ${MAX_CALLS}.`,
      'Choose fewer cases, models or jurors.',
    );
}
