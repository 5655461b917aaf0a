import { REASONS } from './estimate.ts';
import { sum, sumOfSquares, varies } from './moments.ts';
import { midRanks } from './ranks.ts';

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
