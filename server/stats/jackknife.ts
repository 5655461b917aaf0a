import { tQuantile } from './distributions.ts';
import { plusOrMinus, withoutInterval, type Estimate } from './estimate.ts';
import { sumOfSquares } from './moments.ts';

/** With fewer, clusters say too little about how another sample of them would differ. */
export const MIN_CLUSTERS = 5;

/** A t interval from the values that a statistic takes as each cluster is left out in turn (Tukey 1958). */
export function jackknifed(estimate: number, leftOut: number[]): Estimate {
  const n = leftOut.length;
  const se = Math.sqrt((sumOfSquares(leftOut) * (n - 1)) / n);
  return n >= MIN_CLUSTERS && se > 1e-9
    ? plusOrMinus(estimate, tQuantile(0.975, n - 1) * se)
    : withoutInterval(estimate);
}

/** The same on Fisher's z scale, which keeps a correlation's interval between -1 and 1. */
export function jackknifedCorrelation(r: number, leftOut: number[]): Estimate {
  const { upper } = jackknifed(r, leftOut);
  if (upper === null || Math.abs(r) >= 1) return withoutInterval(r);
  const margin = (upper - r) / (1 - r * r);
  const bound = (side: number): number => Math.tanh(Math.atanh(r) + side * margin);
  return { estimate: r, lower: bound(-1), upper: bound(1), reason: null };
}
