import { groupBy } from '../../collections.ts';
import { fewLabel, type FewLabel } from '../few-patients.ts';
import { counted, someOf } from '../plain-words.ts';
import { cellsOf, type Cell } from './cells.ts';
import { healthOf, type HealthCheck } from './health.ts';
import type { BoardInput, BoardScenario } from './input.ts';
import { contestsOf, rankingOf, type Contest, type Standing } from './ranking.ts';
import { toolComparisons, type ToolComparison } from './tool-comparison.ts';
import { usageOf, type ModelUsage } from './usage.ts';

export type { Cell };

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
  scenarios: (BoardScenario & { shared: number; cells: Cell[]; health: HealthCheck[] })[];
  /** One for each model that was run with tools. */
  tools: ToolComparison[];
  label: FewLabel;
  notes: string[];
}

const NO_CATEGORY = 'No category';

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
  const textOnly = ranking.filter(({ notApplicable }) => notApplicable > 0);
  return [
    textOnly.length > 0 &&
      `Cases with an image are not applicable to a model that reads only text, and count as neither wrong nor missing: ${someOf(textOnly.map(({ model, notApplicable }) => `${model} (${notApplicable})`))}.`,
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
  const itemsIn = groupBy(input.items, ({ scenario }) => scenario);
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
    scenarios: contests.map((contest) => {
      const { scenario, shared } = contest;
      const cells = cellsOf(contest, models);
      const items = itemsIn.get(scenario.id) ?? [];
      const health = healthOf({ contest, models, cells, items, notLlms: input.notLlms });
      return { ...scenario, shared: shared.length, cells, health };
    }),
    tools: toolComparisons(input),
    label: fewLabel(isFew),
    notes: [...(input.notes ?? []), ...cautions(contests, ranking)],
  };
}
