import type { Matching } from '../../cases/matching/matching.ts';
import { average, sum, unique } from '../../collections.ts';
import { plusOrMinus, undefinedBecause, withoutInterval, type Estimate } from '../../stats/estimate.ts';
import { MIN_CLUSTERS } from '../../stats/jackknife.ts';
import { clusteredMargin, crossedInterval, differenceInterval, type Clusterings } from '../../stats/mean.ts';
import { fewLabel, type FewLabel } from '../few-patients.ts';
import type { BoardInput } from '../leaderboard/input.ts';
import { clustered, isWhole, pairsOf, sidesOf, type Pair } from './pairs.ts';
import { contenders, rankAgreement, type RankAgreement } from './ranks.ts';

/** One model, on the matched pairs for which it has both scores. */
export interface ModelValidity {
  model: string;
  isLlm: boolean;
  pairs: number;
  /** Pairs that lack its score on the exam item or on the chart. */
  missing: number;
  exam: Estimate;
  /** Also the base rate that `criterion` is read against. */
  chart: Estimate;
  /** Exam minus chart. */
  drop: Estimate;
  /** A `possible` one has an interval without zero; a plain one also survives the number of models. */
  change: 'drop' | 'possible drop' | 'gain' | 'possible gain' | 'no drop shown' | null;
  /** P(right on the chart | right on the exam item). */
  criterion: Estimate;
  /** `criterion` minus the base rate: what passing the exam item tells. */
  lift: Estimate;
}

export interface ContentValidity extends Pick<Matching, 'items' | 'unmatched' | 'rejected' | 'tasks'> {
  /** Exam items with a chart. */
  matched: number;
  /** `share` is of the charts' concepts that the exam mentions. They are counts of the whole, with no interval. */
  concepts: Matching['concepts'] & { share: number | null };
  /** MedHELM subcategories of the study's other chart scenarios, by whether an exam task falls under them. */
  subcategories: { covered: string[]; uncovered: string[] };
}

export interface Validity {
  pairs: number;
  patients: number;
  label: FewLabel;
  models: ModelValidity[];
  /** Construct validity, on the `shared` pairs that every ranked model has. */
  ranks: RankAgreement & { shared: number };
  content: ContentValidity;
}

const WHY = {
  noPairs: 'No matched pair has both of its scores.',
  few: `An interval needs at least ${MIN_CLUSTERS} exam items and ${MIN_CLUSTERS} patients or cases.`,
  neverRight: 'It got no matched exam item right.',
  alike: 'Its answers vary too little for an interval.',
};

type Bounds = { lower: number; upper: number } | null;

const areEnough = (ways: Clusterings): boolean => ways.every(({ length }) => length >= MIN_CLUSTERS);
const shareInterval = (ways: Clusterings): Bounds => crossedInterval(ways, { min: 0, max: 1 });

function meanOver(ways: Clusterings, intervalOf = shareInterval): Estimate {
  if (ways[0]!.length === 0) return undefinedBecause(WHY.noPairs);
  const estimate = average(ways[0]!.flat());
  return areEnough(ways)
    ? { estimate, ...intervalOf(ways)!, reason: null }
    : withoutInterval(estimate, WHY.few);
}

function criterionOf(pairs: Pair[], model: number): Pick<ModelValidity, 'criterion' | 'lift'> {
  const isPassed = ({ exam }: Pair): boolean => exam[model]! > 0.5;
  const onChart = ({ chart }: Pair): number => chart[model]!;
  const passed = pairs.filter(isPassed);
  if (passed.length === 0) {
    const none = undefinedBecause(pairs.length > 0 ? WHY.neverRight : WHY.noPairs);
    return { criterion: none, lift: none };
  }
  const criterion = meanOver(clustered(passed, onChart));
  const lift = criterion.estimate! - average(pairs.map(onChart));
  // What each pair adds to the lift, to first order.
  const weight = pairs.length / passed.length;
  const ways = clustered(
    pairs,
    (pair) => (isPassed(pair) ? weight * (onChart(pair) - criterion.estimate!) : 0) - onChart(pair),
  );
  const margin = criterion.reason ? null : clusteredMargin(ways);
  return {
    criterion,
    lift: margin ? plusOrMinus(lift, margin) : withoutInterval(lift, criterion.reason ?? WHY.alike),
  };
}

function changeOf(drops: Clusterings, models: number): ModelValidity['change'] {
  if (!areEnough(drops)) return null;
  const [plain, strict] = [differenceInterval(drops)!, differenceInterval(drops, 0.025 / models)!];
  if (plain.lower > 0) return strict.lower > 0 ? 'drop' : 'possible drop';
  if (plain.upper < 0) return strict.upper < 0 ? 'gain' : 'possible gain';
  return 'no drop shown';
}

function contentOf({ scenarios }: BoardInput, matching: Matching): ContentValidity {
  const { items, unmatched, rejected, tasks, concepts, pairs } = matching;
  const studied = unique(
    scenarios
      .filter(({ id, source }) => source === 'chart' && !Object.values(matching.scenarios).includes(id))
      .flatMap(({ subcategory }) => subcategory ?? []),
  );
  const isCovered = (name: string): boolean =>
    sum(tasks.map((task) => (task.subcategory === name ? task.items : 0))) > 0;
  return {
    items,
    matched: unique(pairs.map(({ exam }) => exam)).length,
    unmatched,
    rejected,
    tasks,
    concepts: { ...concepts, share: concepts.inCharts > 0 ? concepts.alsoInExam / concepts.inCharts : null },
    subcategories: {
      covered: studied.filter(isCovered),
      uncovered: studied.filter((name) => !isCovered(name)),
    },
  };
}

/** Whether scores on an exam say anything of the same questions asked of matched charts (Alaa et al. 2025). */
export function validityOf(input: BoardInput, matching: Matching): Validity {
  const items = input.items.filter(({ scenario }) => Object.values(matching.scenarios).includes(scenario));
  const names = unique(items.map(({ model }) => model)).sort();
  const { pairs, patients, isFew } = pairsOf(items, matching, names);
  const models = names.map((model, at): ModelValidity => {
    const whole = pairs.filter((pair) => isWhole(pair, at));
    const drops = clustered(whole, ({ exam, chart }) => exam[at]! - chart[at]!);
    return {
      model,
      isLlm: !input.notLlms.includes(model),
      pairs: whole.length,
      missing: pairs.length - whole.length,
      exam: meanOver(clustered(whole, ({ exam }) => exam[at]!)),
      chart: meanOver(clustered(whole, ({ chart }) => chart[at]!)),
      drop: meanOver(drops, differenceInterval),
      change: changeOf(drops, names.length),
      ...criterionOf(whole, at),
    };
  });
  const candidates = contenders(models.filter((model) => model.pairs > 0));
  const places = candidates.map(({ model }) => names.indexOf(model));
  const shared = pairs.filter((pair) => places.length > 0 && places.every((at) => isWhole(pair, at)));
  const [ranked, rankedPlaces] = shared.length > 0 ? [candidates, places] : [[], []];
  return {
    pairs: pairs.length,
    patients,
    label: fewLabel(isFew),
    models: models.toSorted((a, b) => (b.exam.estimate ?? -1) - (a.exam.estimate ?? -1)),
    ranks: { ...rankAgreement(ranked, ...sidesOf(shared, rankedPlaces)), shared: shared.length },
    content: contentOf(input, matching),
  };
}
