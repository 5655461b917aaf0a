import { Z_975 } from './distributions.ts';
import type { Estimate } from './estimate.ts';

/** Wilson's (1927) interval for a share of `size` observations, which may be an effective size. */
export function wilsonBounds(p: number, size: number, quantile: number): { lower: number; upper: number } {
  const k = quantile ** 2 / size;
  const centre = (p + k / 2) / (1 + k);
  const half = Math.sqrt(k * p * (1 - p) + k ** 2 / 4) / (1 + k);
  return { lower: p === 0 ? 0 : centre - half, upper: p === 1 ? 1 : centre + half };
}

/** Of at least one trial. */
export const proportion = (hits: number, trials: number): Estimate => ({
  estimate: hits / trials,
  ...wilsonBounds(hits / trials, trials, Z_975),
  reason: null,
});
