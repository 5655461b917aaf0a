declare module 'jstat' {
  const jStat: {
    /** The regularised incomplete beta function, and its inverse. */
    ibeta(x: number, a: number, b: number): number;
    ibetainv(p: number, a: number, b: number): number;
    normal: { cdf(x: number, mean: number, deviation: number): number };
    studentt: { inv(p: number, df: number): number };
  };
  export default jStat;
}
