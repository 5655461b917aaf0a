import { executionAccuracy } from './execution.ts';
import { effectDirection, numericAccuracy, outcomeCompleteness } from './summary-scores.ts';

export const cohortScorers = {
  execution_accuracy: executionAccuracy,
  effect_direction: effectDirection,
  numeric_accuracy: numericAccuracy,
  outcome_completeness: outcomeCompleteness,
};
