/** Shrout and Fleiss (1979), Psychological Bulletin 86:420-428, table 2: six targets by four judges. */
export const shroutFleiss = [
  [9, 2, 5, 8],
  [6, 1, 3, 2],
  [8, 4, 6, 8],
  [7, 1, 2, 6],
  [10, 5, 6, 9],
  [6, 2, 4, 7],
];

const _ = null;

/** Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability": four observers by twelve units. */
const observers = [
  [1, 2, 3, 3, 2, 1, 4, 1, 2, _, _, _],
  [1, 2, 3, 3, 2, 2, 4, 1, 2, 5, _, 3],
  [_, 3, 3, 3, 2, 3, 4, 2, 2, 5, 1, _],
  [1, 2, 3, 3, 2, 4, 4, 1, 2, 5, 1, _],
];

export const krippendorff = observers[0].map((_, unit) => observers.map((scores) => scores[unit]));

/** A row of a table, where null is a missing score. */
export const rated = (row: (number | null)[]) => ({
  raters: row.flatMap((score, rater) => (score === null ? [] : [rater])),
  scores: row.filter((score) => score !== null),
});
