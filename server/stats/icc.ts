import { fQuantile, fUpperTail } from './distributions.ts';
import { REASONS, undefinedBecause, withoutInterval, type Estimate } from './estimate.ts';
import { average, sum, withoutNoise } from './moments.ts';

/** Shrout and Fleiss (1979). 1: raters ignored; 2: absolute agreement; 3: consistency. */
export const ICC_FORMS = ['ICC(1,1)', 'ICC(2,1)', 'ICC(3,1)', 'ICC(1,k)', 'ICC(2,k)', 'ICC(3,k)'] as const;
export type IccForm = (typeof ICC_FORMS)[number];
export type IccTable = Record<IccForm, Estimate>;

export const iccTable = (valueOf: (form: IccForm, index: number) => Estimate): IccTable =>
  Object.fromEntries(ICC_FORMS.map((form, index) => [form, valueOf(form, index)])) as IccTable;

export const undefinedIccs = (reason: string): IccTable => iccTable(() => undefinedBecause(reason));

/** The mean squares of n items by k raters. */
interface Anova {
  n: number;
  k: number;
  items: number;
  raters: number;
  error: number;
}

export const absoluteAgreement = ({ n, k, items, raters, error }: Anova): number =>
  (items - error) / (items + (k - 1) * error + (k * (raters - error)) / n);

/** The six forms with F intervals (McGraw and Wong 1996). A row for each item, with no score missing. */
export function anovaIccs(table: number[][]): IccTable {
  if (table.length < 2) return undefinedIccs(REASONS.oneItem);
  if (table[0]!.length < 2) return undefinedIccs(REASONS.oneRater);
  const anova = anovaOf(table);
  const { n, k, items, error } = anova;
  const singles = [
    fromRatio(items / withinItems(anova), anova, n * (k - 1)),
    withAbsoluteInterval(anova),
    fromRatio(items / error, anova, (n - 1) * (k - 1)),
  ];
  return sixFromSingles(singles, k);
}

/** From the three single-rater forms, in the order of `ICC_FORMS`. */
export const sixFromSingles = (singles: Estimate[], k: number): IccTable =>
  iccTable((_, index) => singles[index] ?? steppedUp(singles[index - 3]!, k));

const withinItems = ({ n, raters, error }: Anova): number => (raters + (n - 1) * error) / n;

/** Whether items differ at all. F is null where it is infinite (p is then 0) or 0/0 (p is null too). */
interface FTest {
  F: number | null;
  df1: number;
  df2: number;
  p: number | null;
}

export interface AnovaTable {
  meanSquares: { items: number; raters: number; error: number; withinItems: number };
  /** Behind form 1. */
  oneWay: FTest;
  /** Behind forms 2 and 3. */
  twoWay: FTest;
}

export function anovaTable(table: number[][]): AnovaTable | null {
  if (table.length < 2 || table[0]!.length < 2) return null;
  const anova = anovaOf(table);
  const { n, k, items, raters, error } = anova;
  const test = (f: number, df2: number): FTest => ({
    F: Number.isFinite(f) ? f : null,
    df1: n - 1,
    df2,
    p: Number.isNaN(f) ? null : fUpperTail(f, n - 1, df2),
  });
  return {
    meanSquares: { items, raters, error, withinItems: withinItems(anova) },
    oneWay: test(items / withinItems(anova), n * (k - 1)),
    twoWay: test(items / error, (n - 1) * (k - 1)),
  };
}

function anovaOf(table: number[][]): Anova {
  const n = table.length;
  const itemMeans = table.map(average);
  const raterMeans = table[0]!.map((_, rater) => average(table.map((row) => row[rater]!)));
  const k = raterMeans.length;
  const grand = average(itemMeans);
  const spread = (means: number[]): number => sum(means.map((mean) => (mean - grand) ** 2));
  const residuals = table.map((row, item) =>
    sum(row.map((score, rater) => (score - itemMeans[item]! - raterMeans[rater]! + grand) ** 2)),
  );
  return {
    n,
    k,
    items: withoutNoise((k * spread(itemMeans)) / (n - 1)),
    raters: withoutNoise((n * spread(raterMeans)) / (k - 1)),
    error: withoutNoise(sum(residuals) / ((n - 1) * (k - 1))),
  };
}

function fromRatio(f: number, { n, k }: Anova, errorDf: number): Estimate {
  if (Number.isNaN(f)) return undefinedBecause(REASONS.constant);
  // (F - 1) / (F + k - 1), written so that an infinite F gives 1.
  const icc = (ratio: number): number => 1 - k / (ratio + k - 1);
  return {
    estimate: icc(f),
    lower: icc(f / fQuantile(0.975, n - 1, errorDf)),
    upper: icc(f * fQuantile(0.975, errorDf, n - 1)),
    reason: null,
  };
}

function withAbsoluteInterval(anova: Anova): Estimate {
  const { n, k, items, raters, error } = anova;
  if (items === 0 && raters === 0 && error === 0) return undefinedBecause(REASONS.constant);
  const estimate = absoluteAgreement(anova);
  if (!Number.isFinite(estimate)) return undefinedBecause(REASONS.opposed);
  if (items === 0 && error === 0) return withoutInterval(estimate);
  // At both extremes the degrees of freedom are undefined, and the bounds tend to the estimate.
  if (estimate === 1 || items === 0) return { estimate, lower: estimate, upper: estimate, reason: null };

  const a = (k * estimate) / (n * (1 - estimate));
  const b = 1 + a * (n - 1);
  const satterthwaiteDf =
    (a * raters + b * error) ** 2 / ((a * raters) ** 2 / (k - 1) + (b * error) ** 2 / ((n - 1) * (k - 1)));
  const lower = absoluteAgreement({ ...anova, items: items / fQuantile(0.975, n - 1, satterthwaiteDf) });
  const upper = absoluteAgreement({ ...anova, items: items * fQuantile(0.975, satterthwaiteDf, n - 1) });
  // The approximation breaks down where a negative estimate leaves almost no degrees of freedom.
  return Number.isFinite(lower) && lower <= estimate && estimate <= upper
    ? { estimate, lower, upper, reason: null }
    : withoutInterval(estimate);
}

/** From one rater to the mean of k. */
export const spearmanBrown = (icc: number, k: number): number => (k * icc) / (1 + (k - 1) * icc);

function steppedUp(single: Estimate, k: number): Estimate {
  const step = (icc: number | null): number | null =>
    icc === null || withoutNoise(1 + (k - 1) * icc) === 0 ? null : spearmanBrown(icc, k);
  const [estimate, lower] = [step(single.estimate), step(single.lower)];
  return {
    estimate,
    lower,
    upper: estimate === null ? null : step(single.upper),
    reason: single.reason ?? (lower === null ? REASONS.opposed : null),
  };
}
