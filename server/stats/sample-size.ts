import { Z_80, Z_975 } from './distributions.ts';

export interface Precision {
  icc: number;
  raters: number;
  halfWidth: number;
}

/**
 * Independent items for a single-rater ICC's interval to be this narrow in 80% of studies (Zou 2012). With
 * `assurance`, a normal quantile, at 0 this is Bonett's (2002) formula, which succeeds half the time.
 */
export function itemsNeeded({ icc, raters: k, halfWidth }: Precision, assurance = Z_80): number {
  const a = (1 - icc) * (1 + (k - 1) * icc);
  const b = Math.abs(k - 2 + 2 * icc - 2 * k * icc);
  const root = Math.sqrt((a * Z_975) ** 2 + 4 * halfWidth * Z_975 * assurance * a * b);
  return Math.ceil(1 + (a * Z_975 + root) ** 2 / (2 * halfWidth ** 2 * k * (k - 1)));
}
