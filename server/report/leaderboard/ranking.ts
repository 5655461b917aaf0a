import { normalised } from '../../scoring/metrics.ts';
import { sum, unique } from '../../collections.ts';
import { centralInterval, effectiveClusters, expandedTail } from '../../stats/bootstrap.ts';
import { undefinedBecause, withoutInterval, type Estimate } from '../../stats/estimate.ts';
import { MIN_CLUSTERS } from '../../stats/jackknife.ts';
import { macroSd, meanOfDefined, TIE, winRates, winSd, type Column } from '../../stats/win-rate.ts';
import type { BoardInput } from './input.ts';
import { scoresOf, type Scores } from './scores.ts';

export const WHY = {
  noScore: 'It has no score on a case that the other models share.',
  notApplicable: 'Not applicable: a model that reads only text is not ranked on a scenario with images.',
  noRival: 'A win rate needs a second model, scored on the same cases.',
  noItems: 'A table of scores holds no cases to resample.',
  fewCases: `An interval needs at least ${MIN_CLUSTERS} patients, or cases of a benchmark.`,
  alike: 'The scores vary too little for an interval.',
  steady: 'The win rate is the same in 95% of resamples or more, so it has no interval.',
  noOverlap: 'The two models share no scenario.',
};

/** One model's macro average minus another's, on the scenarios that both have. */
export interface Lead extends Estimate {
  over: string;
  /** `behind` is possible because the order is by win rate. Null where there is no interval. */
  verdict: 'ahead' | 'behind' | 'not distinguishable' | null;
}

export interface Standing {
  model: string;
  /** By win rate, equal ones sharing a rank. */
  rank: number | null;
  winRate: number | null;
  winSd: number | null;
  macroAverage: number | null;
  macroSd: number | null;
  /** The same figures with their 95% intervals, or why they have none. */
  intervals: { winRate: Estimate; macroAverage: Estimate };
  /** How many scenarios it is compared on. */
  scenarios: number;
  /** Its cases with and without a score, on the scenarios that it was run on. */
  scored: number;
  missing: number;
  /** Cases with an image, where it reads only text. They are not missing. */
  notApplicable: number;
  /** Over the next model in the ranking. */
  lead: Lead | null;
}

interface Outcome {
  merit: Column;
  wins: Column;
}

/** A scenario's normalised scores and win rates, as seen and on each resample. */
export interface Contest extends Scores {
  seen: Outcome;
  drawn: Outcome[];
}

function contestOf(scores: Scores): Contest {
  function outcomeOf(values: Column): Outcome {
    const merit = values.map((value) => normalised(value, scores.scenario));
    return { merit, wins: winRates(merit) };
  }
  return { ...scores, seen: outcomeOf(scores.values), drawn: scores.draws.map(outcomeOf) };
}

export function contestsOf(input: BoardInput) {
  const models = unique([...input.items, ...(input.means ?? [])].map(({ model }) => model)).sort();
  const { scores, isFew } = scoresOf(input, models);
  return { models, contests: scores.map(contestOf), isFew };
}

export const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);

/** Each cluster counts by the weight that it has in a mean over these scenarios. */
function clustersIn(contests: Contest[]): { count: number; effective: number } {
  const weights = new Map<number, number>();
  for (const { shared } of contests)
    for (const { cluster } of shared) weights.set(cluster, (weights.get(cluster) ?? 0) + 1 / shared.length);
  return { count: weights.size, effective: effectiveClusters([...weights.values()]) };
}

