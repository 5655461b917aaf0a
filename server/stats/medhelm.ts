import { undefinedBecause, type Estimate } from './estimate.ts';
import { anovaIccs } from './icc.ts';
import { average, sumOfSquares, varies } from './moments.ts';
import { raterCount, type Rated } from './panel.ts';

/** Any two items correlate perfectly. */
const MIN_ITEMS = 3;

/** MedHELM's figure (Bedi et al. 2025): ICC(3,k) of two z-scored columns, which is 2r / (1 + r). */
export function zScoredIcc(first: number[], second: number[]): Estimate {
  if (first.length < MIN_ITEMS) return undefinedBecause('This figure needs at least three items.');
  if (!varies(first) || !varies(second))
    return undefinedBecause('One side gave every item the same score, so there is no ranking to compare.');
  const [x, y] = [zScores(first), zScores(second)];
  return anovaIccs(x.map((value, item) => [value, y[item]!]))['ICC(3,k)'];
}

/** The plain mean of `zScoredIcc` over the pairs of raters for whom it is defined. */
export function meanPairIcc(items: Rated[]): number | null {
  const count = raterCount(items);
  const pairs = new Map<number, [number[], number[]]>();
  for (const { raters, scores } of items) {
    for (let second = 1; second < raters.length; second++) {
      for (let first = 0; first < second; first++) {
        const key = raters[first]! * count + raters[second]!;
        if (!pairs.has(key)) pairs.set(key, [[], []]);
        const [x, y] = pairs.get(key)!;
        x.push(scores[first]!);
        y.push(scores[second]!);
      }
    }
  }
  const defined = [...pairs.values()].flatMap(([x, y]) => zScoredIcc(x, y).estimate ?? []);
  return defined.length > 0 ? average(defined) : null;
}

function zScores(values: number[]): number[] {
  const centre = average(values);
  const deviation = Math.sqrt(sumOfSquares(values) / (values.length - 1));
  return values.map((value) => (value - centre) / deviation);
}
