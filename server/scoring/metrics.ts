import type { MetricId, Reference } from '../cases/case.ts';
import { answerIn, readChoice, readNumber, sameText } from './closed-answer.ts';

/** Null where no answer can be read from the output. */
type Scorer = (output: string, reference: Reference) => number | null | Promise<number | null>;

export interface Metric {
  label: string;
  /** Both are absent where the jury gives the score, on its rubric's scale. */
  scale?: { min: number; max: number };
  score?: Scorer;
}

const exactMatch: Scorer = (output, reference) => {
  const read = (text: string): string | null =>
    reference.type === 'choice' ? readChoice(text, reference.options) : answerIn(text);
  const answer = read(output);
  return answer === null ? null : Number(sameText(answer, read(reference.text) ?? reference.text));
};

/** Keeps an answer exactly on the limit from failing by a rounding error. */
const ROUNDING = 1e-9;

const numericTolerance: Scorer = (output, reference) => {
  if (reference.type !== 'number') throw new TypeError('numeric_tolerance needs a numeric reference.');
  const answer = readNumber(output, reference.unit);
  return answer === null
    ? null
    : Number(Math.abs(answer - reference.value) <= reference.tolerance + ROUNDING);
};

export const metrics: Record<MetricId, Metric> = {
  jury_score: { label: 'Jury score' },
  exact_match: { label: 'Exact match', scale: { min: 0, max: 1 }, score: exactMatch },
  numeric_tolerance: { label: 'Within tolerance', scale: { min: 0, max: 1 }, score: numericTolerance },
};
