import type { Case } from '../cases/case.ts';

export interface Usage {
  /** Includes cached tokens. */
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
}

export interface Transcript {
  /** `refused` is the model's own answer; `failed` is no answer at all. */
  status: 'ok' | 'truncated' | 'refused' | 'failed';
  /** One for each turn that was answered. */
  replies: string[];
  /** Why it failed, in our words: a provider's message may quote the prompt. */
  failure?: string;
  /** The model id that the provider reported. */
  version?: string;
  /** Null where the provider did not say. */
  usage: Usage | null;
  latencyMs: number;
}

/** Who a candidate or juror is, and where its text goes. */
export interface ModelInfo {
  /** `provider/name` */
  id: string;
  isLlm: boolean;
  /** Null for a built-in, which sends nothing anywhere. */
  host: string | null;
  contextTokens: number | null;
}

/** What a candidate may see of a case: not the reference. */
export type Task = Pick<Case, 'turns' | 'maxOutputTokens'>;

export interface Candidate extends ModelInfo {
  /** Rejects only when cancelled; any other fault is a `failed` transcript. */
  answer(task: Task, signal: AbortSignal): Promise<Transcript>;
}
