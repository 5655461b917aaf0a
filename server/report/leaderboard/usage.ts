import { quantile } from '../../stats/moments.ts';
import { isAsked } from '../asked.ts';
import { knownTotal, type BoardItem } from './input.ts';

/** What a model's answers took. Null is unknown. Money is in US dollars. */
export interface ModelUsage {
  answers: number;
  failed: number;
  /** Of the calls that gave an answer. */
  latencyMs: { p50: number; p95: number } | null;
  inputTokens: number | null;
  outputTokens: number | null;
  cost: number | null;
  costPer1000Answers: number | null;
  /** Of judging its answers. */
  juryCost: number | null;
}

export function usageOf(all: BoardItem[]): ModelUsage {
  const items = all.filter(isAsked);
  const answered = items.filter(({ status }) => status !== 'failed');
  const times = Float64Array.from(answered.flatMap(({ latencyMs }) => latencyMs ?? [])).sort();
  /** A failed call counts where it reported a figure. */
  function total(field: 'inputTokens' | 'outputTokens' | 'cost' | 'juryCost'): number | null {
    const parts = items.map((item) => item[field] ?? (item.status === 'failed' ? 0 : undefined));
    return answered.length > 0 ? (knownTotal(parts) ?? null) : null;
  }
  const cost = total('cost');
  return {
    answers: answered.length,
    failed: items.length - answered.length,
    latencyMs: times.length > 0 ? { p50: quantile(times, 0.5), p95: quantile(times, 0.95) } : null,
    inputTokens: total('inputTokens'),
    outputTokens: total('outputTokens'),
    cost,
    costPer1000Answers: cost === null ? null : (1000 * cost) / answered.length,
    juryCost: total('juryCost'),
  };
}
