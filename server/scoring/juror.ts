import type { PricedModel, Transcript } from '../models/candidate.ts';
import type { ChecklistCriterion, Expansion, Level } from './checklist/checklist.ts';
import type { Evidence } from './evidence.ts';
import type { Rubric } from './rubric.ts';

/** What a model wrote, and nothing of how: no tool call and no draft. */
export interface Written {
  /** In a conversation, the last reply. */
  output: string;
  /** The replies before it. A preview has none, and shows `output` in the place of each. */
  earlier?: string[];
}

/** All that a juror may see: not which model wrote the output. */
export interface Hearing extends Written {
  rubric: Rubric;
  evidence: Evidence;
}

/** Two outputs for one case, in the order shown. */
export interface Comparison extends Omit<Hearing, keyof Written> {
  outputs: [string, string];
}

/** One call in the writing of a checklist. It holds no output. */
export interface ExpansionStep {
  evidence: Evidence;
  level: Level;
  soFar: Expansion;
}

export interface ChecklistHearing extends Written {
  evidence: Evidence;
  /** Without their points, as raters see them. */
  criteria: string[];
}

export interface Failure {
  failure: string;
  callFailed?: boolean;
  fatal?: boolean;
  /** The juror's server takes no images. No verdict is owed, so none is missing. */
  isNotApplicable?: boolean;
}

/** Scores and explanations are by criterion. A verdict is whole or missing. */
export type Verdict = ({ scores: Record<string, number>; explanations: Record<string, string> } | Failure) &
  Partial<Pick<Transcript, 'usage' | 'cost'>>;

export type Preference = { winner: 'first' | 'second' | 'tie' } | Failure;

/** What one call adds to a level of a checklist. */
export type Entries = { entries: (string | ChecklistCriterion)[] } | Failure;

export interface Juror extends PricedModel {
  /** Rejects only when cancelled or out of budget. */
  judge(hearing: Hearing, signal: AbortSignal): Promise<Verdict>;
  /** A call with no chart text. Resolves to a fault that every call would meet, if there is one. */
  greet?: (signal: AbortSignal) => Promise<string | undefined>;
  /** Only an LLM can be asked which of two outputs is better. */
  compare?: (comparison: Comparison, signal: AbortSignal) => Promise<Preference>;
  /** Only an LLM can write a checklist, or check one. */
  expand?: (step: ExpansionStep, signal: AbortSignal) => Promise<Entries>;
  check?: (hearing: ChecklistHearing, signal: AbortSignal) => Promise<Verdict>;
  /** The part of the evidence without which a rule has nothing to go by. */
  needs?: keyof Evidence;
}
