import type { Case, MetricId } from '../../cases/case.ts';
import { groupBy, sum, unique } from '../../collections.ts';
import { seededRandom } from '../../random.ts';
import { CHECKLIST_RUBRIC_ID } from '../../scoring/checklist/checklist.ts';
import { extraRubric } from '../../scoring/extra-rubric.ts';
import { metrics } from '../../scoring/metrics.ts';
import { defaultRubric, type Rubric } from '../../scoring/rubric.ts';
import { percentileInterval } from '../../stats/bootstrap.ts';
import { undefinedBecause, type Estimate } from '../../stats/estimate.ts';
import { balancedAccuracy } from '../../stats/forecasts.ts';
import { clusteredInterval, meanOf } from '../../stats/mean.ts';
import type { Item } from '../../study/records.ts';
import { isAsked } from '../leaderboard/input.ts';

const FEWEST_CLUSTERS = 5;
const RESAMPLES = { most: 1000, fewest: 200, budget: 500_000 };

type SummaryCase = Pick<Case, 'id' | 'scenario' | 'patients' | 'metrics' | 'purpose'>;
type SummaryItem = Pick<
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
type Scale = SummaryRow['scale'];

export interface SummaryRow {
  scenario: string;
  model: string;
  metric: MetricId;
  scale: { min: number; max: number };
  /** Items with a score. */
  n: number;
  /** Items that were due one and lack it, and cases that an ended run never reached. */
  missing: number;
  /** Cases with an image, where the model reads only text. They are not missing. */
  notApplicable: number;
  /** For a metric of the whole set, such as AUROC, its value. */
  mean: number | null;
  /** 95% interval. */
  lower: number | null;
  upper: number | null;
  /** Why the mean or its interval is null. */
  reason: string | null;
  /** Set under five patients: the interval is then over cases, and says nothing of other patients. */
  label: 'these charts only' | null;
  patients: number;
  /** On the cases for which every model with any score has one: the figure to compare models by. */
  shared: { n: number; mean: number | null };
  /** On a closed scenario's main metric: the accuracy of always giving its commonest answer. */
  majorityBaseline?: number;
  balancedAccuracy?: Estimate;
  refused: number;
  truncated: number;
  failed: number;
  unparsed: number;
  missingVerdicts: number;
}

interface Entry {
  of: SummaryCase;
  item: SummaryItem;
}

function clustersOf(entries: Entry[]) {
  const patients = unique(entries.flatMap(({ of }) => of.patients)).length;
  const isFew = patients > 0 && patients < FEWEST_CLUSTERS;
  // Questions about the whole cohort all share its patients, so each is its own cluster.
  const clusters = [
    ...groupBy(entries, ({ of }) => (!isFew && of.patients.length === 1 && of.patients[0]) || of.id).values(),
  ];
  return { clusters, patients, label: isFew ? ('these charts only' as const) : null };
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
  const draws = Array.from({ length: clusters.length < FEWEST_CLUSTERS ? 0 : affordable }, () => [
    statistic(clusters.flatMap(() => clusters[Math.floor(random() * clusters.length)]!)),
  ]);
  const interval = percentileInterval(draws, 0);
  // Resampling cannot show the doubt where every draw gives the same figure.
  return interval.lower !== null && interval.lower === interval.upper
    ? { ...undefinedBecause('The answers vary too little for an interval.'), estimate }
    : { estimate, ...interval };
}

/** How a metric turns items into one figure. */
function measureOf(metric: MetricId, scale: Scale) {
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
    if (entries.length === 0) return undefinedBecause('No item has a score.');
    const min = scoresOf(entries).reduce((least, score) => Math.min(least, score), scale.min);
    const interval = clusteredInterval(clustersOf(entries).clusters.map(scoresOf), { ...scale, min });
    return {
      estimate: value(entries),
      lower: interval && clip(interval.lower),
      upper: interval && clip(interval.upper),
      reason: interval ? null : 'One case is too few for an interval.',
    };
  }
  return { has: (item: SummaryItem) => typeof item.scores[metric] === 'number', value, estimate };
}

