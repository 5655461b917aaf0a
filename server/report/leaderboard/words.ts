import { dollars } from '../cost-words.ts';
import { latency, whole } from '../plain-words.ts';
import type { Lead } from './ranking.ts';
import type { ModelUsage } from './usage.ts';

const VERDICTS = {
  ahead: 'ahead',
  behind: 'behind on average',
  'not distinguishable': 'not distinguishable',
};

export function leadWords(lead: Lead | null): string {
  if (!lead) return '';
  return lead.verdict
    ? VERDICTS[lead.verdict]
    : lead.estimate === null
      ? 'not comparable'
      : 'cannot be tested';
}

const tokens = (count: number | null): string => (count === null ? 'unknown' : whole(count));

export const usageColumns: Record<string, (usage: ModelUsage) => string> = {
  Answers: ({ answers, failed }) => `${whole(answers)}${failed > 0 ? ` (${whole(failed)} failed)` : ''}`,
  'Latency p50': ({ latencyMs }) => (latencyMs ? latency(latencyMs.p50) : 'unknown'),
  'Latency p95': ({ latencyMs }) => (latencyMs ? latency(latencyMs.p95) : 'unknown'),
  'Tokens in': ({ inputTokens }) => tokens(inputTokens),
  'Tokens out': ({ outputTokens }) => tokens(outputTokens),
  Cost: ({ cost }) => dollars(cost),
  'Per 1,000 answers': ({ costPer1000Answers }) => dollars(costPer1000Answers),
  'Jury cost': ({ juryCost }) => dollars(juryCost),
};

/** A text-only model has no figures where every scenario has images. */
export const unlessAside = (
  { macroAverage, notApplicable }: { macroAverage: number | null; notApplicable: number },
  figure: string,
): string => (macroAverage === null && notApplicable > 0 ? 'not applicable' : figure);
