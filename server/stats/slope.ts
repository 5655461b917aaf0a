import { tQuantile } from './distributions.ts';
import { MIN_CLUSTERS } from './jackknife.ts';
import { sum, sumOfSquares, withoutNoise } from './moments.ts';

export interface Point {
  x: number;
  y: number;
  /** Each stratum has its own intercept. */
  stratum: string;
}

export interface Slope {
  estimate: number;
  /** Null where the clusters are too few, or too alike, to tell. */
  error: { standard: number; df: number } | null;
}

type Sums = { n: number; x: number; y: number; xx: number; xy: number };

function sumsByStratum(points: Point[]): Map<string, Sums> {
  const strata = new Map<string, Sums>();
  for (const { x, y, stratum } of points) {
    const s = strata.get(stratum) ?? { n: 0, x: 0, y: 0, xx: 0, xy: 0 };
    strata.set(stratum, { n: s.n + 1, x: s.x + x, y: s.y + y, xx: s.xx + x * x, xy: s.xy + x * y });
  }
  return strata;
}

const centred = ({ n, x, y, xx, xy }: Sums) =>
  n === 0 ? { xx: 0, xy: 0 } : { xx: xx - (x * x) / n, xy: xy - (x * y) / n };

const ratio = (xy: number, xx: number): number => (xx > 1e-7 ? xy / xx : NaN);

/**
 * The least-squares slope of y on x within strata; null where x does not vary in any. Its error leaves one
 * cluster out at a time (MacKinnon, Nielsen and Webb 2023).
 */
export function clusteredSlope(clusters: Point[][]): Slope | null {
  const whole = sumsByStratum(clusters.flat());
  const parts = Array.from(whole.values(), centred);
  const total = { xx: sum(parts.map(({ xx }) => xx)), xy: sum(parts.map(({ xy }) => xy)) };
  const estimate = ratio(total.xy, total.xx);
  if (Number.isNaN(estimate)) return null;

  const leftOut = clusters.map((points) => {
    let { xx, xy } = total;
    for (const [stratum, own] of sumsByStratum(points)) {
      const all = whole.get(stratum)!;
      const before = centred(all);
      const after = centred({
        n: all.n - own.n,
        x: all.x - own.x,
        y: all.y - own.y,
        xx: all.xx - own.xx,
        xy: all.xy - own.xy,
      });
      xx += after.xx - before.xx;
      xy += after.xy - before.xy;
    }
    return ratio(xy, xx);
  });
  const df = clusters.length - 1;
  const variance = withoutNoise((sumOfSquares(leftOut) * df) / clusters.length);
  const isTold = clusters.length >= MIN_CLUSTERS && variance > 0;
  return { estimate, error: isTold ? { standard: Math.sqrt(variance), df } : null };
}

/** Half the width of the interval that leaves out `alpha`. */
export const marginOf = ({ standard, df }: NonNullable<Slope['error']>, alpha = 0.05): number =>
  standard * tQuantile(1 - alpha / 2, df);

/** The slopes that differ from zero, with at most a 5% chance that any is named wrongly (Holm 1979). */
export function beyondChance(slopes: Slope[]): Set<Slope> {
  const named = new Set<Slope>();
  for (;;) {
    const open = slopes.filter((slope) => slope.error && !named.has(slope));
    const clear = open.filter(
      ({ estimate, error }) => Math.abs(estimate) > marginOf(error!, 0.05 / open.length),
    );
    if (clear.length === 0) return named;
    for (const slope of clear) named.add(slope);
  }
}
