import jStat from 'jstat';

/** Quantiles of the standard normal distribution. */
export const Z_975 = 1.959963984540054;
export const Z_80 = 0.8416212335729143;

export const normalCdf = (z: number): number => jStat.normal.cdf(z, 0, 1);

export const tQuantile = (p: number, df: number): number => jStat.studentt.inv(p, df);

/** Degrees of freedom may be fractions. */
export function fQuantile(p: number, df1: number, df2: number): number {
  // Inverting the other tail keeps its precision where the quantile is huge.
  const x = jStat.ibetainv(1 - p, df2 / 2, df1 / 2);
  return (df2 * (1 - x)) / (df1 * x);
}

export const fUpperTail = (f: number, df1: number, df2: number): number =>
  jStat.ibeta(df2 / (df2 + df1 * f), df2 / 2, df1 / 2);

/** The exact two-sided p-value of so many heads from a fair coin. */
export function fairCoinP(heads: number, tosses: number): number {
  const fewer = Math.min(heads, tosses - heads);
  return Math.min(1, 2 * jStat.ibeta(0.5, tosses - fewer, fewer + 1));
}
