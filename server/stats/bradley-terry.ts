import { cell, cholesky, inverseFrom, times } from './cholesky.ts';
import { tQuantile, Z_975 } from './distributions.ts';
import { plusOrMinus, type Estimate } from './estimate.ts';
import { MIN_CLUSTERS } from './jackknife.ts';
import { sum } from './moments.ts';

/** Models are numbered from 0, and `a` was shown first. */
export interface Contest {
  a: number;
  b: number;
  winner: 'a' | 'b' | 'tie';
}

/** `se` takes contests as independent. The interval is wider where the clusters show that they are not. */
export interface Coefficient extends Estimate {
  se: number;
}

export interface BradleyTerry {
  /** Log strengths, centred on 0. */
  strengths: Coefficient[];
  /** Davidson's tie parameter: between equals, a tie is this many times as likely as one side's win. */
  nu: number;
  /** What being shown first adds to a log strength, if that was asked for. */
  firstPosition: Coefficient | null;
  logLik: number;
}

interface Variant {
  /** Davidson (1970) gives ties a chance of their own; the alternative counts one as half a win each. */
  ties: 'davidson' | 'half-win';
  position?: boolean;
}

const MAX_STEPS = 100;
/** Odds of e^25 are a fit on its way to infinity. */
const MAX_COEFFICIENT = 25;
/** An outcome's share in the first model, the second, the tie parameter and the position term. */
const OUTCOMES = { a: [1, 0, 0, 1], b: [0, 1, 0, 0], tie: [0.5, 0.5, 1, 0.5] };

/** Maximum likelihood by Newton's method. Null where no single finite fit exists. */
export function bradleyTerry(
  clusters: Contest[][],
  models: number,
  { ties, position = false }: Variant,
): BradleyTerry | null {
  const contests = clusters.flat();
  const withTies = ties === 'davidson' && contests.some(({ winner }) => winner === 'tie');
  // Model 0 is held at 0, as is every term with a slot of -1.
  let size = models - 1;
  const tieSlot = withTies ? size++ : -1;
  const positionSlot = position ? size++ : -1;
  const outcomes = withTies ? Object.values(OUTCOMES) : [OUTCOMES.a, OUTCOMES.b];
  let coefficients: number[] = Array.from({ length: size }, () => 0);

  const likelihoodOf = (some: Contest[], information?: Float64Array) => {
    const slope = coefficients.map(() => 0);
    let logLik = 0;
    for (const { a, b, winner } of some) {
      const slots = [a - 1, b - 1, tieSlot, positionSlot];
      const worth = (shares: number[]) => sum(slots.map((slot, i) => shares[i]! * (coefficients[slot] ?? 0)));
      const odds = outcomes.map((shares) => Math.exp(worth(shares)));
      const total = sum(odds);
      const expected = (value: (shares: number[]) => number) =>
        sum(outcomes.map((shares, outcome) => value(shares) * odds[outcome]!)) / total;
      const means = slots.map((_, i) => expected((shares) => shares[i]!));
      logLik += worth(OUTCOMES[winner]) - Math.log(total);
      for (const [i, row] of slots.entries()) {
        if (row < 0) continue;
        slope[row]! += OUTCOMES[winner][i]! - means[i]!;
        for (const [j, column] of slots.entries())
          if (information && column >= 0 && column <= row)
            information[cell(row, column)]! += expected((s) => (s[i]! - means[i]!) * (s[j]! - means[j]!));
      }
    }
    return { slope, logLik };
  };

  for (let step = 0; step < MAX_STEPS; step++) {
    const information = new Float64Array(cell(size, 0));
    const { slope, logLik } = likelihoodOf(contests, information);
    cholesky(information, 0, size);
    if (!slope.every((_, slot) => information[cell(slot, slot)]! > 1e-4)) return null;
    const covariance = inverseFrom(information, 0, size);
    const move = times(covariance, slope);
    const longest = Math.max(...move.map(Math.abs));

    if (longest < 1e-10) {
      const slopes = clusters.map((cluster) => likelihoodOf(cluster).slope);
      const contrast = (weight: (slot: number) => number): Coefficient =>
        contrastOf(
          slope.map((_, slot) => weight(slot)),
          coefficients,
          covariance,
          slopes,
        );
      return {
        strengths: Array.from({ length: models }, (_, model) =>
          contrast((slot) => (slot < models - 1 ? Number(slot === model - 1) - 1 / models : 0)),
        ),
        nu: withTies ? Math.exp(coefficients[tieSlot]!) : 0,
        firstPosition: position ? contrast((slot) => Number(slot === positionSlot)) : null,
        logLik,
      };
    }
    // A full step from far away can overshoot.
    coefficients = coefficients.map((value, slot) => value + move[slot]! / Math.max(1, longest));
    if (coefficients.some((value) => Math.abs(value) > MAX_COEFFICIENT)) return null;
  }
  return null;
}

function contrastOf(
  weights: number[],
  coefficients: number[],
  covariance: Float64Array,
  clusterSlopes: number[][],
): Coefficient {
  const inner = (x: number[], y: number[]): number => sum(x.map((value, slot) => value * y[slot]!));
  const direction = times(covariance, weights);
  const se = Math.sqrt(inner(weights, direction));
  const n = clusterSlopes.length;
  // The sandwich estimator (Liang and Zeger 1986). Clustering never counts as a gain.
  const robust = Math.sqrt((sum(clusterSlopes.map((slope) => inner(slope, direction) ** 2)) * n) / (n - 1));
  const margin = Math.max(Z_975 * se, n < MIN_CLUSTERS ? 0 : tQuantile(0.975, n - 1) * robust);
  return { ...plusOrMinus(inner(weights, coefficients), margin), se };
}
