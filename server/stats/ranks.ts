/** Averages that ought to tie can differ in their last bit. */
const inBillionths = (value: number): number => Math.round(value * 1e9);

export const settled = (value: number): number => inBillionths(value) / 1e9;

/** Halves go to the even neighbour, so that rounding the means of two scores favours neither direction. */
export function wholeScore(score: number): number {
  const value = settled(score);
  return Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

/** Ranks run from a half up; tied values share the mean of theirs. */
export function midRanks(values: number[]): (value: number) => number {
  const ranks = new Map<number, number>();
  for (const [position, value] of new Float64Array(values.map(inBillionths)).sort().entries())
    ranks.set(value, (ranks.get(value) ?? position) + 0.5);
  return (value) => ranks.get(inBillionths(value))!;
}
