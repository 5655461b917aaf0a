import type { Case } from '../../cases/case.ts';
import { UNANSWERABLE } from '../../cases/cohort/references.ts';
import { executionAccuracy } from './execution.ts';
import { effectDirection, numericAccuracy, outcomeCompleteness } from './summary-scores.ts';

export const cohortScorers = {
  execution_accuracy: executionAccuracy,
  answerable_accuracy: (output: string, scored: Pick<Case, 'reference'>) =>
    scored.reference.text === UNANSWERABLE ? undefined : executionAccuracy(output, scored),
  effect_direction: effectDirection,
  numeric_accuracy: numericAccuracy,
  outcome_completeness: outcomeCompleteness,
};
