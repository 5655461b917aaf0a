import { ClusterSums } from './bootstrap.ts';
import { average, sum, withoutNoise } from './moments.ts';
import { raterCount, type Rated } from './panel.ts';

/** Under perfect agreement the likelihood has no maximum; this share of the variance gives it one. */
const RESIDUAL_FLOOR = 1e-8;

/** Where a cell of a symmetric matrix lies, when its lower triangle is stored row by row. */
const cell = (row: number, column: number): number => (row * (row + 1)) / 2 + column;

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

  constructor(clusters: Rated[][]) {
    const items = clusters.flat();
    const centre = average(items.flatMap(({ scores }) => scores));
    const one = raterCount(items);
    const sizes = [...new Set(items.map(({ scores }) => scores.length))];
    const cells = cell(one + 2, 0);
    this.#raters = one;
    this.#sizes = sizes;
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

    const unexplained = cholesky(matrix, first, one + 2);
    for (let rater = first; rater < one; rater++)
      deviance += Math.log(raterRatio * matrix[cell(rater, rater)]! ** 2);
    deviance += 2 * Math.log(matrix[cell(one, one)]!);
    const floor = RESIDUAL_FLOOR * sums[cell(one + 1, one + 1)]!;
    deviance += (sums[cell(one, one)]! - 1) * Math.log(unexplained + floor);
    return Number.isFinite(deviance) ? deviance : Infinity;
  }

  #items(sums: Float64Array, group: number): number {
    const base = this.#matrix.length * (1 + group);
    return sums[base + cell(this.#raters, this.#raters)]! / this.#sizes[group]! ** 2;
  }
}

/** Factors rows and columns `first` up to `end` in place, and gives the square of the last pivot. */
function cholesky(matrix: Float64Array, first: number, end: number): number {
  let remainder = 0;
  for (let row = first; row < end; row++) {
    const rowStart = cell(row, 0) | 0;
    for (let column = first; column <= row; column++) {
      const columnStart = cell(column, 0) | 0;
      remainder = matrix[rowStart + column]!;
      for (let k = first; k < column; k++) remainder -= matrix[rowStart + k]! * matrix[columnStart + k]!;
      matrix[rowStart + column] =
        column === row ? Math.sqrt(remainder) : remainder / matrix[columnStart + column]!;
    }
  }
  return remainder;
}
