import type { Case, MetricId } from '../cases/case.ts';
import { answerIn, readChoice, readNumber, sameText } from './closed-answer.ts';
import { cohortScorers } from './cohort/index.ts';

/** Null where no answer can be read from the output. */
export type Scorer = (
  output: string,
  scored: Pick<Case, 'reference' | 'turns'>,
) => number | null | Promise<number | null>;

const exactMatch: Scorer = (output, { reference }) => {
  const read = (text: string): string | null =>
    reference.type === 'choice' ? readChoice(text, reference.options) : answerIn(text);
  const answer = read(output);
  return answer === null ? null : Number(sameText(answer, read(reference.text) ?? reference.text));
};

/** Keeps an answer exactly on the limit from failing by a rounding error. */
const ROUNDING = 1e-9;

const numericTolerance: Scorer = (output, { reference }) => {
  if (reference.type !== 'number') throw new TypeError('numeric_tolerance needs a numeric reference.');
  const answer = readNumber(output, reference.unit);
  return answer === null
    ? null
    : Number(Math.abs(answer - reference.value) <= reference.tolerance + ROUNDING);
};

/** The metrics that need no juror. */
export const scorers: Partial<Record<MetricId, Scorer>> = {
  exact_match: exactMatch,
  numeric_tolerance: numericTolerance,
  ...cohortScorers,
};
