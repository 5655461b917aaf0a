import type { Case, MetricId } from '../../cases/case.ts';
import { metricReferences } from '../../cases/metric-ids.ts';
import { twinId } from '../../cases/probes/probe.ts';
import type { ScenarioInfo } from '../../cases/scenario-info.ts';
import { groupBy, sum, unique } from '../../collections.ts';
import { metrics } from '../../scoring/metrics.ts';
import type { Forecast } from '../../stats/forecasts.ts';
import type { Scale } from '../../stats/mean.ts';
import type { Item } from '../../study/records.ts';

/** A scenario or benchmark, with the one metric on which it is ranked. */
export interface BoardScenario extends ScenarioInfo {
  /** Null for a column of a table of scores. */
  metric: MetricId | null;
  metricLabel: string;
  scale: Scale;
  isLowerBetter: boolean;
  /** Scored by rule-based jurors alone. */
  isJudgedByRule?: boolean;
  /** How many it has, answered or not. */
  cases: number;
  /** On a closed question, the score of always giving the commonest answer. */
  guess?: number;
}

/** An item as numbers. What is unknown is absent. */
export interface BoardItem {
  id: string;
  case: string;
  /** Codes joined by "+"; empty for a benchmark's row. */
  patient: string;
  scenario: string;
  model: string;
  /** Absent where it is `ok`. */
  status?: Exclude<Item['status'], 'ok'>;
  /** On the main metric. A metric of the whole set takes the forecast instead. */
  score?: number;
  forecast?: Forecast;
  /** The same with the chart withheld, where that was asked. Empty where the call gave none. */
  withheld?: Pick<BoardItem, 'score' | 'forecast'>;
  latencyMs?: number;
  inputTokens?: number;
  outputTokens?: number;
  /** US dollars, for the answer and for all verdicts on it. */
  cost?: number;
  juryCost?: number;
  toolUse?: Item['toolUse'];
}

/** All that a leaderboard is computed from. */
export interface BoardInput {
  scenarios: BoardScenario[];
  notLlms: string[];
  items: BoardItem[];
  /** From tables, which give a mean and no items. */
  means?: { scenario: string; model: string; value: number }[];
  /** What a reader should know of how these were put together. */
  notes?: string[];
}

interface Paid {
  cost?: number | null;
}

interface Verdict extends Paid {
  item: string;
  rater: string;
  callFailed?: boolean;
}

/** A study, a run and a results file all have this much. */
export interface RunRecord {
  models: { id: string; isLlm: boolean }[];
  jurors: { id: string; isLlm: boolean }[];
  scenarios: (ScenarioInfo & { rubric: { scale: Scale } })[];
  cases: Pick<Case, 'id' | 'scenario' | 'patients' | 'metrics' | 'purpose'>[];
  items: (Pick<Item, 'id' | 'case' | 'model' | 'status' | 'scores' | 'latencyMs' | 'measures' | 'toolUse'> &
    Paid & {
      usage: { inputTokens: number; outputTokens: number } | null;
      classification?: { truth?: string; forecast?: Forecast | null };
      furtherRatings?: Verdict[];
    })[];
  ratings: Verdict[];
}

export const hasScore = ({ score, forecast }: Pick<BoardItem, 'score' | 'forecast'>): boolean =>
  score !== undefined || Boolean(forecast);

/** By jurors, and not against a reference. */
export const isJuryScored = ({ metric }: BoardScenario): boolean =>
  metric !== null && !metricReferences[metric];

export const isOnePatient = (patient: string): boolean => patient !== '' && !patient.includes('+');

/** One unknown part makes the whole unknown. */
export const knownTotal = (parts: (number | undefined)[]): number | undefined =>
  parts.includes(undefined) ? undefined : sum(parts as number[]);

/** The first that is declared and `measured`: a metric that needs an LLM juror is not, where there is none. */
export function mainMetric(cases: Pick<Case, 'metrics'>[], measured: string[]): MetricId {
  const declared = unique(cases.flatMap((each) => each.metrics));
  return declared.find((id) => metrics[id].ofSet ?? measured.includes(id)) ?? declared[0]!;
}

export const measuredOn = (items: Pick<Item, 'scores'>[]): string[] =>
  items.flatMap(({ scores }) => Object.keys(scores));

