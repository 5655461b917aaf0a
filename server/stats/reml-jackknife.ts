import type { CrossedModel } from './crossed-model.ts';
import type { Estimate } from './estimate.ts';
import { jackknifedCorrelation } from './jackknife.ts';
import { differences } from './minimise.ts';
import { sum } from './moments.ts';
import { raterCount, type Rated } from './panel.ts';

/** Variances over the residual variance, in the model with raters and in the one without. */
export interface Ratios {
  item: number;
  rater: number;
  oneWayItem: number;
}

export interface Fit {
  items: Rated[];
  model: CrossedModel;
  sums: Float64Array;
  ratios: Ratios;
}

const STEP = 1e-3;

/** ICC(1,1), ICC(2,1) and ICC(3,1). */
export const singleForms = ({ item, rater, oneWayItem }: Ratios): number[] => [
  oneWayItem / (oneWayItem + 1),
  item / (item + rater + 1),
  item / (item + 1),
];

/**
 * The single-rater forms by the infinitesimal jackknife (Jaeckel 1972): one Newton step stands in for the
 * refit without each cluster, so all of them together cost less than one fit.
 */
export function jackknifedIccs({ items, model, sums, ratios }: Fit): Estimate[] {
  // In ln(1 + ratio x ratings) the criterion is nearly a bowl, even where a variance is 0.
  const perItem = model.ratingsPerItem(sums);
  const perRater = sum(items.map(({ scores }) => scores.length)) / raterCount(items);
  const moved = (ratio: number, ratings: number, steps: number): number =>
    Math.expm1(Math.log1p(ratio * ratings) + steps * STEP) / ratings;
  // The likelihood cannot be computed at a rater variance below 0.
  const rater = Math.max(ratios.rater, moved(0, perRater, 2));

  const shifts = (at: (i: number, j: number) => [number, number], freeRaters: boolean): number[][] => {
    const { curveX, curveY, twist } = differences((i, j) => model.deviance(sums, ...at(i, j)));
    const [centre, east] = [model.influence(sums, ...at(0, 0)), model.influence(sums, ...at(1, 0))];
    const determinant = curveX * curveY - twist ** 2;
    if (!freeRaters || !(determinant > 0))
      return centre.map((value, cluster) => [(east[cluster]! - value) / curveX, 0]);
    const north = model.influence(sums, ...at(0, 1));
    return centre.map((value, cluster) => {
      const [x, y] = [east[cluster]! - value, north[cluster]! - value];
      return [(curveY * x - twist * y) / determinant, (curveX * y - twist * x) / determinant];
    });
  };
  const crossed = shifts((i, j) => [moved(ratios.item, perItem, i), moved(rater, perRater, j)], true);
  const oneWay = shifts((i) => [moved(ratios.oneWayItem, perItem, i), 0], false);

  const leftOut = crossed.map(([i, j], cluster) =>
    singleForms({
      item: moved(ratios.item, perItem, i!),
      rater: moved(ratios.rater, perRater, j!),
      oneWayItem: moved(ratios.oneWayItem, perItem, oneWay[cluster]![0]!),
    }),
  );
  return singleForms(ratios).map((icc, form) => {
    const interval = jackknifedCorrelation(
      icc,
      leftOut.map((iccs) => iccs[form]!),
    );
    return { ...interval, lower: interval.lower === null ? null : Math.max(0, interval.lower) };
  });
}
