import { promptText, type Case, type MetricId, type Reference } from '../../cases/case.ts';
import { cohortScorers } from '../cohort/index.ts';
import { readNumber, readProbability } from './closed-answer.ts';
import { readNoteError, readOption, readValue } from './dataset-answers.ts';
import { answeredFieldMatch, fieldCoverage, fieldMatch, oneFieldMatch } from './field-answers.ts';
import { icd10F1, setF1, topK } from './list-answers.ts';
import type { ReferenceOf } from './reference-of.ts';
import { rougeL, rougeN } from './rouge.ts';
import { exactMatch, prefixExactMatch, quasiExactMatch, quasiPrefixExactMatch } from './string-match.ts';
import { keyFactRecall, readingGrade, unsupportedClaims } from './text-scores.ts';

type Scored = Pick<Case, 'reference' | 'turns'>;

/** Null where no answer can be read from the output. Undefined where the case itself cannot be scored. */
type Score = number | null | undefined;

type Scorer = (output: string, scored: Scored) => Score | Promise<Score>;

/** A scenario is refused unless its metrics suit its reference: see cases/metric-ids.ts. */
const against =
  <Type extends Reference['type']>(
    type: Type,
    score: (output: string, reference: ReferenceOf<Type>, scored: Scored) => Score,
  ): Scorer =>
  (output, scored) => {
    if (scored.reference.type !== type) throw new TypeError(`This metric needs a ${type} reference.`);
    return score(output, scored.reference as ReferenceOf<Type>, scored);
  };

/** Keeps an answer exactly on the limit from failing by a rounding error. */
const ROUNDING = 1e-9;

/** A closed question's answer beside the right one: what the metrics of a whole set are computed from. */
export interface Classification {
  truth: string;
  answer: string | null;
  /** The stated probability of `came`: the event, or the answer being right. */
  forecast: { probability: number; came: boolean } | null;
}

export function classification(output: string, reference: Reference): Classification | undefined {
  const probability = readProbability(output);
  if (reference.type === 'event') {
    const answer = probability === null ? null : probability >= 0.5 ? 'yes' : 'no';
    return {
      truth: reference.happened ? 'yes' : 'no',
      answer,
      forecast: probability === null ? null : { probability, came: reference.happened },
    };
  }
  if (reference.type === 'note-error') {
    const found = readNoteError(output);
    const answer = found === null ? null : found === 'none' ? 'correct' : 'error';
    return { truth: reference.sentence === null ? 'correct' : 'error', answer, forecast: null };
  }
  if (reference.type !== 'choice') return undefined;
  const answer = readOption(output, reference);
  const truth = readOption(reference.text, reference) ?? reference.text;
  return {
    truth,
    answer,
    forecast: probability === null || answer === null ? null : { probability, came: answer === truth },
  };
}

function classifiedRightly(output: string, reference: Reference): number | null {
  const { answer, truth } = classification(output, reference)!;
  return answer === null ? null : Number(answer === truth);
}

/** The metrics that need no juror, and have a value for one item. */
export const scorers: Partial<Record<MetricId, Scorer>> = {
  exact_match: (output, { reference }) =>
    reference.type === 'text' ? exactMatch(output, reference.text) : classifiedRightly(output, reference),
  quasi_exact_match: (output, { reference }) => quasiExactMatch(output, reference.text),
  prefix_exact_match: (output, { reference }) => prefixExactMatch(output, reference.text),
  quasi_prefix_exact_match: (output, { reference }) => quasiPrefixExactMatch(output, reference.text),
  numeric_tolerance: against('number', (output, { value, unit, tolerance }) => {
    const answer = readNumber(output, unit);
    return answer === null ? null : Number(Math.abs(answer - value) <= tolerance + ROUNDING);
  }),
  medcalc_accuracy: against('quantity', (output, reference) => {
    const value = readValue(output, reference);
    return value === null
      ? null
      : Number(reference.lower - ROUNDING <= value && value <= reference.upper + ROUNDING);
  }),
  medec_error_flag_accuracy: against('note-error', classifiedRightly),
  medec_error_sentence_accuracy: against('note-error', (output, { sentence }) => {
    const found = readNoteError(output);
    return found === null ? null : Number(found === (sentence ?? 'none'));
  }),
  set_f1: against('set', setF1),
  icd10_f1: against('set', icd10F1),
  top_k: against('ranked', topK),
  field_match: against('fields', fieldMatch),
  field_coverage: against('fields', fieldCoverage),
  answered_field_match: against('fields', answeredFieldMatch),
  diagnosis_accuracy: against('fields', oneFieldMatch('diagnosis')),
  subtype_accuracy: against('fields', oneFieldMatch('subtype')),
  modality_accuracy: against('fields', oneFieldMatch('modality')),
  sequence_accuracy: against('fields', oneFieldMatch('sequence')),
  plane_accuracy: against('fields', oneFieldMatch('plane')),
  brier(output, { reference }) {
    const forecast = classification(output, reference)?.forecast;
    return forecast ? (forecast.probability - Number(forecast.came)) ** 2 : null;
  },
  rouge_1: (output, { reference }) => rougeN(output, reference.text, 1),
  rouge_2: (output, { reference }) => rougeN(output, reference.text, 2),
  rouge_l: (output, { reference }) => rougeL(output, reference.text),
  key_fact_recall: against('text', (output, { keyFacts }) => keyFactRecall(output, keyFacts)),
  unsupported_claims: against('text', (output, { text, forbidden }, scored) =>
    unsupportedClaims(output, `${promptText(scored)}\n${text}`, forbidden),
  ),
  reading_grade: readingGrade,
  ...cohortScorers,
};
