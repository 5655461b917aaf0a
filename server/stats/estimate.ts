/** A figure with its 95% interval. Wherever a part is null, `reason` says why, in plain words. */
export interface Estimate {
  estimate: number | null;
  lower: number | null;
  upper: number | null;
  reason: string | null;
}

export const undefinedBecause = (reason: string): Estimate => ({
  estimate: null,
  lower: null,
  upper: null,
  reason,
});

export const withoutInterval = (estimate: number, reason: string = REASONS.noInterval): Estimate => ({
  ...undefinedBecause(reason),
  estimate,
});

/** Applies an increasing function to the figure and to its bounds. */
export function mapEstimate(
  { estimate, lower, upper, reason }: Estimate,
  change: (value: number) => number,
): Estimate {
  const changed = (value: number | null): number | null => (value === null ? null : change(value));
  return { estimate: changed(estimate), lower: changed(lower), upper: changed(upper), reason };
}

/** An estimate and a margin either side of it. */
export const plusOrMinus = (estimate: number, margin: number): Estimate => ({
  estimate,
  lower: estimate - margin,
  upper: estimate + margin,
  reason: null,
});

export const REASONS = {
  noRatings: 'There are no clinician ratings yet.',
  oneRater: 'Agreement needs at least two raters.',
  oneItem: 'Agreement needs at least two items that have each been rated twice.',
  noOverlap: 'No item has been rated twice.',
  constant: 'Every item got the same score, so there are no better and worse items to agree on.',
  constantSide: 'One side gave every item the same score, so there is no ranking to compare.',
  opposed: 'The scores run so far against each other that this figure has no lower limit.',
  oneCluster: 'One patient or case is too few for an interval.',
  noInterval: 'The ratings are too few or too alike to give an interval.',
} as const;
