import { sum } from '../collections.ts';
import { seededRandom } from '../random.ts';
import { centralInterval, effectiveClusters, expandedTail } from '../stats/bootstrap.ts';
import { undefinedBecause, withoutInterval, type Estimate } from '../stats/estimate.ts';
import { MIN_CLUSTERS } from '../stats/jackknife.ts';

const RESAMPLES = { most: 1000, fewest: 200, budget: 500_000 };

/** A figure that no one case has, such as AUROC, with a seeded bootstrap over the clusters. */
export function ofWholeSet<T>(clusters: T[][], statistic: (members: T[]) => number): Estimate {
  const estimate = statistic(clusters.flat());
  if (Number.isNaN(estimate))
    return undefinedBecause('It needs readable answers to cases of at least two outcomes.');
  if (clusters.length < MIN_CLUSTERS)
    return withoutInterval(estimate, `An interval needs at least ${MIN_CLUSTERS} patients or cases.`);

  const sizes = clusters.map(({ length }) => length);
  const random = seededRandom(1);
  const affordable = Math.floor(RESAMPLES.budget / sum(sizes));
  const draws = new Float64Array(Math.max(RESAMPLES.fewest, Math.min(RESAMPLES.most, affordable))).map(() => {
    // Several times as fast as flatMap.
    const drawn: T[] = [];
    for (let left = clusters.length; left > 0; left--)
      for (const member of clusters[Math.floor(random() * clusters.length)]!) drawn.push(member);
    return statistic(drawn);
  });
  const { lower, upper } = centralInterval(draws, expandedTail(effectiveClusters(sizes)));
  // Resampling cannot show the doubt where every draw gives the same figure.
  return lower === null || upper === null || lower === upper
    ? withoutInterval(estimate, 'The answers vary too little for an interval.')
    : { estimate, lower: Math.min(lower, estimate), upper: Math.max(upper, estimate), reason: null };
}
