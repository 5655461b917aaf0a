import { tQuantile } from './distributions.ts';
import { plusOrMinus, undefinedBecause, withoutInterval, type Estimate } from './estimate.ts';
import { sum } from './moments.ts';

export interface Observation {
  value: number;
  stratum: string;
  cluster: string;
  isInGroup: boolean;
}

const NEGLIGIBLE = 1e-9;

/**
 * A group's mean less that of the rest, within strata: the group's coefficient in a regression with an
 * intercept for each stratum. Its variance leaves one cluster out at a time (MacKinnon, Nielsen and Webb 2023),
 * and the smaller side gives the degrees of freedom.
 */
export function stratifiedGap(observations: Observation[]): Estimate {
  const strata = new Map<string, { count: number; x: number; y: number }>();
  for (const { stratum, isInGroup, value } of observations) {
    const { count, x, y } = strata.get(stratum) ?? { count: 0, x: 0, y: 0 };
    strata.set(stratum, { count: count + 1, x: x + Number(isInGroup), y: y + value });
  }
  const clusters = new Map<string, { xx: number; xy: number }>();
  const sides = [new Set<string>(), new Set<string>()];
  for (const { stratum, cluster, isInGroup, value } of observations) {
    const totals = strata.get(stratum)!;
    const [x, y] = [Number(isInGroup) - totals.x / totals.count, value - totals.y / totals.count];
    if (x === 0) continue;
    const { xx, xy } = clusters.get(cluster) ?? { xx: 0, xy: 0 };
    clusters.set(cluster, { xx: xx + x * x, xy: xy + x * y });
    sides[Number(isInGroup)]!.add(cluster);
  }
  const freedom = Math.min(...sides.map(({ size }) => size)) - 1;
  if (freedom < 1) return undefinedBecause('The group shares too few scenarios with the rest.');
  const parts = [...clusters.values()];
  const [xx, xy] = [sum(parts.map((part) => part.xx)), sum(parts.map((part) => part.xy))];
  const estimate = xy / xx;
  const se = Math.sqrt(sum(parts.map((part) => ((xy - part.xy) / (xx - part.xx) - estimate) ** 2)));
  return se > NEGLIGIBLE
    ? plusOrMinus(estimate, tQuantile(0.975, freedom) * se)
    : withoutInterval(estimate, 'The scores are too alike to give an interval.');
}
