import { ClusterSums } from './bootstrap.ts';
import { REASONS, undefinedBecause, type Estimate } from './estimate.ts';
import { absoluteAgreement } from './icc.ts';
import { jackknifed, jackknifedCorrelation } from './jackknife.ts';
import { withoutNoise } from './moments.ts';

/** Two scores of one item. */
export type Pair = [x: number, y: number];

/** ICC(2,1) of two columns, from their length, their totals, and the totals of x² + y² and of xy. */
export function absoluteFromSums(n: number, x: number, y: number, squares: number, products: number): number {
  const spread = (squares - (x * x + y * y) / n) / 2;
  const shared = products - (x * y) / n;
  return absoluteAgreement({
    n,
    k: 2,
    items: withoutNoise((spread + shared) / (n - 1)),
    raters: withoutNoise((x - y) ** 2 / (2 * n)),
    error: withoutNoise((spread - shared) / (n - 1)),
  });
}

const [N, X, Y, XX, YY, XY] = [0, 1, 2, 3, 4, 5];

function momentsOf(clusters: Pair[][], statistic: (sums: Float64Array) => number) {
  const sums = ClusterSums.of(clusters, 6, ([x, y], add) =>
    [1, x, y, x * x, y * y, x * y].forEach((value, slot) => add(slot, value)),
  );
  const total = sums.total();
  return { n: total[N]!, value: statistic(total), leftOut: sums.leaveOneOut(statistic) };
}

/** ICC(2,1) of two columns, with a jackknife interval over clusters. */
export function pairedAgreement(clusters: Pair[][]): Estimate {
  const { n, value, leftOut } = momentsOf(clusters, (sums) =>
    absoluteFromSums(sums[N]!, sums[X]!, sums[Y]!, sums[XX]! + sums[YY]!, sums[XY]!),
  );
  if (n < 2) return undefinedBecause(REASONS.oneItem);
  if (!Number.isFinite(value))
    return undefinedBecause(Number.isNaN(value) ? REASONS.constant : REASONS.opposed);
  return jackknifedCorrelation(value, leftOut);
}

function correlation(sums: Float64Array): number {
  const n = sums[N]!;
  const [x, y] = [sums[X]! / n, sums[Y]! / n];
  const spread = withoutNoise(sums[XX]! / n - x * x) * withoutNoise(sums[YY]! / n - y * y);
  return spread > 0 ? (sums[XY]! / n - x * y) / Math.sqrt(spread) : NaN;
}

/** Pearson's r in two sets of pairs from the same items and clusters, and the first minus the second. */
export function comparedCorrelations(
  firstPairs: Pair[][],
  secondPairs: Pair[][],
): Record<'first' | 'second' | 'difference', Estimate> {
  const [first, second] = [momentsOf(firstPairs, correlation), momentsOf(secondPairs, correlation)];
  const unlessConstant = (interval: typeof jackknifed, value: number, leftOut: number[]): Estimate =>
    Number.isFinite(value) ? interval(value, leftOut) : undefinedBecause(REASONS.constantSide);
  return {
    first: unlessConstant(jackknifedCorrelation, first.value, first.leftOut),
    second: unlessConstant(jackknifedCorrelation, second.value, second.leftOut),
    difference: unlessConstant(
      jackknifed,
      first.value - second.value,
      first.leftOut.map((r, cluster) => r - second.leftOut[cluster]!),
    ),
  };
}
