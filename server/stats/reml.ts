import { percentileInterval, type Resampling } from './bootstrap.ts';
import { CrossedModel } from './crossed-model.ts';
import { REASONS } from './estimate.ts';
import { ICC_FORMS, iccTable, spearmanBrown, undefinedIccs, type IccForm, type IccTable } from './icc.ts';
import { minimise, minimiseNearby, minimiseShare, type Point } from './minimise.ts';
import { raterCount, type Rated } from './panel.ts';

/** A fit's time grows with the cube of the raters. */
const MAX_RATERS = 300;

const MAX_RESAMPLES = 2000;
const MIN_RESAMPLES = 200;
const EVALUATIONS_PER_REFIT = 15;

const FIT_TOLERANCE = 1e-7;
const REFIT_TOLERANCE = 3e-3;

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

/**
 * The six forms where raters scored different items (ten Hove, Jorgensen and van der Ark 2022), with
 * intervals from refitting on resampled clusters.
 */
export function remlIccs(clusters: Rated[][], resampling: Resampling): { icc: IccTable; resamples: number } {
  const none = (reason: string) => ({ icc: undefinedIccs(reason), resamples: 0 });
  const items = clusters.flat();
  const repeated = items.filter(({ scores }) => scores.length > 1).length;
  if (repeated < 2) return none(repeated === 0 ? REASONS.noOverlap : REASONS.oneItem);
  if (raterCount(items) > MAX_RATERS)
    return none(
      `Where raters scored different items, an ICC can be fitted for at most ${MAX_RATERS} of them.`,
    );

  const model = new CrossedModel(clusters);
  const observed = model.sums.total();
  if (!model.identifiable(observed)) return none(REASONS.constant);
  const { iccs, scales } = fit(model, observed);

  const draws = model.sums.resample(
    (sums) => (model.identifiable(sums) ? fit(model, sums, scales).iccs : ICC_FORMS.map(() => NaN)),
    { ...resampling, resamples: Math.min(resampling.resamples, MAX_RESAMPLES) },
    { cost: EVALUATIONS_PER_REFIT * model.cost, fewest: MIN_RESAMPLES },
  );
  return {
    icc: iccTable((_, form) => ({ estimate: iccs[form]!, ...percentileInterval(draws, form) })),
    resamples: draws.length,
  };
}

/**
 * `scales` are the square roots of item and of rater variance over residual variance, which need no bounds.
 * A resample starts from those of the whole table.
 */
function fit(model: CrossedModel, sums: Float64Array, start?: Point): { iccs: number[]; scales: Point } {
  const deviance = (x: number, y: number): number => model.deviance(sums, x * x, y * y);
  const tolerance = start ? REFIT_TOLERANCE : FIT_TOLERANCE;
  const [item, rater] = start
    ? minimiseNearby(deviance, start, tolerance)
    : minimise(deviance, [1, 0.5], tolerance);
  const singles = [
    minimiseShare((share) => model.deviance(sums, share / (1 - share), 0), tolerance / 3),
    item ** 2 / (item ** 2 + rater ** 2 + 1),
    item ** 2 / (item ** 2 + 1),
  ];
  const k = model.ratingsPerItem(sums);
  return {
    iccs: [...singles, ...singles.map((icc) => spearmanBrown(icc, k))],
    scales: [Math.abs(item), Math.abs(rater)],
  };
}
