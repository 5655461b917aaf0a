import { pearson } from './association.ts';
import { REASONS, undefinedBecause, type Estimate } from './estimate.ts';
import { anovaIccs, anovaTable, spearmanBrown, type AnovaTable } from './icc.ts';
import { average, sumOfSquares, varies, withoutNoise } from './moments.ts';
import { sharedScores, type Rated } from './panel.ts';

/** Any two items correlate perfectly. */
const MIN_ITEMS = 3;

/** MedHELM's figure (Bedi et al. 2025): ICC(3,k) of two z-scored columns, which is 2r / (1 + r). */
export function zScoredIcc(first: number[], second: number[]): Estimate {
  if (first.length < MIN_ITEMS) return undefinedBecause('This figure needs at least three items.');
  const table = zScored(first, second);
  return table ? anovaIccs(table)['ICC(3,k)'] : undefinedBecause(REASONS.constantSide);
}

export function zScoredTest(first: number[], second: number[]): AnovaTable['twoWay'] | null {
  const table = first.length < MIN_ITEMS ? null : zScored(first, second);
  return table && anovaTable(table)!.twoWay;
}

/** The same figure, without its interval, for each pair of raters who share enough items. */
export const pairIccs = (items: Rated[]) =>
  sharedScores(items, MIN_ITEMS).map(({ first, second, x, y }) => {
    const r = pearson(x, y);
    const icc = r === null || withoutNoise(1 + r) === 0 ? null : spearmanBrown(r, 2);
    return { first, second, items: x.length, icc };
  });

function zScored(first: number[], second: number[]): number[][] | null {
  if (!varies(first) || !varies(second)) return null;
  const y = zScores(second);
  return zScores(first).map((value, item) => [value, y[item]!]);
}

function zScores(values: number[]): number[] {
  const centre = average(values);
  const deviation = Math.sqrt(sumOfSquares(values) / (values.length - 1));
  return values.map((value) => (value - centre) / deviation);
}
