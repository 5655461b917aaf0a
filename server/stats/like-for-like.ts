import { ClusterSums, percentileInterval, type Resampling } from './bootstrap.ts';
import type { Estimate } from './estimate.ts';
import { jackknifed } from './jackknife.ts';
import { average, sum, withoutNoise } from './moments.ts';
import { absoluteFromSums } from './paired.ts';
import { raterCount, type Rated } from './panel.ts';

/** How well the jury, and how well one clinician, agrees with the other clinicians on the same items. */
export interface Comparison {
  jury: number | null;
  clinician: number | null;
  /** Jury minus clinician. The interval is this figure's. */
  difference: number | null;
  lower: number | null;
  upper: number | null;
  reason: string | null;
}

export type LikeForLike = Record<'ICC(2,1)' | 'ICC(3,1)', Comparison>;

export interface Judged extends Rated {
  jury: number;
}

const MIN_RESAMPLES = 2000;

// A row is one held-out rating, the jury's score, and the mean of the other clinicians.
const [HELD_OUT, JURY, OTHERS, ROWS] = [0, 1, 2, 3];
// The sums hold three squares and two products over all rows, then four plain sums for each clinician.
const PRODUCTS = 3;
const BY_RATER = 5;
const PER_RATER = 4;

const difference = (icc: typeof absolute, sums: Float64Array): number =>
  icc(sums, JURY) - icc(sums, HELD_OUT);
const differences = (sums: Float64Array): number[] => [
  difference(absolute, sums),
  difference(consistency, sums),
];

/** Holds out each clinician in turn. Every item needs two clinicians or more. */
export function likeForLike(
  clusters: Judged[][],
  resampling: Resampling,
): LikeForLike & { resamples: number } {
  const sums = sumRows(clusters);
  const observed = sums.total();
  const draws = sums.resample(differences, resampling, { cost: 4 * observed.length, fewest: MIN_RESAMPLES });
  return {
    ...comparisons(observed, (_, statistic) => percentileInterval(draws, statistic)),
    resamples: draws.length,
  };
}

/** The same figures with jackknife intervals, which are cheap enough for every row of a breakdown. */
export function jackknifedLikeForLike(clusters: Judged[][]): LikeForLike {
  const sums = sumRows(clusters);
  const leftOut = sums.leaveOneOut(differences);
  return comparisons(sums.total(), (estimate, statistic) =>
    jackknifed(
      estimate,
      leftOut.map((values) => values[statistic]!),
    ),
  );
}

function comparisons(
  observed: Float64Array,
  intervalOf: (difference: number, statistic: number) => Omit<Estimate, 'estimate'>,
): LikeForLike {
  const compare = (icc: typeof absolute, statistic: number): Comparison => {
    const [jury, clinician] = [icc(observed, JURY), icc(observed, HELD_OUT)];
    if (Number.isFinite(jury - clinician)) {
      const { lower, upper, reason } = intervalOf(jury - clinician, statistic);
      return { jury, clinician, difference: jury - clinician, lower, upper, reason };
    }
    return {
      jury: Number.isFinite(jury) ? jury : null,
      clinician: Number.isFinite(clinician) ? clinician : null,
      difference: null,
      lower: null,
      upper: null,
      reason: 'The ratings are too few or too alike to compare.',
    };
  };
  return { 'ICC(2,1)': compare(absolute, 0), 'ICC(3,1)': compare(consistency, 1) };
}

function sumRows(clusters: Judged[][]): ClusterSums {
  const items = clusters.flat();
  const centre = average(items.flatMap(({ scores }) => scores));
  return ClusterSums.of(
    clusters,
    BY_RATER + PER_RATER * raterCount(items),
    ({ raters, scores, jury }, add) => {
      const total = sum(scores);
      for (const [index, score] of scores.entries()) {
        const row = [score - centre, jury - centre, (total - score) / (scores.length - 1) - centre];
        const base = BY_RATER + PER_RATER * raters[index]!;
        add(base + ROWS, 1);
        for (const [column, value] of row.entries()) {
          add(base + column, value);
          add(column, value * value);
          if (column !== OTHERS) add(PRODUCTS + column, value * row[OTHERS]!);
        }
      }
    },
  );
}

/** ICC(2,1) of a column against the other clinicians, on the stacked rows. */
function absolute(sums: Float64Array, column: number): number {
  let [n, x, y] = [0, 0, 0];
  for (let base = BY_RATER; base < sums.length; base += PER_RATER) {
    n += sums[base + ROWS]!;
    x += sums[base + column]!;
    y += sums[base + OTHERS]!;
  }
  return absoluteFromSums(n, x, y, sums[column]! + sums[OTHERS]!, sums[PRODUCTS + column]!);
}

/** ICC(3,1) after centring within each held-out clinician's rows, which takes their severity out. */
function consistency(sums: Float64Array, column: number): number {
  let squares = sums[column]! + sums[OTHERS]!;
  let products = sums[PRODUCTS + column]!;
  let rows = 0;
  for (let base = BY_RATER; base < sums.length; base += PER_RATER) {
    const n = sums[base + ROWS]!;
    if (n === 0) continue;
    const x = sums[base + column]!;
    const y = sums[base + OTHERS]!;
    squares -= (x * x + y * y) / n;
    products -= (x * y) / n;
    rows += n;
  }
  return withoutNoise(squares / rows) === 0 ? NaN : (2 * products) / squares;
}
