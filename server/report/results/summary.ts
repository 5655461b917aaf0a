import type { MetricId } from '../../cases/case.ts';
import { groupBy, sum, unique } from '../../collections.ts';
import { CHECKLIST_RUBRIC_ID } from '../../scoring/checklist/checklist.ts';
import { extraRubric } from '../../scoring/extra-rubric.ts';
import { metrics } from '../../scoring/metrics.ts';
import { defaultRubric, type Rubric } from '../../scoring/rubric.ts';
import { undefinedBecause } from '../../stats/estimate.ts';
import type { Scale } from '../../stats/mean.ts';
import type { FewLabel } from '../few-patients.ts';
import { isAsked } from '../asked.ts';
import {
  classFigures,
  clustersOf,
  measureOf,
  type ClassFigures,
  type Entry,
  type SummaryCase,
  type SummaryItem,
} from './summary-measures.ts';

export interface SummaryRow extends ClassFigures {
  scenario: string;
  model: string;
  metric: MetricId;
  scale: Scale;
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
  label: FewLabel;
  patients: number;
  /** On the cases for which every model with any score has one: the figure to compare models by. */
  shared: { n: number; mean: number | null };
  refused: number;
  truncated: number;
  failed: number;
  unparsed: number;
  missingVerdicts: number;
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
