import { tQuantile } from './distributions.ts';
import { REASONS, undefinedBecause, withoutInterval, type Estimate } from './estimate.ts';
import { average, sum, varies } from './moments.ts';
import { wilsonBounds } from './proportion.ts';

export const meanOf = (values: number[]): number | null => (values.length > 0 ? average(values) : null);

/** Leaves one cluster out at a time (MacKinnon, Nielsen and Webb 2023); s²/n where each has one value. */
function jackknifeVariance(clusters: number[][], mean: number, n: number): number {
  const shifts = clusters.map((values) => (sum(values) - mean * values.length) / (n - values.length));
  return (sum(shifts.map((shift) => shift ** 2)) * (clusters.length - 1)) / clusters.length;
}

/**
 * A 95% interval for the mean of clustered scores on a bounded scale; null under two clusters.
 *
 * It is Wilson's interval at the effective sample size, with Student's t on clusters − 1 degrees of freedom
 * (Korn and Graubard 1998; Dean and Pagano 2015). It nears the cluster-robust t interval as data grow, stays
 * inside the scale, and keeps a width when all scores are equal.
 */
export function clusteredInterval(
  clusters: number[][],
  { min, max }: { min: number; max: number },
): { lower: number; upper: number } | null {
  if (clusters.length < 2) return null;
  const shares = clusters.map((values) => values.map((value) => (value - min) / (max - min)));
  const all = shares.flat();
  const p = average(all);
  // Clustering never counts as a gain.
  const variance = Math.max(
    jackknifeVariance(shares, p, all.length),
    jackknifeVariance(
      all.map((share) => [share]),
      p,
      all.length,
    ),
  );
  // Equal scores say nothing of the spread, so each cluster counts as one observation of the widest.
  const size = varies(all) ? (p * (1 - p)) / variance : clusters.length;

  const { lower, upper } = wilsonBounds(p, size, tQuantile(0.975, clusters.length - 1));
  return { lower: min + lower * (max - min), upper: upper === 1 ? max : min + upper * (max - min) };
}

export function clusteredMean(clusters: number[][], scale: { min: number; max: number }): Estimate {
  if (clusters.length === 0) return undefinedBecause(REASONS.noRatings);
  const estimate = average(clusters.flat());
  const interval = scale.max > scale.min ? clusteredInterval(clusters, scale) : null;
  return interval ? { estimate, ...interval, reason: null } : withoutInterval(estimate);
}
