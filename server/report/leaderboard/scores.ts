import { groupBy, sum, unique } from '../../collections.ts';
import { seededRandom } from '../../random.ts';
import { metrics } from '../../scoring/metrics.ts';
import { ClusterSums } from '../../stats/bootstrap.ts';
import type { Forecast } from '../../stats/forecasts.ts';
import { meanOfDefined, type Column } from '../../stats/win-rate.ts';
import { areFew } from '../few-patients.ts';
import { isAsked } from '../asked.ts';
import { hasScore, isOnePatient, type BoardInput, type BoardItem, type BoardScenario } from './input.ts';

const RESAMPLES = { most: 2000, fewest: 200 };
/** A metric of the whole set is computed afresh on each resample, at about this cost a forecast. */
const WORK_PER_FORECAST = 100;

/** A case that every model scored on its scenario has a score for. */
interface SharedCase {
  scenario: number;
  cluster: number;
  /** By model. Replicates are averaged. */
  scores: number[];
  forecasts: (Forecast | undefined)[];
}

/** One scenario, as models are compared on it. Lists of numbers are by model. */
export interface Scores {
  scenario: BoardScenario;
  shared: SharedCase[];
  /** Whether a model was run on it, and on how many cases it has a score. */
  wasRun: boolean[];
  scored: number[];
  /** How many cases it was not asked, and whether it takes part in the comparison. */
  notApplicable: number[];
  isCompared: boolean[];
  /** On the metric's own scale. */
  values: Column;
  /** The same on each resample. */
  draws: Column[];
}

/** Cases are resampled by patient; on their own where they have none or many, or where patients are few. */
function clustering(items: BoardItem[]) {
  const patients = unique(items.map(({ patient }) => patient)).filter(isOnePatient).length;
  const isFew = areFew(patients);
  const numbers = new Map<string, number>();
  function clusterOf(item: BoardItem): number {
    const key = !isFew && isOnePatient(item.patient) ? item.patient : `${item.scenario}\n${item.case}`;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key)!;
  }
  return { clusterOf, isFew };
}

/** Each model's value on one scenario, from a resample's sums (count first) and its weights of clusters. */
function measureOf(
  { metric }: BoardScenario,
  shared: SharedCase[],
  isCompared: boolean[],
  firstSlot: number,
) {
  const ofSet = metric && metrics[metric].ofSet;
  if (!ofSet)
    return (sums: Float64Array): Column =>
      isCompared.map((takesPart, model) =>
        takesPart ? sums[firstSlot + 1 + model]! / sums[firstSlot]! : NaN,
      );
  // In order once, because the metrics tally equal neighbours fastest.
  const inOrder = isCompared.map((_, model) =>
    shared
      .flatMap(({ cluster, forecasts }) => (forecasts[model] ? { cluster, forecast: forecasts[model] } : []))
      .sort((a, b) => a.forecast.probability - b.forecast.probability),
  );
  return (_: Float64Array, weights?: Int32Array): Column =>
    inOrder.map((own) => {
      const drawn: Forecast[] = [];
      for (const { cluster, forecast } of own)
        for (let times = weights?.[cluster] ?? 1; times > 0; times--) drawn.push(forecast);
      return ofSet(drawn);
    });
}

/** Every model's score on every scenario, and on each resample of a paired bootstrap: one draw serves all. */
export function scoresOf({ scenarios, items, means = [] }: BoardInput, models: string[]) {
  const { clusterOf, isFew } = clustering(items);
  const itemsIn = groupBy(items, ({ scenario }) => scenario);
  const meansIn = groupBy(means, ({ scenario }) => scenario);
  const width = models.length + 1;

  const parts = scenarios.map((scenario, position) => {
    const own = itemsIn.get(scenario.id) ?? [];
    const given = new Map(meansIn.get(scenario.id)?.map(({ model, value }) => [model, value]));
    const run = new Set([...own.map(({ model }) => model), ...given.keys()]);
    const cases = Array.from(groupBy(own.filter(hasScore), (item) => item.case).values(), (answers) => ({
      first: answers[0]!,
      byModel: groupBy(answers, ({ model }) => model),
    }));
    const scored = models.map((model) => cases.filter(({ byModel }) => byModel.has(model)).length);
    const unasked = groupBy(
      own.filter((item) => !isAsked(item)),
      ({ model }) => model,
    );
    const notApplicable = models.map((model) => new Set(unasked.get(model)?.map((item) => item.case)).size);
    // Comparing a text-only model would take the cases with images away from the models that answered them.
    const answered = new Set(cases.map(({ first }) => first.case));
    const isCompared = models.map(
      (model, index) => scored[index]! > 0 && !unasked.get(model)?.some((item) => answered.has(item.case)),
    );
    const compared = new Set(models.filter((_, index) => isCompared[index]));
    const shared = cases
      .filter(({ byModel }) => [...compared].every((model) => byModel.has(model)))
      .map(({ first, byModel }) => ({
        scenario: position,
        cluster: clusterOf(first),
        scores: models.map((model) =>
          meanOfDefined(compared.has(model) ? byModel.get(model)! : [], ({ score }) => score ?? NaN),
        ),
        forecasts: first.forecast
          ? models.map((model) => (compared.has(model) ? byModel.get(model)![0]!.forecast : undefined))
          : [],
      }));
    const measure =
      given.size > 0
        ? (): Column => models.map((model) => given.get(model) ?? NaN)
        : measureOf(scenario, shared, isCompared, position * width);
    return {
      scenario,
      shared,
      scored,
      notApplicable,
      isCompared,
      wasRun: models.map((model) => run.has(model)),
      measure,
    };
  });

  const shared = parts.flatMap((part) => part.shared);
  // Clusters were numbered in this same order, so a cluster's number is its place among the weights.
  const clusters = [...groupBy(shared, ({ cluster }) => cluster).values()];
  const sums = ClusterSums.of(clusters, scenarios.length * width, ({ scenario, scores }, add) => {
    add(scenario * width, 1);
    scores.forEach((score, model) => Number.isNaN(score) || add(scenario * width + 1 + model, score));
  });
  const forecasts = sum(shared.map((each) => each.forecasts.length));
  const draws = sums.resample(
    (drawn, weights) => parts.flatMap(({ measure }) => measure(drawn, weights)),
    { resamples: RESAMPLES.most, random: seededRandom(1) },
    { cost: WORK_PER_FORECAST * forecasts + 20 * scenarios.length * width, fewest: RESAMPLES.fewest },
  );
  const total = sums.total();
  const scores = parts.map(({ measure, ...part }, position): Scores => {
    const start = position * models.length;
    return {
      ...part,
      values: measure(total),
      draws: draws.map((draw) => draw.slice(start, start + models.length)),
    };
  });
  return { scores, isFew };
}
