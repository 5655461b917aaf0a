import type { Case, MetricId } from '../cases/case.ts';
import { groupBy, unique } from '../collections.ts';
import { metrics } from '../scoring/metrics.ts';
import { defaultRubric, type Rubric } from '../scoring/rubric.ts';
import { clusteredInterval, meanOf } from '../stats/mean.ts';
import type { Item } from '../study/records.ts';

const FEWEST_PATIENTS = 5;

type SummaryCase = Pick<Case, 'id' | 'scenario' | 'patients' | 'metrics' | 'purpose'>;
type SummaryItem = Pick<Item, 'case' | 'model' | 'status' | 'scores' | 'unparsed' | 'missingVerdicts'>;

export interface SummaryRow {
  scenario: string;
  model: string;
  metric: MetricId;
  scale: { min: number; max: number };
  /** Items with a score. */
  n: number;
  /** Items without one, and cases that an ended run never reached. */
  missing: number;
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
  refused: number;
  truncated: number;
  failed: number;
  unparsed: number;
  missingVerdicts: number;
}

interface Score {
  of: SummaryCase;
  value: number;
}

function estimate(scores: Score[], scale: SummaryRow['scale']) {
  const patients = unique(scores.flatMap(({ of }) => of.patients)).length;
  const isFew = patients > 0 && patients < FEWEST_PATIENTS;
  const clusters = groupBy(scores, ({ of }) => (!isFew && of.patients.join()) || of.id);
  const interval = clusteredInterval(
    Array.from(clusters.values(), (cluster) => cluster.map(({ value }) => value)),
    scale,
  );
  const reason = scores.length > 0 ? 'One case is too few for an interval.' : 'No item has a score.';
  return {
    mean: meanOf(scores.map(({ value }) => value)),
    lower: interval?.lower ?? null,
    upper: interval?.upper ?? null,
    reason: interval ? null : reason,
    label: isFew ? ('these charts only' as const) : null,
    patients,
  };
}

function rowsFor(
  cases: SummaryCase[],
  metric: MetricId,
  itemsByModel: Map<string, SummaryItem[]>,
  rubric: Rubric,
) {
  const { scale = rubric.scale } = metrics[metric];
  const caseOf = new Map(cases.map((each) => [each.id, each]));
  const models = Array.from(itemsByModel, ([model, all]) => {
    const items = all.filter((item) => caseOf.has(item.case));
    const scores = items.flatMap((item): Score[] => {
      const value = item.scores[metric];
      return typeof value === 'number' ? [{ of: caseOf.get(item.case)!, value }] : [];
    });
    return { model, items, scores, scored: new Set(scores.map(({ of }) => of)) };
  });
  const isShared = ({ of }: Score): boolean => models.every(({ scored }) => !scored.size || scored.has(of));

  return models.map(({ model, items, scores }) => {
    const count = (status: Item['status']): number => items.filter((item) => item.status === status).length;
    const unreached = cases.length - unique(items.map((item) => item.case)).length;
    const shared = scores.filter(isShared).map(({ value }) => value);
    const isJury = metric === 'jury_score';
    return {
      model,
      metric,
      scale,
      n: scores.length,
      missing: items.length - scores.length + unreached,
      ...estimate(scores, scale),
      shared: { n: shared.length, mean: meanOf(shared) },
      refused: count('refused'),
      truncated: count('truncated'),
      failed: count('failed'),
      unparsed: isJury ? 0 : items.filter((item) => item.unparsed).length,
      missingVerdicts: isJury ? items.reduce((sum, item) => sum + (item.missingVerdicts ?? 0), 0) : 0,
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
