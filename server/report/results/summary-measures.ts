import type { Case, MetricId } from '../../cases/case.ts';
import { groupBy, unique } from '../../collections.ts';
import { metrics } from '../../scoring/metrics.ts';
import { mapEstimate, type Estimate } from '../../stats/estimate.ts';
import { balancedAccuracy } from '../../stats/forecasts.ts';
import { clusteredMean, meanOf, type Scale } from '../../stats/mean.ts';
import type { Item } from '../../study/records.ts';
import { areFew, fewLabel } from '../few-patients.ts';
import { ofWholeSet } from '../whole-set.ts';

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

/** How a metric turns items into one figure. */
export function measureOf(metric: MetricId, scale: Scale) {
  const { ofSet, isClipped } = metrics[metric];
  if (ofSet) {
    const value = (entries: Entry[]): number =>
      ofSet(entries.map(({ item }) => item.classification!.forecast!));
    return {
      has: (item: SummaryItem) => Boolean(item.classification?.forecast),
      value,
      estimate: (entries: Entry[]) => ofWholeSet(clustersOf(entries).clusters, value),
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
    balancedAccuracy: ofWholeSet(clustersOf(classified).clusters, (drawn) =>
      balancedAccuracy(drawn.map(({ item }) => item.classification!)),
    ),
  };
}
