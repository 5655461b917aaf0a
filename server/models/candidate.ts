import type { Case } from '../cases/case.ts';
import type { CacheRules } from './prefix-cache.ts';
import type { Price } from './prices.ts';

export interface Usage {
  /** Includes those read from a cache, and those written to one. */
  inputTokens: number;
  cachedTokens: number;
  cacheWriteTokens?: number;
  outputTokens: number;
}

export interface Transcript {
  /** `refused` is the model's own answer; `failed` is no answer at all. */
  status: 'ok' | 'truncated' | 'refused' | 'failed';
  /** One for each turn that was answered. */
  replies: string[];
  /** Why it failed, in our words: a provider's message may quote the prompt. */
  failure?: string;
  /** Every other call would fail alike (wrong key, unknown model, no quota), so the run must stop. */
  fatal?: boolean;
  /** The model id that the provider reported. */
  version?: string;
  /** Null where the provider did not say. */
  usage: Usage | null;
  /** US dollars. Null or absent is unknown: no price, or no usage. */
  cost?: number | null;
  latencyMs: number;
}

/** Who a candidate or juror is, and where its text goes. */
export interface ModelInfo {
  /** `provider/name` */
  id: string;
  isLlm: boolean;
  /** Null for a built-in, which sends nothing anywhere. */
  host: string | null;
  /** Room for a case's prompt and its answer; null where unknown or unlimited. */
  contextTokens: number | null;
  /** What every call to an LLM is sent with, for the record. */
  settings?: { temperature?: number; reasoningEffort?: string; reasoningTokens: number };
}

export interface Tariff extends CacheRules {
  /** Null is unknown. */
  price: Price | null;
}

export interface PricedModel extends ModelInfo {
  /** A built-in has none. */
  tariff?: () => Promise<Tariff | undefined>;
}

/** A candidate or juror also has functions; studies and results hold data only. */
export const infoOfModel = ({ id, isLlm, host, contextTokens, settings }: ModelInfo): ModelInfo => ({
  id,
  isLlm,
  host,
  contextTokens,
  settings,
});

export const providerOf = (modelId: string): string => modelId.split('/', 1)[0]!;

export const builtIn = (id: string): ModelInfo => ({ id, isLlm: false, host: null, contextTokens: null });

/** What cases are fitted to, so that every model and juror reads the same text. */
export function smallestContext(models: ModelInfo[]): number | null {
  const known = models.flatMap(({ contextTokens }) => contextTokens ?? []);
  return known.length > 0 ? Math.min(...known) : null;
}

/** What a candidate may see of a case: not the reference. */
export type Task = Pick<Case, 'turns' | 'maxOutputTokens'>;

export interface Candidate extends PricedModel {
  /** Rejects only when cancelled or out of budget; any other fault is a `failed` transcript. */
  answer(task: Task, signal: AbortSignal): Promise<Transcript>;
}
