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

/** The same values, clustered in one way or in two that cross, such as by patient and by question. */
export type Clusterings = number[][][];

const fewestIn = (ways: Clusterings): number => Math.min(...ways.map(({ length }) => length));

/**
 * The variance of a mean. Two ways add up, less what both count (Cameron, Gelbach and Miller 2011).
 * Clustering never counts as a gain.
 */
function varianceOfMean(ways: Clusterings): number {
  const all = ways[0]!.flat();
  const mean = average(all);
  const [alone, ...clustered] = [all.map((value) => [value]), ...ways].map((clusters) =>
    jackknifeVariance(clusters, mean, all.length),
  );
  return alone! + sum(clustered.map((variance) => Math.max(0, variance - alone!)));
}

/** Half the width of a cluster-robust t interval, for values without bounds; null where they show no spread. */
export const clusteredMargin = (ways: Clusterings): number | null =>
  fewestIn(ways) > 1 && varies(ways[0]!.flat())
    ? tQuantile(0.975, fewestIn(ways) - 1) * Math.sqrt(varianceOfMean(ways))
    : null;

export interface Scale {
  min: number;
  max: number;
}

export const scaleHolding = (values: number[], { min, max }: Scale): Scale => ({
  min: values.reduce((least, value) => Math.min(least, value), min),
  max: values.reduce((most, value) => Math.max(most, value), max),
});

/**
 * An interval, by default 95%, for the mean of clustered scores on a bounded scale; null under two clusters.
 *
 * It is Wilson's interval at the effective sample size, with Student's t on clusters − 1 degrees of freedom
 * (Korn and Graubard 1998; Dean and Pagano 2015). It nears the cluster-robust t interval as data grow, stays
 * inside the scale, and keeps a width when all scores are equal.
 */
export function crossedInterval(
  ways: Clusterings,
  { min, max }: Scale,
  tail = 0.025,
): { lower: number; upper: number } | null {
  const clusters = fewestIn(ways);
  if (clusters < 2) return null;
  const shares = ways.map((way) => way.map((values) => values.map((value) => (value - min) / (max - min))));
  const all = shares[0]!.flat();
  const p = average(all);
  // Equal scores say nothing of the spread, so each cluster counts as one observation of the widest.
  const size = varies(all) ? (p * (1 - p)) / varianceOfMean(shares) : clusters;

  const { lower, upper } = wilsonBounds(p, size, tQuantile(1 - tail, clusters - 1));
  return { lower: min + lower * (max - min), upper: upper === 1 ? max : min + upper * (max - min) };
}

/** The same for paired differences between shares. */
export function differenceInterval(ways: Clusterings, tail?: number): ReturnType<typeof crossedInterval> {
  // Where no pair differs, the difference is bounded by the share of pairs that might.
  const isNil = ways[0]!.flat().every((value) => value === 0);
  const interval = crossedInterval(ways, { min: isNil ? 0 : -1, max: 1 }, tail);
  return interval && isNil ? { lower: -interval.upper, upper: interval.upper } : interval;
}

/** The mean with that interval. The scale widens to hold every value: a checklist can score below its own. */
export function clusteredMean(
  clusters: number[][],
  scale: Scale,
  whyNone: string = REASONS.noRatings,
): Estimate {
  const values = clusters.flat();
  if (values.length === 0) return undefinedBecause(whyNone);
  const estimate = average(values);
  const { min, max } = scaleHolding(values, scale);
  if (min === max) return withoutInterval(estimate);
  const interval = crossedInterval([clusters], { min, max });
  return interval ? { estimate, ...interval, reason: null } : withoutInterval(estimate, REASONS.oneCluster);
}
