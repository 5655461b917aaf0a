import { REASONS } from './estimate.ts';
import { sum, sumOfSquares, varies } from './moments.ts';

export interface Alpha {
  ordinal: number | null;
  interval: number | null;
  reason: string | null;
}

/** Krippendorff (2011). Takes each item's scores, however many it has. */
export function krippendorffAlpha(items: number[][]): Alpha {
  const pairable = items.filter((scores) => scores.length > 1);
  const scores = pairable.flat();
  if (scores.length === 0) return { ordinal: null, interval: null, reason: REASONS.noOverlap };
  if (!varies(scores)) return { ordinal: null, interval: null, reason: REASONS.constant };
  // His ordinal distance between two values is the interval distance between their mid-ranks.
  const rankOf = midRanks(scores);
  return {
    ordinal: intervalAlpha(pairable.map((item) => item.map(rankOf))),
    interval: intervalAlpha(pairable),
    reason: null,
  };
}

function intervalAlpha(items: number[][]): number {
  const all = items.flat();
  const observed = sum(items.map((item) => (item.length * sumOfSquares(item)) / (item.length - 1)));
  return 1 - ((all.length - 1) * observed) / (all.length * sumOfSquares(all));
}

function midRanks(values: number[]): (value: number) => number {
  // Averages that ought to tie can differ in their last bit.
  const level = (value: number): number => Math.round(value * 1e9);
  const ranks = new Map<number, number>();
  for (const [position, value] of Float64Array.from(values, level).sort().entries())
    ranks.set(value, (ranks.get(value) ?? position) + 0.5);
  return (value) => ranks.get(level(value))!;
}
