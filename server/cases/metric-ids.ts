import type { Reference } from './reference.ts';

/** Each metric, with the kinds of reference that it can score against. Null takes any. */
export const metricReferences = {
  jury_score: null,
  exact_match: ['choice', 'text'],
  quasi_exact_match: ['text'],
  prefix_exact_match: ['text'],
  quasi_prefix_exact_match: ['text'],
  numeric_tolerance: ['number'],
  medcalc_accuracy: ['quantity'],
  medec_error_flag_accuracy: ['note-error'],
  medec_error_sentence_accuracy: ['note-error'],
  set_f1: ['set'],
  icd10_f1: ['set'],
  top_k: ['ranked'],
  field_match: ['fields'],
  field_coverage: ['fields'],
  answered_field_match: ['fields'],
  diagnosis_accuracy: ['fields'],
  subtype_accuracy: ['fields'],
  modality_accuracy: ['fields'],
  sequence_accuracy: ['fields'],
  plane_accuracy: ['fields'],
  auroc: ['event'],
  brier: ['event', 'choice'],
  calibration_error: ['event', 'choice'],
  rouge_1: ['text'],
  rouge_2: ['text'],
  rouge_l: ['text'],
  key_fact_recall: ['text'],
  unsupported_claims: ['text'],
  reading_grade: ['text'],
  execution_accuracy: ['sql'],
  answerable_accuracy: ['sql'],
  effect_direction: ['findings'],
  numeric_accuracy: ['findings'],
  outcome_completeness: ['findings'],
  reasoning_score: null,
  toxicity_score: null,
  scope_score: null,
  harm_weighted_error: null,
  severe_error_rate: null,
  checklist_score: null,
} as const satisfies Record<string, Reference['type'][] | null>;

export type MetricId = keyof typeof metricReferences;

export const metricIds = Object.keys(metricReferences) as MetricId[];
