import { percentileInterval, type Resampling } from './bootstrap.ts';
import { CrossedModel } from './crossed-model.ts';
import { REASONS } from './estimate.ts';
import { ICC_FORMS, iccTable, undefinedIccs, type IccTable } from './icc.ts';
import { minimise, minimiseShare } from './minimise.ts';
import { raterCount, type Rated } from './panel.ts';

/** A fit's time grows with the cube of the raters. */
const MAX_RATERS = 300;

// A large table gets fewer resamples, by a count of work rather than a clock so that results repeat. Its
// intervals are narrow, so the added noise stays in the third decimal.
const WORK_BUDGET = 1e8;
const MIN_RESAMPLES = 200;
const EVALUATIONS_PER_REFIT = 30;

const FIT_TOLERANCE = 1e-7;
const REFIT_TOLERANCE = 3e-3;

/** The square roots of item and of rater variance over residual variance: unbounded, and smooth at zero. */
type Scales = [item: number, rater: number];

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
  const { iccs, scales } = fit(model, observed, [1, 0.5], FIT_TOLERANCE);

  const affordable = Math.floor(WORK_BUDGET / (model.sums.terms + EVALUATIONS_PER_REFIT * model.cost));
  const draws = model.sums.resample(
    (sums) =>
      model.identifiable(sums) ? fit(model, sums, scales, REFIT_TOLERANCE).iccs : ICC_FORMS.map(() => NaN),
    { ...resampling, resamples: Math.min(resampling.resamples, Math.max(MIN_RESAMPLES, affordable)) },
  );
  return {
    icc: iccTable((_, form) => ({ estimate: iccs[form]!, ...percentileInterval(draws, form) })),
    resamples: draws.length,
  };
}

function fit(
  model: CrossedModel,
  sums: Float64Array,
  start: Scales,
  tolerance: number,
): { iccs: number[]; scales: Scales } {
  const [item, rater] = minimise((x, y) => model.deviance(sums, x * x, y * y), start, tolerance);
  const singles = [
    minimiseShare((share) => model.deviance(sums, share / (1 - share), 0), tolerance / 3),
    item ** 2 / (item ** 2 + rater ** 2 + 1),
    item ** 2 / (item ** 2 + 1),
  ];
  const k = model.ratingsPerItem(sums);
  return {
    iccs: [...singles, ...singles.map((icc) => (k * icc) / (1 + (k - 1) * icc))],
    scales: [Math.abs(item), Math.abs(rater)],
  };
}
