import type { ModelInfo } from '../models/candidate.ts';
import type { Evidence } from './evidence.ts';
import type { Rubric } from './rubric.ts';

/** All that a juror may see: not which model wrote the output. */
export interface Hearing {
  rubric: Rubric;
  evidence: Evidence;
  output: string;
}

/** Scores and explanations are by criterion. A verdict is whole or missing. */
export type Verdict =
  | { scores: Record<string, number>; explanations: Record<string, string> }
  | { failure: string; callFailed?: boolean; fatal?: boolean };

export interface Juror extends ModelInfo {
  /** Rejects only when cancelled. */
  judge(hearing: Hearing, signal: AbortSignal): Promise<Verdict>;
}
