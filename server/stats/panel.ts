/** One item's ratings: `scores[i]` is from rater `raters[i]`. Raters are numbered from 0, and ascend. */
export interface Rated {
  raters: number[];
  scores: number[];
}

export const raterCount = (items: Rated[]): number =>
  items.reduce((count, { raters }) => Math.max(count, (raters.at(-1) ?? -1) + 1), 0);
