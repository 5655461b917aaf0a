import { ClusterSums } from './bootstrap.ts';
import { cell, cholesky, inverseFrom } from './cholesky.ts';
import { average, sum, withoutNoise } from './moments.ts';
import { raterCount, type Rated } from './panel.ts';

/** Under perfect agreement the likelihood has no maximum; this share of the variance gives it one. */
const RESIDUAL_FLOOR = 1e-8;

/**
 * score = mean + item + rater + residual, with the items absorbed (Bates et al. 2015, section 3.4), so that
 * the likelihood costs the same however many ratings there are.
 *
 * Each rating is a row x = [an indicator for each rater, 1, score]. The sums hold the matrix of x x' over all
 * ratings and then, for each number of ratings that an item can have, that of s s', where s adds up an
 * item's rows.
 */
export class CrossedModel {
  readonly sums: ClusterSums;
  readonly #raters: number;
  readonly #sizes: number[];
  readonly #matrix: Float64Array;
  readonly #centre: number;
  /** The residual sum of squares in the latest call of `deviance`. */
  #unexplained = 0;

  constructor(clusters: Rated[][]) {
    const items = clusters.flat();
    const centre = average(items.flatMap(({ scores }) => scores));
    const one = raterCount(items);
    const sizes = [...new Set(items.map(({ scores }) => scores.length))];
    const cells = cell(one + 2, 0);
    this.#raters = one;
    this.#sizes = sizes;
    this.#centre = centre;
    this.#matrix = new Float64Array(cells);

    this.sums = ClusterSums.of(clusters, cells * (1 + sizes.length), ({ raters, scores }, add) => {
      const addOuterProduct = (base: number, columns: number[], values: number[]): void => {
        for (let i = 0; i < columns.length; i++)
          for (let j = 0; j <= i; j++) add(base + cell(columns[i]!, columns[j]!), values[i]! * values[j]!);
      };
      const centred = scores.map((score) => score - centre);
      for (const [index, rater] of raters.entries())
        addOuterProduct(0, [rater, one, one + 1], [1, 1, centred[index]!]);
      addOuterProduct(
        cells * (1 + sizes.indexOf(scores.length)),
        [...raters, one, one + 1],
        [...raters.map(() => 1), scores.length, sum(centred)],
      );
    });
  }

  /** Roughly the multiplications in one call of `deviance`. */
  get cost(): number {
    return this.#matrix.length * (this.#sizes.length + 4 + this.#raters / 3);
  }

