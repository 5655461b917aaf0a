import { REASONS, undefinedBecause, withoutInterval, type Estimate } from './estimate.ts';
import { average, sum, sumOfProducts, sumOfSquares, varies, withoutNoise } from './moments.ts';
import { midRanks, wholeScore } from './ranks.ts';

export interface Association {
  kappaQuadratic: number | null;
  spearman: number | null;
  kendallTauB: number | null;
  reason: string | null;
}

export function association(x: number[], y: number[]): Association {
  if (x.length < 2)
    return { kappaQuadratic: null, spearman: null, kendallTauB: null, reason: REASONS.oneItem };
  const kappaQuadratic = quadraticKappa(x.map(wholeScore), y.map(wholeScore));
  const [xRanks, yRanks] = [x.map(midRanks(x)), y.map(midRanks(y))];
  const spearman = pearson(xRanks, yRanks);
  if (spearman === null) return { kappaQuadratic, spearman, kendallTauB: null, reason: REASONS.constantSide };
  return {
    kappaQuadratic,
    spearman,
    kendallTauB: kendallTauB(xRanks, yRanks),
    reason: kappaQuadratic === null ? 'Every score rounds to the same whole number.' : null,
  };
}

/** NaN where either side ranks nothing. */
export const kendallTau = (x: number[], y: number[]): number =>
  x.length < 2 ? NaN : kendallTauB(x.map(midRanks(x)), y.map(midRanks(y)));

export const pearson = (x: number[], y: number[]): number | null =>
  varies(x) && varies(y) ? sumOfProducts(x, y) / Math.sqrt(sumOfSquares(x) * sumOfSquares(y)) : null;

/** Fisher's interval for a correlation of n independent pairs, with 1.96 as MedHELM has it. */
export function withFisherInterval(r: number | null, n: number): Estimate {
  if (r === null) return undefinedBecause(n < 2 ? REASONS.oneItem : REASONS.constantSide);
  if (n <= 3 || Math.abs(r) >= 1) return withoutInterval(r);
  const bound = (side: number): number => Math.tanh(Math.atanh(r) + (side * 1.96) / Math.sqrt(n - 3));
  return { estimate: r, lower: bound(-1), upper: bound(1), reason: null };
}

/** Cohen (1968), in the form that needs no list of categories, so an unused score still counts as a step. */
function quadraticKappa(x: number[], y: number[]): number | null {
  const expected = withoutNoise(
    sumOfSquares(x) + sumOfSquares(y) + x.length * (average(x) - average(y)) ** 2,
  );
  return expected === 0 ? null : (2 * sumOfProducts(x, y)) / expected;
}

/** From mid-ranks, in n log n steps (Knight 1966). */
function kendallTauB(x: number[], y: number[]): number {
  const n = x.length;
  const order = x.map((_, index) => index).sort((a, b) => x[a]! - x[b]! || y[a]! - y[b]!);
  // A Fenwick tree of the y ranks passed so far. Distinct mid-ranks differ by 1 or more.
  const passed = new Int32Array(n + 1);
  let discordant = 0;
  for (const [count, index] of order.entries()) {
    const rank = Math.ceil(y[index]!);
    discordant += count;
    for (let node = rank; node > 0; node -= node & -node) discordant -= passed[node]!;
    for (let node = rank; node <= n; node += node & -node) passed[node]!++;
  }
  const pairs = (n * (n - 1)) / 2;
  const [tiedX, tiedY] = [tiedPairs(x), tiedPairs(y)];
  const untied = pairs - tiedX - tiedY + tiedPairs(x.map((rank, index) => rank * 2 * n + y[index]!));
  return (untied - 2 * discordant) / Math.sqrt((pairs - tiedX) * (pairs - tiedY));
}

function tiedPairs(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return sum(Array.from(counts.values(), (count) => (count * (count - 1)) / 2));
}
