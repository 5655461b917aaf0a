declare module 'jstat' {
  const jStat: {
    /** The inverse of the regularised incomplete beta function. */
    ibetainv(p: number, a: number, b: number): number;
    studentt: { inv(p: number, df: number): number };
  };
  export default jStat;
}
