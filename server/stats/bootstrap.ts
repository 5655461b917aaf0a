import { normalCdf, tQuantile } from './distributions.ts';
import { REASONS, type Estimate } from './estimate.ts';
import { MIN_CLUSTERS } from './jackknife.ts';
import { quantile, sum } from './moments.ts';

export interface Resampling {
  /** The most to draw. */
  resamples: number;
  /** Uniform on [0, 1). */
  random: () => number;
}

const MIN_SHARE_DEFINED = 0.9;

// Large tables get fewer resamples, by a count of multiplications and not by a clock, so that results repeat.
// Their intervals are narrow, and so is the noise that this adds.
const WORK_BUDGET = 6e7;
const WORK_PER_DRAW = 20;

interface Effort {
  /** Roughly the multiplications in computing the statistics once. */
  cost: number;
  /** The fewest resamples that the budget may cut down to. */
  fewest: number;
}

type AddToSum = (slot: number, value: number) => void;

/**
 * Sufficient statistics, added up once for each cluster and kept sparse, so that a resample costs one pass
 * over typed arrays and never looks at a rating.
 */
export class ClusterSums {
  readonly #clusters: number;
  readonly #size: number;
  readonly #starts: Int32Array;
  readonly #slots: Int32Array;
  readonly #values: Float64Array;

  private constructor(size: number, starts: number[], slots: number[], values: number[]) {
    this.#clusters = starts.length - 1;
    this.#size = size;
    this.#starts = Int32Array.from(starts);
    this.#slots = Int32Array.from(slots);
    this.#values = Float64Array.from(values);
  }

  static of<T>(clusters: T[][], size: number, contribute: (member: T, add: AddToSum) => void): ClusterSums {
    const starts = [0];
    const slots: number[] = [];
    const values: number[] = [];
    const positions = new Int32Array(size).fill(-1);
    const add: AddToSum = (slot, value) => {
      if (positions[slot]! >= starts.at(-1)!) {
        values[positions[slot]!]! += value;
      } else {
        positions[slot] = slots.push(slot) - 1;
        values.push(value);
      }
    };
    for (const members of clusters) {
      for (const member of members) contribute(member, add);
      starts.push(slots.length);
    }
    return new ClusterSums(size, starts, slots, values);
  }

  /** Counts each cluster as often as its weight says. */
  total(weights = new Int32Array(this.#clusters).fill(1), sums = new Float64Array(this.#size)): Float64Array {
    const starts = this.#starts;
    const slots = this.#slots;
    const values = this.#values;
    sums.fill(0);
    for (let cluster = 0; cluster < weights.length; cluster++) {
      const weight = weights[cluster]!;
      if (weight === 0) continue;
      for (let term = starts[cluster]!, end = starts[cluster + 1]!; term < end; term++)
        sums[slots[term]!]! += weight * values[term]!;
    }
    return sums;
  }

  /** The statistics with each cluster left out in turn. */
  leaveOneOut<T>(statistics: (sums: Float64Array) => T): T[] {
    const whole = this.total();
    const sums = whole.slice();
    return Array.from({ length: this.#clusters }, (_, cluster) => {
      const [start, end] = [this.#starts[cluster]!, this.#starts[cluster + 1]!];
      for (let term = start; term < end; term++) sums[this.#slots[term]!]! -= this.#values[term]!;
      const result = statistics(sums);
      for (let term = start; term < end; term++) sums[this.#slots[term]!] = whole[this.#slots[term]!]!;
      return result;
    });
  }

  /** What each cluster adds to a function of the sums, to first order, given the function's gradient. */
  contributions(gradient: Float64Array): number[] {
    return Array.from({ length: this.#clusters }, (_, cluster) => {
      let total = 0;
      for (let term = this.#starts[cluster]!; term < this.#starts[cluster + 1]!; term++)
        total += gradient[this.#slots[term]!]! * this.#values[term]!;
      return total;
    });
  }

  /** The statistics on each resample of whole clusters; none where the clusters are too few. */
  resample(
    statistics: (sums: Float64Array, weights: Int32Array) => number[],
    { resamples, random }: Resampling,
    { cost, fewest }: Effort,
  ): number[][] {
    if (this.#clusters < MIN_CLUSTERS) return [];
    const affordable = Math.floor(WORK_BUDGET / (cost + this.#slots.length + WORK_PER_DRAW * this.#clusters));
    const weights = new Int32Array(this.#clusters);
    const sums = new Float64Array(this.#size);
    return Array.from({ length: Math.min(resamples, Math.max(fewest, affordable)) }, () => {
      weights.fill(0);
      for (let draw = 0; draw < weights.length; draw++) weights[Math.floor(random() * weights.length)]!++;
      return statistics(this.total(weights, sums), weights);
    });
  }
}

/** The central 95% of one statistic's resampled values, of which the undefined ones are NaN. */
export const percentileInterval = (draws: number[][], statistic: number): Omit<Estimate, 'estimate'> =>
  centralInterval(Float64Array.from(draws, (draw) => draw[statistic]!));

export function centralInterval(values: Float64Array, tail = 0.025): Omit<Estimate, 'estimate'> {
  const sorted = values.filter(Number.isFinite).sort();
  if (sorted.length < 2 || sorted.length < MIN_SHARE_DEFINED * values.length)
    return { lower: null, upper: null, reason: REASONS.noInterval };
  return { lower: quantile(sorted, tail), upper: quantile(sorted, 1 - tail), reason: null };
}

/** Kish's effective number of clusters, by the weight of each. It is at least the two that an interval needs. */
export const effectiveClusters = (weights: number[]): number =>
  Math.max(2, sum(weights) ** 2 / sum(weights.map((weight) => weight ** 2)));

/** The tail that keeps a percentile interval near 95% with few clusters (Hesterberg 2015, expanded percentile). */
export const expandedTail = (clusters: number, tail = 0.025): number =>
  normalCdf(-Math.sqrt(clusters / (clusters - 1)) * tQuantile(1 - tail, clusters - 1));
