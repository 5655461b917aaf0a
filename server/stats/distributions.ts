import jStat from 'jstat';

export const tQuantile = (p: number, df: number): number => jStat.studentt.inv(p, df);

/** Degrees of freedom may be fractions. */
export function fQuantile(p: number, df1: number, df2: number): number {
  // Inverting the other tail keeps its precision where the quantile is huge.
  const x = jStat.ibetainv(1 - p, df2 / 2, df1 / 2);
  return (df2 * (1 - x)) / (df1 * x);
}
