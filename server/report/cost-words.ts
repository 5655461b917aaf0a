import { sum } from '../collections.ts';
import type { Spending, SpendingLine } from '../models/spending.ts';
import type { CostEstimate, CostRow } from '../study/cost/estimate.ts';
import { counted, whole } from './plain-words.ts';

/** Small amounts keep two figures, so that only what is free reads as $0.00. */
export function dollars(amount: number | null): string {
  if (amount === null) return 'unknown';
  const digits = amount > 0 && amount < 0.1 ? { maximumSignificantDigits: 2 } : {};
  return amount.toLocaleString('en-US', { style: 'currency', currency: 'USD', ...digits });
}

const ROLES = { benchmark: 'Benchmark', jury: 'Jury', total: 'Total' };

export const estimateRows = (estimate: CostEstimate) =>
  (['benchmark', 'jury', 'total'] as const).map((part) => ({ part: ROLES[part], ...estimate[part] }));

export const ESTIMATE_COLUMNS: Record<string, (row: CostRow & { part: string }) => string> = {
  Cost: ({ part }) => part,
  Likely: ({ likely }) => dollars(likely),
  'Upper bound': ({ most }) => dollars(most),
  'By MedHELM’s method': ({ helm }) => dollars(helm),
};

export const unpricedNote = ({ unpriced }: CostEstimate): string | null =>
  unpriced.length > 0
    ? `No price is known for ${unpriced.join(', ')}, so no budget can be set. Give one under the provider’s prices in the configuration.`
    : null;

const tokens =
  (kind: 'inputTokens' | 'cachedTokens' | 'outputTokens') =>
  (line: SpendingLine): string => {
    if (line.callsWithoutUsage === 0) return whole(line[kind]);
    return line.callsWithoutUsage === line.calls ? 'unknown' : `at least ${whole(line[kind])}`;
  };

export const SPENDING_COLUMNS: Record<string, (line: SpendingLine) => string> = {
  Model: ({ model }) => model,
  Role: ({ role }) => ROLES[role],
  Calls: ({ calls }) => whole(calls),
  'Input tokens': tokens('inputTokens'),
  'Of them cached': tokens('cachedTokens'),
  'Output tokens': tokens('outputTokens'),
  Cost: ({ cost }) => dollars(cost),
};

export const totalCost = (lines: SpendingLine[]): number | null =>
  lines.some(({ cost }) => cost === null) ? null : sum(lines.map(({ cost }) => cost!));

export function spendingNote({ lines, budget, counted: most }: Spending): string {
  const total = totalCost(lines);
  const lost = sum(lines.map(({ lostCalls }) => lostCalls));
  const spent = `Total cost: ${dollars(total)}${budget === null ? '' : `, of a budget of ${dollars(budget)}`}.`;
  if (lost === 0) return spent;
  const worst = total === null ? '' : `, which would make at most ${dollars(most)}`;
  return `${spent} ${counted(lost, 'attempt')} without an answer may be billed too${worst}.`;
}