/** Estimates the mean, over these scenarios, of a figure that each has or lacks. */
export function estimatorOver(contests: Contest[], tail?: number) {
  // Models mostly have the same scenarios, and so the same clusters.
  const known = new Map<string, ReturnType<typeof clustersIn>>();
  return (figure: (outcome: Outcome) => number, whyUndefined: string): Estimate => {
    const counted = contests.filter(({ seen }) => !Number.isNaN(figure(seen)));
    if (counted.length === 0) return undefinedBecause(whyUndefined);
    const estimate = meanOfDefined(counted, ({ seen }) => figure(seen));
    if (counted.some(({ shared }) => shared.length === 0)) return withoutInterval(estimate, WHY.noItems);

    const key = counted.map(({ scenario }) => scenario.id).join('\n');
    if (!known.has(key)) known.set(key, clustersIn(counted));
    const { count, effective } = known.get(key)!;
    if (count < MIN_CLUSTERS) return withoutInterval(estimate, WHY.fewCases);
    const draws = new Float64Array(counted[0]!.drawn.length).map((_, draw) =>
      meanOfDefined(counted, ({ drawn }) => figure(drawn[draw]!)),
    );
    const { lower, upper } = centralInterval(draws, expandedTail(effective, tail));
    if (lower === null || upper === null) return withoutInterval(estimate, WHY.alike);
    return { estimate, lower: Math.min(lower, estimate), upper: Math.max(upper, estimate), reason: null };
  };
}

type Estimator = ReturnType<typeof estimatorOver>;

/** Resampling cannot show the doubt in a figure where every draw gives the same one. */
export function unlessFlat(found: Estimate, why: string): Estimate {
  const isFlat = found.lower !== null && found.upper! - found.lower < TIE;
  return isFlat ? withoutInterval(found.estimate!, why) : found;
}

const meritOf = (estimate: Estimator, model: number): Estimate =>
  unlessFlat(
    estimate(({ merit }) => merit[model]!, WHY.noScore),
    WHY.alike,
  );

export function leadOf(estimate: Estimator, model: number, rival: number): Omit<Lead, 'over'> {
  const gap = estimate(({ merit }) => merit[model]! - merit[rival]!, WHY.noOverlap);
  if (gap.lower === null || gap.upper === null) return { ...gap, verdict: null };
  return { ...gap, verdict: gap.lower > TIE ? 'ahead' : gap.upper < -TIE ? 'behind' : 'not distinguishable' };
}

function higherFirst(a: number | null, b: number | null): number {
  const gap = (b ?? -1) - (a ?? -1);
  return Math.abs(gap) > TIE ? gap : 0;
}

/** The models that were run on any of these scenarios, best first. */
export function rankingOf(contests: Contest[], models: string[]): Standing[] {
  const estimate = estimatorOver(contests);
  const merits = contests.map(({ seen }) => seen.merit);
  const rows = models.flatMap((model, index) => {
    const own = contests.filter(({ wasRun }) => wasRun[index]);
    if (own.length === 0) return [];
    const isAside = own.every(
      ({ isCompared, notApplicable }) => !isCompared[index] && notApplicable[index]! > 0,
    );
    const macroAverage = isAside ? undefinedBecause(WHY.notApplicable) : meritOf(estimate, index);
    const winRate = unlessFlat(
      estimate(
        ({ wins }) => wins[index]!,
        macroAverage.estimate === null ? macroAverage.reason! : WHY.noRival,
      ),
      WHY.steady,
    );
    const scored = sum(own.map((contest) => contest.scored[index]!));
    const notApplicable = sum(own.map((contest) => contest.notApplicable[index]!));
    return {
      model,
      winRate: winRate.estimate,
      winSd: orNull(winSd(merits, index)),
      macroAverage: macroAverage.estimate,
      macroSd: orNull(macroSd(merits, index)),
      intervals: { winRate, macroAverage },
      scenarios: merits.filter((merit) => !Number.isNaN(merit[index])).length,
      scored,
      missing: sum(own.map(({ scenario }) => scenario.cases)) - scored - notApplicable,
      notApplicable,
    };
  });
  rows.sort((a, b) => higherFirst(a.winRate, b.winRate) || higherFirst(a.macroAverage, b.macroAverage));
  return rows.map((row, place) => {
    const over = rows[place + 1]?.model;
    return {
      ...row,
      rank:
        row.winRate === null ? null : 1 + rows.findIndex(({ winRate }) => !higherFirst(winRate, row.winRate)),
      lead:
        over === undefined
          ? null
          : { over, ...leadOf(estimate, models.indexOf(row.model), models.indexOf(over)) },
    };
  });
}
