import type { Case, MetricId } from '../../cases/case.ts';
import { groupBy, unique } from '../../collections.ts';
import { seededRandom } from '../../random.ts';
import { metrics } from '../../scoring/metrics.ts';
import { percentileInterval } from '../../stats/bootstrap.ts';
import { mapEstimate, undefinedBecause, withoutInterval, type Estimate } from '../../stats/estimate.ts';
import { balancedAccuracy } from '../../stats/forecasts.ts';
import { MIN_CLUSTERS } from '../../stats/jackknife.ts';
import { clusteredMean, meanOf, type Scale } from '../../stats/mean.ts';
import type { Item } from '../../study/records.ts';
import { areFew, fewLabel } from '../few-patients.ts';

const RESAMPLES = { most: 1000, fewest: 200, budget: 500_000 };

export type SummaryCase = Pick<Case, 'id' | 'scenario' | 'patients' | 'metrics' | 'purpose'>;
export type SummaryItem = Pick<
  Item,
  | 'case'
  | 'model'
  | 'status'
  | 'scores'
  | 'missingVerdicts'
  | 'furtherRatings'
  | 'classification'
  | 'unreadable'
>;

export interface Entry {
  of: SummaryCase;
  item: SummaryItem;
}

export function clustersOf(entries: Entry[]) {
  const patients = unique(entries.flatMap(({ of }) => of.patients)).length;
  const isFew = areFew(patients);
  // Questions about the whole cohort all share its patients, so each is its own cluster.
  const clusters = [
    ...groupBy(entries, ({ of }) => (!isFew && of.patients.length === 1 && of.patients[0]) || of.id).values(),
  ];
  return { clusters, patients, label: fewLabel(isFew) };
}

/** A figure of the whole set, with a seeded bootstrap over its clusters. */
function ofWholeSet(entries: Entry[], statistic: (entries: Entry[]) => number): Estimate {
  const estimate = statistic(entries);
  if (Number.isNaN(estimate))
    return undefinedBecause('It needs readable answers to cases of at least two outcomes.');
  const { clusters } = clustersOf(entries);
  const random = seededRandom(1);
  const affordable = Math.max(
    RESAMPLES.fewest,
    Math.min(RESAMPLES.most, Math.floor(RESAMPLES.budget / entries.length)),
  );
  const draws = Array.from({ length: clusters.length < MIN_CLUSTERS ? 0 : affordable }, () => [
    statistic(clusters.flatMap(() => clusters[Math.floor(random() * clusters.length)]!)),
  ]);
  const interval = percentileInterval(draws, 0);
  // Resampling cannot show the doubt where every draw gives the same figure.
  return interval.lower !== null && interval.lower === interval.upper
    ? withoutInterval(estimate, 'The answers vary too little for an interval.')
    : { estimate, ...interval };
}

/** How a metric turns items into one figure. */
export function measureOf(metric: MetricId, scale: Scale) {
  const { ofSet, isClipped } = metrics[metric];
  if (ofSet) {
    const value = (entries: Entry[]): number =>
      ofSet(entries.map(({ item }) => item.classification!.forecast!));
    return {
      has: (item: SummaryItem) => Boolean(item.classification?.forecast),
      value,
      estimate: (entries: Entry[]) => ofWholeSet(entries, value),
    };
  }
  const scoresOf = (entries: Entry[]): number[] => entries.map(({ item }) => item.scores[metric]!);
  const clip = (figure: number): number => (isClipped ? Math.max(scale.min, figure) : figure);
  const value = (entries: Entry[]): number => clip(meanOf(scoresOf(entries)) ?? NaN);
  function estimate(entries: Entry[]): Estimate {
    const mean = clusteredMean(clustersOf(entries).clusters.map(scoresOf), scale, 'No item has a score.');
    return mapEstimate(mean, clip);
  }
  return { has: (item: SummaryItem) => typeof item.scores[metric] === 'number', value, estimate };
}

export interface ClassFigures {
  /** On a closed scenario's main metric: the accuracy of always giving its commonest answer. */
  majorityBaseline?: number;
  balancedAccuracy?: Estimate;
}

/** Accuracy flatters a model where one answer is common. */
export function classFigures(entries: Entry[]): ClassFigures {
  const classified = entries.filter(({ item }) => item.classification);
  if (classified.length === 0) return {};
  const classes = [...groupBy(classified, ({ item }) => item.classification!.truth).values()];
  return {
    majorityBaseline: Math.max(...classes.map(({ length }) => length)) / classified.length,
    balancedAccuracy: ofWholeSet(classified, (drawn) =>
      balancedAccuracy(drawn.map(({ item }) => item.classification!)),
    ),
  };
}
