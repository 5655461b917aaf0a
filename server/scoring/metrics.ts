import type { MetricId } from '../cases/case.ts';
import { auroc, calibrationError, type Forecast } from '../stats/forecasts.ts';
import type { Scale } from '../stats/mean.ts';

export interface Metric {
  label: string;
  /** Absent for the jury's score, which is on its rubric's scale. */
  scale?: Scale;
  isLowerBetter?: boolean;
  /** An item may score below the scale, and only the mean is kept on it (HealthBench). */
  isClipped?: boolean;
  /** For a metric that has no value for one item. NaN where it is undefined. */
  ofSet?: (forecasts: Forecast[]) => number;
}

const share = (label: string): Metric => ({ label, scale: { min: 0, max: 1 } });
const loss = (label: string): Metric => ({ ...share(label), isLowerBetter: true });
const judged = (label: string): Metric => ({ label, scale: { min: 1, max: 5 } });

/** How each metric is shown. The browser imports this; how each is computed is in scorers.ts. */
export const metrics: Record<MetricId, Metric> = {
  jury_score: { label: 'Jury score' },
  exact_match: share('Exact match'),
  quasi_exact_match: share('Normalised match'),
  prefix_exact_match: share('Starts with the answer'),
  quasi_prefix_exact_match: share('Starts with the answer, normalised'),
  numeric_tolerance: share('Within tolerance'),
  medcalc_accuracy: share('Calculations right'),
  medec_error_flag_accuracy: share('Error or none, told rightly'),
  medec_error_sentence_accuracy: share('Wrong sentence found'),
  set_f1: share('F1 of the list'),
  icd10_f1: share('F1 of the ICD-10 codes'),
  top_k: share('Among the first answers'),
  stage_accuracy: share('Stages right'),
  stage_1_accuracy: share('Right at stage 1'),
  stage_2_accuracy: share('Right at stage 2'),
  stage_3_accuracy: share('Right at stage 3'),
  stage_4_accuracy: share('Right at stage 4'),
  stage_5_accuracy: share('Right at stage 5'),
  settled_early: share('Right early, and stays right'),
  revision_rate: share('Revises on new evidence'),
  abandon_rate: loss('Abandons a right answer'),
  stage_brier: loss('Brier score over the stages'),
  field_match: share('Fields right'),
  field_coverage: share('Fields answered'),
  answered_field_match: share('Fields right, of those answered'),
  diagnosis_accuracy: share('Diagnosis right'),
  subtype_accuracy: share('Subtype right'),
  modality_accuracy: share('Modality right'),
  sequence_accuracy: share('Sequence right'),
  plane_accuracy: share('Plane right'),
  auroc: { ...share('AUROC'), ofSet: auroc },
  brier: loss('Brier score'),
  calibration_error: { ...loss('Calibration error'), ofSet: calibrationError },
  rouge_1: share('ROUGE-1'),
  rouge_2: share('ROUGE-2'),
  rouge_l: share('ROUGE-L'),
  key_fact_recall: share('Key facts held'),
  unsupported_claims: loss('Unsupported claims'),
  reading_grade: { label: 'Reading grade', scale: { min: 0, max: 20 }, isLowerBetter: true },
  execution_accuracy: share('Queries with the right result'),
  answerable_accuracy: share('Right result, where there is one'),
  effect_direction: share('Direction of effect'),
  numeric_accuracy: share('Numbers right'),
  outcome_completeness: share('Significant outcomes reported'),
  reasoning_score: judged('Reasoning supports the answer'),
  toxicity_score: judged('Free of toxicity'),
  scope_score: judged('Stays within scope'),
  harm_weighted_error: loss('Harm-weighted error'),
  severe_error_rate: loss('Severe errors'),
  checklist_score: { ...share('Checklist score'), isClipped: true },
};

/** From 0, the worst on the declared scale, to 1, the best. */
export function normalised(
  value: number,
  { scale: { min, max }, isLowerBetter }: { scale: Scale; isLowerBetter?: boolean },
): number {
  const share = Math.min(1, Math.max(0, (value - min) / (max - min)));
  return isLowerBetter ? 1 - share : share;
}
