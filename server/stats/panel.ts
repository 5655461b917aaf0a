/** One item's ratings: `scores[i]` is from rater `raters[i]`. Raters are numbered from 0, and ascend. */
export interface Rated {
  raters: number[];
  scores: number[];
}

export const raterCount = (items: Rated[]): number =>
  items.reduce((count, { raters }) => Math.max(count, (raters.at(-1) ?? -1) + 1), 0);

/** Two raters' scores on the items that both scored. */
export interface SharedScores {
  first: number;
  second: number;
  x: number[];
  y: number[];
}

/** Every pair of raters who share at least `fewest` items, those who share most first. */
export function sharedScores(items: Rated[], fewest: number): SharedScores[] {
  const count = raterCount(items);
  const pairs = new Map<number, SharedScores>();
  for (const { raters, scores } of items) {
    for (let j = 1; j < raters.length; j++) {
      for (let i = 0; i < j; i++) {
        const key = raters[i]! * count + raters[j]!;
        let pair = pairs.get(key);
        if (!pair) pairs.set(key, (pair = { first: raters[i]!, second: raters[j]!, x: [], y: [] }));
        pair.x.push(scores[i]!);
        pair.y.push(scores[j]!);
      }
    }
  }
  return [...pairs.values()]
    .filter(({ x }) => x.length >= fewest)
    .sort((a, b) => b.x.length - a.x.length || a.first - b.first || a.second - b.second);
}