/** Accuracy flatters a model where one answer is common. */
function classFigures(entries: Entry[]): Pick<SummaryRow, 'majorityBaseline' | 'balancedAccuracy'> {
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

function missingVerdicts(item: SummaryItem, metric: MetricId): number {
  if (metric === 'jury_score') return item.missingVerdicts ?? 0;
  const rubric = metric === 'checklist_score' ? CHECKLIST_RUBRIC_ID : extraRubric([metric])?.id;
  return (item.furtherRatings ?? []).filter((rating) => rating.failure && rating.rubric === rubric).length;
}

function rowsFor(
  cases: SummaryCase[],
  metric: MetricId,
  itemsByModel: Map<string, SummaryItem[]>,
  rubric: Rubric,
) {
  const { scale = rubric.scale, ofSet } = metrics[metric];
  const measure = measureOf(metric, scale);
  const caseOf = new Map(cases.map((each) => [each.id, each]));
  const models = Array.from(itemsByModel, ([model, items]) => {
    const all = items.flatMap((item): Entry[] =>
      caseOf.has(item.case) ? [{ of: caseOf.get(item.case)!, item }] : [],
    );
    const scored = all.filter(({ item }) => measure.has(item));
    const unasked = all.filter(({ item }) => !isAsked(item));
    return { model, all, scored, unasked, scoredCases: new Set(scored.map(({ of }) => of)) };
  });
  // A metric that needs an LLM juror is on no item where there was none.
  const answered = models.flatMap(({ all }) => all).filter(({ item }) => isAsked(item));
  if (!ofSet && answered.length > 0 && answered.every(({ item }) => !(metric in item.scores))) return [];
  // A text-only model must not take the cases with images away from the others.
  const compared = models.filter(
    ({ scoredCases, unasked }) =>
      scoredCases.size > 0 && !unasked.some(({ of }) => models.some((other) => other.scoredCases.has(of))),
  );
  const isShared = ({ of }: Entry): boolean => compared.every(({ scoredCases }) => scoredCases.has(of));

  const isDue = (item: SummaryItem): boolean =>
    isAsked(item) && (Boolean(ofSet) || item.status === 'failed' || metric in item.scores);

  return models.map(({ model, all, scored, unasked }) => {
    const count = (isCounted: (item: SummaryItem) => unknown): number =>
      all.filter(({ item }) => isCounted(item)).length;
    const unreached = cases.length - unique(all.map(({ of }) => of)).length;
    const shared = compared.some((each) => each.model === model) ? scored.filter(isShared) : [];
    const sharedValue = measure.value(shared);
    const { estimate, ...interval } =
      unasked.length > 0 && unasked.length === all.length
        ? undefinedBecause('The cases have images, and the model reads only text.')
        : measure.estimate(scored);
    const { patients, label } = clustersOf(scored);
    return {
      model,
      metric,
      scale,
      n: scored.length,
      missing: count((item) => isDue(item) && !measure.has(item)) + unreached,
      notApplicable: unasked.length,
      mean: estimate,
      ...interval,
      label,
      patients,
      shared: { n: shared.length, mean: Number.isNaN(sharedValue) ? null : sharedValue },
      ...(metric === cases[0]!.metrics[0] && classFigures(all)),
      refused: count(({ status }) => status === 'refused'),
      truncated: count(({ status }) => status === 'truncated'),
      failed: count(({ status }) => status === 'failed'),
      unparsed: count(({ unreadable }) => unreadable?.includes(metric)),
      missingVerdicts: sum(all.map(({ item }) => missingVerdicts(item, metric))),
    };
  });
}

/** One row for each scenario, metric and model. Practice cases and probes are left out. */
export function summarise(cases: SummaryCase[], items: SummaryItem[], rubric = defaultRubric): SummaryRow[] {
  const itemsByModel = groupBy(items, (item) => item.model);
  const main = cases.filter(({ purpose }) => purpose === 'main');
  return [...groupBy(main, (each) => each.scenario)].flatMap(([scenario, own]) =>
    unique(own.flatMap((each) => each.metrics)).flatMap((metric) => {
      const measured = own.filter((each) => each.metrics.includes(metric));
      return rowsFor(measured, metric, itemsByModel, rubric).map((row) => ({ scenario, ...row }));
    }),
  );
}

export function classNote({ majorityBaseline, balancedAccuracy: balanced }: SummaryRow): string | null {
  if (majorityBaseline === undefined || !balanced) return null;
  const interval =
    balanced.lower === null ? '' : ` (${balanced.lower.toFixed(2)} to ${balanced.upper?.toFixed(2)})`;
  return `balanced accuracy ${balanced.estimate?.toFixed(2) ?? 'undefined'}${interval}; majority baseline ${majorityBaseline.toFixed(2)}`;
}
