import { groupBy } from '../collections.ts';
import { metrics } from '../scoring/metrics.ts';
import { undefinedBecause, type Estimate } from '../stats/estimate.ts';
import { clusteredInterval } from '../stats/mean.ts';
import { TIE } from '../stats/win-rate.ts';
import type { BoardInput, BoardScenario } from './leaderboard-input.ts';
import {
  contestsOf,
  estimatorOver,
  leadOf,
  meritOf,
  orNull,
  rankingOf,
  WHY,
  type Contest,
  type Standing,
} from './leaderboard-ranking.ts';
import { usageOf, type ModelUsage } from './leaderboard-usage.ts';
import { counted, someOf } from './plain-words.ts';

/** A model on a scenario: its score on the metric's own scale, over the shared cases. */
export interface Cell extends Estimate {
  model: string;
  normalised: number | null;
  scored: number;
  missing: number;
  /** Against the best score here. Null where there is no rival, or no interval. */
  standing: 'best' | 'not distinguishable' | 'behind' | null;
}

export interface Group {
  name: string;
  category: string;
  scenarios: string[];
  models: Standing[];
}

export interface Leaderboard {
  /** Best first. */
  models: (Standing & { isLlm: boolean; usage: ModelUsage | null })[];
  categories: Group[];
  subcategories: Group[];
  /** `shared` is how many cases the models are compared on. A model that was not run has no cell. */
  scenarios: (BoardScenario & { shared: number; cells: Cell[] })[];
  /** Set under five patients: intervals are then over cases, and say nothing of other patients. */
  label: 'these charts only' | null;
  notes: string[];
}

export const NO_CATEGORY = 'No category';

/** A mean has the interval that the run's summary gives it; a metric of the whole set, the bootstrap's. */
function scoreOf(contest: Contest, model: number): Estimate {
  const { scenario, shared, values, scored } = contest;
  const { min, max } = scenario.scale;
  const value = values[model]!;
  if (!scenario.metric) return { ...undefinedBecause(WHY.noItems), estimate: value };
  if (scored[model] === 0) return undefinedBecause('No item has a score.');
  if (shared.length === 0) return undefinedBecause('No case has a score from every model.');
  if (Number.isNaN(value)) return undefinedBecause('It needs cases of at least two outcomes.');

  const { ofSet, isClipped } = metrics[scenario.metric];
  if (ofSet) {
    const { lower, upper, reason } = meritOf(estimatorOver([contest]), model);
    const onScale = (merit: number | null): number | null =>
      merit === null ? null : min + (max - min) * (scenario.isLowerBetter ? 1 - merit : merit);
    const [from, to] = scenario.isLowerBetter ? [upper, lower] : [lower, upper];
    return { estimate: value, lower: onScale(from), upper: onScale(to), reason };
  }
  const clusters = Array.from(groupBy(shared, ({ cluster }) => cluster).values(), (cases) =>
    cases.map(({ scores }) => scores[model]!),
  );
  const reach = { min, max };
  for (const { scores } of shared) {
    reach.min = Math.min(reach.min, scores[model]!);
    reach.max = Math.max(reach.max, scores[model]!);
  }
  const clip = (figure: number): number => (isClipped ? Math.max(min, figure) : figure);
  const interval = clusteredInterval(clusters, reach);
  return interval
    ? { estimate: clip(value), lower: clip(interval.lower), upper: clip(interval.upper), reason: null }
    : { ...undefinedBecause('One patient or case is too few for an interval.'), estimate: clip(value) };
}

function cellsOf(contest: Contest, models: string[]): Cell[] {
  const { merit, wins } = contest.seen;
  const top = Math.max(...merit.filter((value) => !Number.isNaN(value)));
  const estimate = estimatorOver([contest]);
  function standingOf(model: number): Cell['standing'] {
    if (Number.isNaN(wins[model])) return null;
    if (top - merit[model]! < TIE) return 'best';
    const { verdict } = leadOf(estimate, model, merit.indexOf(top));
    return verdict === 'ahead' ? null : verdict;
  }
  return models.flatMap((model, index) =>
    contest.wasRun[index]
      ? {
          model,
          ...scoreOf(contest, index),
          normalised: orNull(merit[index]!),
          scored: contest.scored[index]!,
          missing: contest.scenario.cases - contest.scored[index]!,
          standing: standingOf(index),
        }
      : [],
  );
}

/** Win rates and averages depend on which rivals and cells there are, so every gap is told. */
function cautions(contests: Contest[], ranking: Standing[]): string[] {
  const titles = (chosen: Contest[]): string => someOf(chosen.map(({ scenario }) => scenario.title));
  const ranked = contests.filter(({ values }) => !values.every(Number.isNaN));
  const unranked = contests.filter((contest) => !ranked.includes(contest));
  const narrowed = ranked.filter(({ scored, shared }) => shared.length < Math.max(...scored));
  const partial = ranking.filter(({ scenarios }) => scenarios < ranked.length);
  const narrowing = narrowed.map(
    ({ scenario, shared }) => `${scenario.title} (${shared.length} of ${scenario.cases})`,
  );
  const byRule = ranked.filter(({ scenario }) => scenario.isJudgedByRule);
  return [
    byRule.length > 0 && `Scored by rule-based jurors (not an LLM): ${titles(byRule)}.`,
    partial.length > 0 &&
      `The models do not cover the same scenarios, so their figures are not like for like: of ${counted(ranked.length, 'scenario')}, ${someOf(partial.map(({ model, scenarios }) => `${model} has ${scenarios}`))}.`,
    narrowed.length > 0 &&
      `Models are compared only on the cases that all have a score for: ${someOf(narrowing)}.`,
    unranked.length > 0 &&
      `Left out, because no figure can be had from the cases that the models share: ${titles(unranked)}.`,
  ].filter((note) => note !== false);
}

export function leaderboardOf(input: BoardInput): Leaderboard {
  const itemsOf = groupBy(input.items, ({ model }) => model);
  const { models, contests, isFew } = contestsOf(input);
  const ranking = rankingOf(contests, models);
  const groupsBy = (level: 'category' | 'subcategory'): Group[] =>
    Array.from(
      groupBy(contests, ({ scenario }) => scenario[level] ?? NO_CATEGORY),
      ([name, own]) => ({
        name,
        category: own[0]!.scenario.category ?? NO_CATEGORY,
        scenarios: own.map(({ scenario }) => scenario.id),
        models: rankingOf(own, models),
      }),
    );
  return {
    models: ranking.map((row) => ({
      ...row,
      isLlm: !input.notLlms.includes(row.model),
      usage: itemsOf.has(row.model) ? usageOf(itemsOf.get(row.model)!) : null,
    })),
    categories: groupsBy('category'),
    subcategories: groupsBy('subcategory'),
    scenarios: contests.map((contest) => ({
      ...contest.scenario,
      shared: contest.shared.length,
      cells: cellsOf(contest, models),
    })),
    label: isFew ? 'these charts only' : null,
    notes: [...(input.notes ?? []), ...cautions(contests, ranking)],
  };
}
