import { ClusterSums, percentileInterval, type Resampling } from './bootstrap.ts';
import { absoluteAgreement } from './icc.ts';
import { average, sum, withoutNoise } from './moments.ts';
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

/** Holds out each clinician in turn. Every item needs two clinicians or more. */
export function likeForLike(
  clusters: Judged[][],
  resampling: Resampling,
): LikeForLike & { resamples: number } {
  const sums = sumRows(clusters);
  const observed = sums.total();
  const draws = sums.resample(
    (resampled) => [absolute, consistency].map((icc) => icc(resampled, JURY) - icc(resampled, HELD_OUT)),
    resampling,
    { cost: 4 * observed.length, fewest: MIN_RESAMPLES },
  );
  const compare = (icc: typeof absolute, statistic: number): Comparison => {
    const [jury, clinician] = [icc(observed, JURY), icc(observed, HELD_OUT)];
    if (Number.isFinite(jury - clinician))
      return { jury, clinician, difference: jury - clinician, ...percentileInterval(draws, statistic) };
    return {
      jury: Number.isFinite(jury) ? jury : null,
      clinician: Number.isFinite(clinician) ? clinician : null,
      difference: null,
      lower: null,
      upper: null,
      reason: 'The ratings are too few or too alike to compare.',
    };
  };
  return { 'ICC(2,1)': compare(absolute, 0), 'ICC(3,1)': compare(consistency, 1), resamples: draws.length };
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
  const squares = sums[column]! + sums[OTHERS]! - (x * x + y * y) / n;
  const products = sums[PRODUCTS + column]! - (x * y) / n;
  return absoluteAgreement({
    n,
    k: 2,
    items: withoutNoise((squares / 2 + products) / (n - 1)),
    raters: withoutNoise((x - y) ** 2 / (2 * n)),
    error: withoutNoise((squares / 2 - products) / (n - 1)),
  });
}

/** ICC(3,1) after centring within each held-out clinician's rows, which takes their severity out. */
function consistency(sums: Float64Array, column: number): number {
  let squares = sums[column]! + sums[OTHERS]!;
  let products = sums[PRODUCTS + column]!;
  let rows = 0;
  for (let base = BY_RATER; base < sums.length; base += PER_RATER) {
    const [n, x, y] = [sums[base + ROWS]!, sums[base + column]!, sums[base + OTHERS]!];
    if (n === 0) continue;
    squares -= (x * x + y * y) / n;
    products -= (x * y) / n;
    rows += n;
  }
  return withoutNoise(squares / rows) === 0 ? NaN : (2 * products) / squares;
}
