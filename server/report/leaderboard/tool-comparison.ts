import { groupBy, sum, unique } from '../../collections.ts';
import { WITH_TOOLS, withoutTools } from '../../models/model-id.ts';
import { metrics } from '../../scoring/metrics.ts';
import { REASONS, withoutInterval, type Estimate } from '../../stats/estimate.ts';
import { differenceInterval } from '../../stats/mean.ts';
import { meanOfDefined } from '../../stats/win-rate.ts';
import { fewLabel, type FewLabel } from '../few-patients.ts';
import { isAsked } from '../asked.ts';
import { type BoardInput, type BoardItem, type BoardScenario } from './input.ts';
import { contestsOf, estimatorOver, leadOf, unlessFlat, WHY, type Contest } from './ranking.ts';
import { usageOf, type ModelUsage } from './usage.ts';

/** Models are in order of their ids, and an id comes before itself with a suffix. */
const [PLAIN, AGENT] = [0, 1];

export interface PairedScores {
  /** Cases with a score both ways. */
  pairs: number;
  without: number;
  with: number;
  /** With tools minus without, and its 95% interval. */
  difference: Estimate;
  /** Null where there is no interval. */
  verdict: 'better' | 'worse' | 'not distinguishable' | null;
}

export interface ToolComparison {
  /** The id without tools, and with. */
  model: string;
  agent: string;
  /** Each on its metric's own scale. Empty where the model was not also run without tools. */
  scenarios: (PairedScores &
    Pick<BoardScenario, 'id' | 'title' | 'metricLabel' | 'scale' | 'isLowerBetter'>)[];
  /** The macro average of those, from 0 (worst) to 1 (best). */
  overall: PairedScores | null;
  label: FewLabel;
  /** On the cases that were asked both ways, or on all of the agent's where there is none. */
  usage: { without: ModelUsage | null; with: ModelUsage };
  /** Over all of the agent's `cases`. */
  toolUse: Record<'cases' | 'calls' | 'badCalls' | 'steps' | 'boundHits' | 'cited' | 'badCitations', number>;
}

/** What tools add, as a share of the scale; above 0 is better. */
function gainOver(contests: Contest[]): Estimate {
  const { scenario, shared } = contests[0]!;
  if (contests.length > 1 || metrics[scenario.metric!].ofSet) {
    const { verdict: _, ...gain } = leadOf(estimatorOver(contests), AGENT, PLAIN);
    return unlessFlat(gain, WHY.alike);
  }
  // One mean needs no bootstrap, which would find no doubt where every pair differs alike.
  const { scale, isLowerBetter } = scenario;
  const gainOf = ({ scores }: (typeof shared)[number]): number =>
    ((isLowerBetter ? -1 : 1) * (scores[AGENT]! - scores[PLAIN]!)) / (scale.max - scale.min);
  const estimate = meanOfDefined(shared, gainOf);
  // A checklist can score an answer below its scale.
  const reach = shared.reduce((most, each) => Math.max(most, Math.abs(gainOf(each))), 1);
  const clusters = Array.from(groupBy(shared, ({ cluster }) => cluster).values(), (own) =>
    own.map((each) => gainOf(each) / reach),
  );
  const interval = differenceInterval([clusters]);
  return interval
    ? { estimate, lower: interval.lower * reach, upper: interval.upper * reach, reason: null }
    : withoutInterval(estimate, REASONS.oneCluster);
}

function verdictOn({ lower, upper }: Estimate): PairedScores['verdict'] {
  if (lower === null || upper === null) return null;
  return lower > 0 ? 'better' : upper < 0 ? 'worse' : 'not distinguishable';
}

function onScenario(contest: Contest): ToolComparison['scenarios'][number] {
  const { id, title, metricLabel, scale, isLowerBetter } = contest.scenario;
  const gain = gainOver([contest]);
  const factor = (isLowerBetter ? -1 : 1) * (scale.max - scale.min);
  const scaled = (share: number | null): number | null => share && share * factor;
  const [lower, upper] = isLowerBetter ? [gain.upper, gain.lower] : [gain.lower, gain.upper];
  return {
    id,
    title,
    metricLabel,
    scale,
    isLowerBetter,
    pairs: contest.shared.length,
    without: contest.values[PLAIN]!,
    with: contest.values[AGENT]!,
    difference: { ...gain, estimate: scaled(gain.estimate), lower: scaled(lower), upper: scaled(upper) },
    verdict: verdictOn(gain),
  };
}

function overallOf(contests: Contest[]): PairedScores {
  const difference = gainOver(contests);
  return {
    pairs: sum(contests.map(({ shared }) => shared.length)),
    without: meanOfDefined(contests, ({ seen }) => seen.merit[PLAIN]!),
    with: meanOfDefined(contests, ({ seen }) => seen.merit[AGENT]!),
    difference,
    verdict: verdictOn(difference),
  };
}

function toolUseOf(items: BoardItem[]): ToolComparison['toolUse'] {
  const uses = items.flatMap(({ toolUse }) => toolUse ?? []);
  const total = (field: keyof (typeof uses)[number]): number => sum(uses.map((use) => Number(use[field])));
  return {
    cases: uses.length,
    calls: total('calls'),
    badCalls: total('badCalls'),
    steps: total('steps'),
    boundHits: total('hitBound'),
    cited: total('cited'),
    badCitations: total('badCitations'),
  };
}

const keyOf = (item: BoardItem): string => `${item.scenario}\n${item.case}`;

function onCasesOf(items: BoardItem[], others: BoardItem[]): BoardItem[] {
  const keys = new Set(others.map(keyOf));
  return items.filter((item) => keys.has(keyOf(item)));
}

/** Each agent against the same model without tools, on the cases that those two share, whatever other models lack. */
export function toolComparisons({ scenarios, notLlms, items }: BoardInput): ToolComparison[] {
  const agents = unique(items.map(({ model }) => model)).filter((id) => id.endsWith(WITH_TOOLS));
  return agents.sort().map((agent) => {
    const model = withoutTools(agent);
    const itemsOf = (id: string): BoardItem[] => items.filter((item) => item.model === id && isAsked(item));
    const own = itemsOf(agent);
    const plain = onCasesOf(itemsOf(model), own);
    const paired = onCasesOf(own, plain);
    const { contests, isFew } = contestsOf({ scenarios, notLlms, items: [...plain, ...paired] });
    const compared = contests.filter(({ values }) => values.length === 2 && !values.some(Number.isNaN));
    return {
      model,
      agent,
      scenarios: compared.map(onScenario),
      overall: compared.length > 0 ? overallOf(compared) : null,
      label: fewLabel(isFew),
      usage:
        plain.length > 0
          ? { without: usageOf(plain), with: usageOf(paired) }
          : { without: null, with: usageOf(own) },
      toolUse: toolUseOf(own),
    };
  });
}
