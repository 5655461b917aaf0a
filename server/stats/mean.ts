import { tQuantile } from './distributions.ts';
import { average, sum, varies } from './moments.ts';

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

  const k = tQuantile(0.975, clusters.length - 1) ** 2 / size;
  const centre = (p + k / 2) / (1 + k);
  const half = Math.sqrt(k * p * (1 - p) + k ** 2 / 4) / (1 + k);
  return {
    lower: p === 0 ? min : min + (centre - half) * (max - min),
    upper: p === 1 ? max : min + (centre + half) * (max - min),
  };
}
