import { textOfRole, type Case } from '../cases/case.ts';

export interface Evidence {
  instructions: string;
  chart: string;
  question: string;
  reference: string | null;
}

/** All that a juror or a rater is shown of a case. One function serves both, so neither sees more. */
export const evidenceOf = (evaluationCase: Case): Evidence => ({
  instructions: textOfRole(evaluationCase, 'instructions'),
  chart: textOfRole(evaluationCase, 'chart'),
  question: textOfRole(evaluationCase, 'question'),
  reference: evaluationCase.referenceShown ? evaluationCase.reference.text : null,
});
