import { percentileInterval, type Resampling } from './bootstrap.ts';
import { CrossedModel } from './crossed-model.ts';
import { REASONS } from './estimate.ts';
import {
  ICC_FORMS,
  iccTable,
  sixFromSingles,
  spearmanBrown,
  undefinedIccs,
  type IccForm,
  type IccTable,
} from './icc.ts';
import { minimise, minimiseNearby, minimiseShare, type Point } from './minimise.ts';
import { sum } from './moments.ts';
import { raterCount, type Rated } from './panel.ts';
import { jackknifedIccs, singleForms, type Fit, type Ratios } from './reml-jackknife.ts';

/** A fit's time grows with the cube of the raters. */
const MAX_RATERS = 500;
/** With more, hundreds of refits take too long, and so does a search from far away. */
const FEW_RATERS = 20;

const MAX_RESAMPLES = 2000;
const MIN_RESAMPLES = 200;
const EVALUATIONS_PER_REFIT = 40;

const FIT_TOLERANCE = 1e-7;
const MANY_RATERS_TOLERANCE = 1e-4;
const REFIT_TOLERANCE = 3e-3;
/** A ratio of variances under this is 0. */
const BOUNDARY = 1e-7;

export interface VarianceComponents {
  item: number;
  rater: number;
  residual: number;
  mean: number;
  /** Minus twice the restricted log-likelihood. */
  remlCriterion: number;
  /** The item or the rater variance was estimated as 0. */
  boundary: boolean;
  /** From the model without raters, which is behind form 1. */
  oneWay: { item: number; residual: number };
  /** The harmonic mean of the number of ratings an item has. */
  kHat: number;
  /** How much of the rater variance stays in the differences between item means: 0 in a complete table. */
  q: number;
  /** ICC(Q,k) is the one for ranking items by their means when they met different raters. */
  icc: Record<IccForm | 'ICC(Q,k)', number>;
}

export interface Reml {
  icc: IccTable;
  /** Null where the intervals are the jackknife's. */
  resamples: number | null;
}

/** The crossed model of ten Hove, Jorgensen and van der Ark (2022), or the reason why there is none. */
export function fitReml(clusters: Rated[][]): Fit | string {
  const items = clusters.flat();
  const raters = raterCount(items);
  const repeated = items.filter(({ scores }) => scores.length > 1).length;
  if (raters < 2) return raters === 0 ? REASONS.noRatings : REASONS.oneRater;
  if (repeated < 2) return repeated === 0 ? REASONS.noOverlap : REASONS.oneItem;
  if (raters > MAX_RATERS) return `Variances can be fitted for at most ${MAX_RATERS} raters.`;

  const model = new CrossedModel(clusters);
  const sums = model.sums.total();
  if (!model.identifiable(sums)) return REASONS.constant;
  if (raters <= FEW_RATERS) return { items, model, sums, ratios: bestRatios(model, sums, FIT_TOLERANCE) };
  const start = model
    .roughRatios(sums)
    .map((ratio) => (ratio > 0.05 ? Math.sqrt(Math.min(ratio, 1e4)) : 0.25));
  return { items, model, sums, ratios: bestRatios(model, sums, MANY_RATERS_TOLERANCE, start as Point) };
}

/**
 * The six forms where raters scored different items. Intervals come from refitting on resampled clusters, or,
 * with many raters or no `resampling`, from the jackknife.
 */
export function remlIccs(fit: Fit | string, resampling?: Resampling): Reml {
  if (typeof fit === 'string') return { icc: undefinedIccs(fit), resamples: null };
  const { items, model, sums, ratios } = fit;
  if (!resampling || raterCount(items) > FEW_RATERS) {
    return { icc: sixFromSingles(jackknifedIccs(fit), model.ratingsPerItem(sums)), resamples: null };
  }

  const start: Point = [Math.sqrt(ratios.item), Math.sqrt(ratios.rater)];
  const draws = model.sums.resample(
    (resampled) =>
      model.identifiable(resampled)
        ? sixForms(bestRatios(model, resampled, REFIT_TOLERANCE, start), model.ratingsPerItem(resampled))
        : ICC_FORMS.map(() => NaN),
    { ...resampling, resamples: Math.min(resampling.resamples, MAX_RESAMPLES) },
    { cost: EVALUATIONS_PER_REFIT * model.cost, fewest: MIN_RESAMPLES },
  );
  const iccs = sixForms(ratios, model.ratingsPerItem(sums));
  return {
    icc: iccTable((_, form) => ({ estimate: iccs[form]!, ...percentileInterval(draws, form) })),
    resamples: draws.length,
  };
}

/** Or the reason why they are undefined. */
export function varianceComponents(fit: Fit | string): VarianceComponents | string {
  if (typeof fit === 'string') return fit;
  const { items, model, sums, ratios } = fit;
  const crossed = model.solution(sums, ratios.item, ratios.rater);
  const oneWay = model.solution(sums, ratios.oneWayItem, 0);
  if (!crossed || !oneWay)
    return 'The raters differ at most by a constant, so no variance is left to divide.';

  const kHat = model.ratingsPerItem(sums);
  const shares = Array.from({ length: raterCount(items) }, () => 0);
  for (const { raters } of items) for (const rater of raters) shares[rater]! += 1 / raters.length;
  const n = items.length;
  const q = Math.max(0, 1 / kHat - (sum(shares.map((share) => share ** 2)) - n / kHat) / (n * (n - 1)));
  const iccs = sixForms(ratios, kHat);
  return {
    item: ratios.item * crossed.residual,
    rater: ratios.rater * crossed.residual,
    ...crossed,
    boundary: ratios.item === 0 || ratios.rater === 0,
    oneWay: { item: ratios.oneWayItem * oneWay.residual, residual: oneWay.residual },
    kHat,
    q,
    icc: {
      ...(Object.fromEntries(ICC_FORMS.map((form, index) => [form, iccs[index]])) as Record<IccForm, number>),
      'ICC(Q,k)': ratios.item / (ratios.item + q * ratios.rater + 1 / kHat),
    },
  };
}

/** The search is over the square roots of the ratios, which need no bounds. */
function bestRatios(model: CrossedModel, sums: Float64Array, tolerance: number, start?: Point): Ratios {
  const deviance = (x: number, y: number): number => model.deviance(sums, x * x, y * y);
  const [item, rater] = start
    ? minimiseNearby(deviance, start, tolerance)
    : minimise(deviance, [1, 0.5], tolerance);
  const share = minimiseShare((share) => model.deviance(sums, share / (1 - share), 0), tolerance / 3);
  const bounded = (ratio: number): number => (ratio < BOUNDARY ? 0 : ratio);
  return { item: bounded(item ** 2), rater: bounded(rater ** 2), oneWayItem: share / (1 - share) };
}

function sixForms(ratios: Ratios, k: number): number[] {
  const singles = singleForms(ratios);
  return [...singles, ...singles.map((icc) => spearmanBrown(icc, k))];
}