  /** Whether item and residual variance can be told apart: scores vary, and two items were rated twice. */
  identifiable(sums: Float64Array): boolean {
    const one = this.#raters;
    const ratings = sums[cell(one, one)]!;
    const variance = sums[cell(one + 1, one + 1)]! / ratings - (sums[cell(one + 1, one)]! / ratings) ** 2;
    const repeated = sum(this.#sizes.map((size, group) => (size > 1 ? this.#items(sums, group) : 0)));
    return withoutNoise(variance) > 0 && repeated > 1;
  }

  /** The harmonic mean of the number of ratings an item has. */
  ratingsPerItem(sums: Float64Array): number {
    const items = this.#sizes.map((_, group) => this.#items(sums, group));
    return sum(items) / sum(items.map((count, group) => count / this.#sizes[group]!));
  }

  /** The REML criterion, less a constant, at given ratios of item and of rater to residual variance. */
  deviance(sums: Float64Array, itemRatio: number, raterRatio: number): number {
    const matrix = this.#matrix;
    const sizes = this.#sizes;
    const one = this.#raters;
    // Without rater variance the raters' rows drop out, which leaves a 2 x 2 problem.
    const first = raterRatio === 0 ? one : 0;
    const from = cell(first, first);
    let deviance = 0;

    for (let index = from; index < matrix.length; index++) matrix[index] = sums[index]!;
    for (let group = 0; group < sizes.length; group++) {
      const inflation = 1 + itemRatio * sizes[group]!;
      const shrinkage = itemRatio / inflation;
      const base = matrix.length * (1 + group);
      for (let index = from; index < matrix.length; index++)
        matrix[index]! -= shrinkage * sums[base + index]!;
      deviance += this.#items(sums, group) * Math.log(inflation);
    }
    for (let rater = first; rater < one; rater++) matrix[cell(rater, rater)]! += 1 / raterRatio;

    this.#unexplained = cholesky(matrix, first, one + 2);
    for (let rater = first; rater < one; rater++)
      deviance += Math.log(raterRatio * matrix[cell(rater, rater)]! ** 2);
    deviance += 2 * Math.log(matrix[cell(one, one)]!);
    deviance += (sums[cell(one, one)]! - 1) * Math.log(this.#floored(sums));
    return Number.isFinite(deviance) ? deviance : Infinity;
  }

  /** The rest of the model at given ratios. Null where next to no residual variance is left. */
  solution(sums: Float64Array, itemRatio: number, raterRatio: number) {
    const one = this.#raters;
    const df = sums[cell(one, one)]! - 1;
    const determinants = this.deviance(sums, itemRatio, raterRatio) - df * Math.log(this.#floored(sums));
    if (!(this.#unexplained > 100 * RESIDUAL_FLOOR * sums[cell(one + 1, one + 1)]!)) return null;
    const residual = this.#unexplained / df;
    return {
      residual,
      mean: this.#centre + this.#matrix[cell(one + 1, one)]! / this.#matrix[cell(one, one)]!,
      remlCriterion: determinants + df * (1 + Math.log(2 * Math.PI * residual)),
    };
  }

  /** How fast `deviance` changes with the weight of each cluster. */
  influence(sums: Float64Array, itemRatio: number, raterRatio: number): number[] {
    const one = this.#raters;
    const first = raterRatio === 0 ? one : 0;
    this.deviance(sums, itemRatio, raterRatio);
    // A log determinant's gradient is the inverse. This pivot gives the last term its weight in `deviance`.
    const floored = this.#floored(sums);
    this.#matrix[cell(one + 1, one + 1)] = Math.sqrt(floored / (sums[cell(one, one)]! - 1));
    const inverse = inverseFrom(this.#matrix, first, one + 2);
    // A stored cell off the diagonal stands for two.
    for (let row = first; row < one + 2; row++)
      for (let column = first; column < row; column++) inverse[cell(row, column)]! *= 2;

    const gradient = new Float64Array(sums.length);
    gradient.set(inverse);
    gradient[cell(one, one)]! += Math.log(floored);
    for (const [group, size] of this.#sizes.entries()) {
      const base = inverse.length * (1 + group);
      const inflation = 1 + itemRatio * size;
      for (let index = cell(first, first); index < inverse.length; index++)
        gradient[base + index] = (-itemRatio / inflation) * inverse[index]!;
      gradient[base + cell(one, one)]! += Math.log(inflation) / size ** 2;
    }
    return this.sums.contributions(gradient);
  }

  /** Ratios near the best, from sums of squares (Henderson 1953, method 1). They may be negative or NaN. */
  roughRatios(sums: Float64Array): [item: number, rater: number] {
    const one = this.#raters;
    const [n, squares] = [sums[cell(one, one)]!, sums[cell(one + 1, one + 1)]!];
    const overItems = (term: (group: number, size: number) => number): number =>
      sum(this.#sizes.map((size, group) => term(group, size)));
    const overRaters = (term: (count: number, total: number) => number): number =>
      sum(Array.from({ length: one }, (_, r) => term(sums[cell(r, r)]!, sums[cell(one + 1, r)]!)));
    const totalsOf = (group: number) => sums[this.#matrix.length * (1 + group) + cell(one + 1, one + 1)]!;

    const withinItems =
      (squares - overItems((group, size) => totalsOf(group) / size)) /
      (n - overItems((group) => this.#items(sums, group)));
    const withinRaters = (squares - overRaters((count, total) => total ** 2 / count)) / (n - one);
    const itemWeight = n - overItems((group, size) => this.#items(sums, group) * size ** 2) / n;
    const raterWeight = n - overRaters((count) => count ** 2) / n;
    const residual =
      (itemWeight * withinRaters + raterWeight * withinItems - squares) / (itemWeight + raterWeight - n + 1);
    return [withinRaters / residual - 1, withinItems / residual - 1];
  }

  #floored(sums: Float64Array): number {
    return this.#unexplained + RESIDUAL_FLOOR * sums[cell(this.#raters + 1, this.#raters + 1)]!;
  }

  #items(sums: Float64Array, group: number): number {
    const base = this.#matrix.length * (1 + group);
    return sums[base + cell(this.#raters, this.#raters)]! / this.#sizes[group]! ** 2;
  }
}