/** The best that one answer to every case can do, on the metrics for which that is known. */
function guessOn(metric: MetricId, items: RunRecord['items']): number | undefined {
  if (metric === 'auroc') return 0.5;
  const truths = [
    ...new Map(
      items.flatMap(({ case: id, classification }) =>
        classification?.truth ? [[id, classification.truth]] : [],
      ),
    ).values(),
  ];
  if (truths.length === 0 || (metric !== 'exact_match' && metric !== 'medec_error_flag_accuracy'))
    return undefined;
  return (
    Math.max(...Array.from(groupBy(truths, (truth) => truth).values(), ({ length }) => length)) /
    truths.length
  );
}

const resultOn = (
  metric: MetricId,
  item: RunRecord['items'][number],
): Pick<BoardItem, 'score' | 'forecast'> => ({
  score: item.scores[metric] ?? undefined,
  forecast: (metrics[metric].ofSet && item.classification?.forecast) ?? undefined,
});

const idsOfBuiltIns = (models: RunRecord['models']): string[] =>
  models.filter(({ isLlm }) => !isLlm).map(({ id }) => id);

/** Practice cases are left out, and probes but for the score with the chart withheld. */
export function boardOfRun(run: RunRecord): BoardInput {
  const caseOf = new Map(
    run.cases.filter(({ purpose }) => purpose === 'main').map((each) => [each.id, each]),
  );
  const casesIn = groupBy(caseOf.values(), ({ scenario }) => scenario);
  const itemsIn = groupBy(run.items, (item) => caseOf.get(item.case)?.scenario);
  const verdictsOn = groupBy(run.ratings, ({ item }) => item);
  const free = new Set(idsOfBuiltIns([...run.models, ...run.jurors]));
  const costOf = (by: string, { cost }: Paid): number | undefined => (free.has(by) ? 0 : (cost ?? undefined));
  const isRuleBased = run.jurors.length > 0 && run.jurors.every(({ isLlm }) => !isLlm);

  const scenarios = run.scenarios.flatMap(({ id, title, category, subcategory, source, rubric }) => {
    const cases = casesIn.get(id);
    if (!cases) return [];
    const own = itemsIn.get(id) ?? [];
    const metric = mainMetric(cases, measuredOn(own));
    const { label, scale = rubric.scale, isLowerBetter = false } = metrics[metric];
    const isJudgedByRule = metric === 'jury_score' && isRuleBased;
    const metricLabel = isJudgedByRule ? `${label} (by rule, not an LLM)` : label;
    return {
      id,
      title,
      category,
      subcategory,
      source,
      metric,
      metricLabel,
      scale,
      isLowerBetter,
      isJudgedByRule,
      cases: cases.length,
      guess: guessOn(metric, own),
    };
  });
  const metricOf = new Map(scenarios.map(({ id, metric }) => [id, metric]));

  const twins = new Map(itemsIn.get(undefined)?.map((item) => [`${item.case} ${item.model}`, item]));

  const items = run.items.flatMap((item): BoardItem[] => {
    const { scenario = '', patients = [] } = caseOf.get(item.case) ?? {};
    const metric = metricOf.get(scenario);
    if (!metric) return [];
    const verdicts = [...(verdictsOn.get(item.id) ?? []), ...(item.furtherRatings ?? [])];
    const usage = free.has(item.model) ? { inputTokens: 0, outputTokens: 0 } : item.usage;
    const paidFor = verdicts.filter(({ callFailed, cost }) => cost || !callFailed);
    const withheld = twins.get(`${twinId(item.case, 'chart-withheld')} ${item.model}`);
    return [
      {
        id: item.id,
        case: item.case,
        patient: patients.join('+'),
        scenario,
        model: item.model,
        ...item.measures,
        status: item.status === 'ok' ? undefined : item.status,
        ...resultOn(metric, item),
        withheld: withheld && resultOn(metric, withheld),
        latencyMs: Math.round(item.latencyMs),
        inputTokens: usage?.inputTokens,
        outputTokens: usage?.outputTokens,
        cost: costOf(item.model, item),
        juryCost: knownTotal(paidFor.map((verdict) => costOf(verdict.rater, verdict))),
        toolUse: item.toolUse,
      },
    ];
  });
  return { scenarios, notLlms: idsOfBuiltIns(run.models), items };
}
