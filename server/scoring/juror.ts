import type { ModelInfo } from '../models/candidate.ts';
import type { Evidence } from './evidence.ts';
import type { Rubric } from './rubric.ts';

/** All that a juror may see: not which model wrote the output. */
export interface Hearing {
  rubric: Rubric;
  evidence: Evidence;
  output: string;
}

/** Two outputs for one case, in the order shown. */
export interface Comparison extends Omit<Hearing, 'output'> {
  outputs: [string, string];
}

export interface Failure {
  failure: string;
  callFailed?: boolean;
  fatal?: boolean;
}

/** Scores and explanations are by criterion. A verdict is whole or missing. */
export type Verdict = { scores: Record<string, number>; explanations: Record<string, string> } | Failure;

export type Preference = { winner: 'first' | 'second' | 'tie' } | Failure;

export interface Juror extends ModelInfo {
  /** Rejects only when cancelled. */
  judge(hearing: Hearing, signal: AbortSignal): Promise<Verdict>;
  /** Only an LLM can be asked which of two outputs is better. */
  compare?: (comparison: Comparison, signal: AbortSignal) => Promise<Preference>;
  /** The part of the evidence without which a rule has nothing to go by. */
  needs?: keyof Evidence;
}
