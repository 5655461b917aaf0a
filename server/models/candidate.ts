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

/** One step behind an answer. It holds chart text and names models, so it is open to the lead only. */
export interface TraceStep {
  /** The case's turn, from 0. */
  turn: number;
  /** The id of the model that took the step. */
  by: string;
  kind: 'tool' | 'member';
  /** Of the tool, or of the team's member. */
  name: string;
  input: string;
  output: string;
  isError?: boolean;
}

/** Numbers, which outlast the trace. */
export interface ToolUse {
  calls: number;
  badCalls: number;
  steps: number;
  hitBound: boolean;
  cited: number;
  badCitations: number;
}

export interface Transcript {
  /**
   * `refused` is the model's own answer; `failed` is no answer at all; `not-applicable` is a case with an
   * image, which a text-only model was not asked.
   */
  status: 'ok' | 'truncated' | 'refused' | 'failed' | 'not-applicable';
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
  trace?: TraceStep[];
  toolUse?: ToolUse;
}

/** A member's place in its team. */
export type Seat = {
  name: string;
  role: string;
  step: number;
  /** Its output limit; null for the member who gives the answer. */
  draftTokens: number | null;
};

/** Who a candidate or juror is, and where its text goes. */
export type ModelInfo = {
  /** `provider/name` */
  id: string;
  isLlm: boolean;
  /** Null for a built-in, which sends nothing anywhere. A team's lists its members', for display. */
  host: string | null;
  /** Room for a case's prompt and its answer; null where unknown or unlimited. */
  contextTokens: number | null;
  /** Absent is no. */
  seesImages?: boolean;
  /** A team's models, in the order that they speak. Its text goes to the host of each. */
  members?: ModelInfo[];
  /** Set on each of a team's members. */
  seat?: Seat;
  /** Set on an agent. */
  usesTools?: boolean;
  /** What every call to an LLM is sent with, for the record. */
  settings?: { temperature?: number; reasoningEffort?: string; reasoningTokens: number };
};

export interface Tariff extends CacheRules {
  /** Null is unknown. */
  price: Price | null;
}

export interface PricedModel extends ModelInfo {
  /** A built-in has none. */
  tariff?: () => Promise<Tariff | undefined>;
  members?: PricedModel[];
}

/** A candidate or juror also has functions; studies and results hold data only. */
export function infoOfModel(model: ModelInfo): ModelInfo {
  const { id, isLlm, host, contextTokens, seesImages, usesTools, seat, settings } = model;
  const members = model.members?.map(infoOfModel);
  return { id, isLlm, host, contextTokens, seesImages, usesTools, members, seat, settings };
}

/** Those that are sent text on its behalf: a team's members, or else itself. */
export const calledFor = <T extends ModelInfo & { members?: T[] }>(model: T): T[] => model.members ?? [model];

export const providerOf = (modelId: string): string => modelId.split('/', 1)[0]!;

export const builtIn = (id: string): ModelInfo => ({ id, isLlm: false, host: null, contextTokens: null });

/** What cases are fitted to, so that every model and juror reads the same text. */
export function smallestContext(models: ModelInfo[]): number | null {
  const known = models.flatMap(({ contextTokens }) => contextTokens ?? []);
  return known.length > 0 ? Math.min(...known) : null;
}

/** What a candidate may see of a case: not the reference. */
export interface Task extends Pick<Case, 'turns' | 'maxOutputTokens'> {
  /** Earlier calls have been paid for towards this answer, such as a team's drafts. */
  isUnderWay?: boolean;
}

export interface Candidate extends PricedModel {
  /** Rejects only when cancelled or out of budget; any other fault is a `failed` transcript. */
  answer(task: Task, signal: AbortSignal): Promise<Transcript>;
}
