import { kendallTau } from '../../stats/association.ts';
import { centralInterval } from '../../stats/bootstrap.ts';
import { undefinedBecause, withoutInterval, type Estimate } from '../../stats/estimate.ts';
import { TIE, type Column } from '../../stats/win-rate.ts';
import { unlessFlat } from '../leaderboard/ranking.ts';

/** One ranking of the models that are compared. Lists of numbers are by model. */
export interface Side {
  name: string;
  /** What its scores are. */
  measure: string;
  scores: Column;
  /** The same on each resample; none where there are no cases, or too few. */
  draws: Column[];
  /** A table of scores has no cases, so its order is taken as given. */
  isGiven: boolean;
  /** Whether one model is ahead of another beyond a one-sided chance of `tail`. */
  isAhead: (model: number, rival: number, tail: number) => boolean;
}

export interface Place {
  score: number;
  /** Among the compared models, equal scores sharing a rank. */
  rank: number;
  /** The central 95% of its ranks over resamples, and the share that keep this one. Null without resamples. */
  stability: { best: number; worst: number; held: number } | null;
}

export interface RankAgreement {
  sides: [first: { name: string; measure: string }, second: { name: string; measure: string }];
  /** Kendall's tau-b, from -1 (opposite orders) to 1 (the same). */
  tau: Estimate;
  /** In the first side's order. */
  models: { model: string; isLlm: boolean; first: Place; second: Place }[];
  /**
   * Pairs in opposite orders: `rose` is behind on the first side and ahead on the second. `isShown` where both
   * orders are beyond chance, allowing for the number of pairs; null where neither side has cases to test.
   */
  swaps: { rose: string; fell: string; isShown: boolean | null }[];
}

/** A model that is always last makes any two rankings agree, so baselines count only for want of LLMs. */
export function contenders<T extends { isLlm: boolean }>(models: T[]): T[] {
  const llms = models.filter(({ isLlm }) => isLlm);
  return llms.length > 1 ? llms : models;
}

const rankIn = (scores: Column, model: number): number =>
  Number.isNaN(scores[model]) ? NaN : 1 + scores.filter((other) => other - scores[model]! > TIE).length;

function placeOf({ scores, draws }: Side, model: number): Place {
  const rank = rankIn(scores, model);
  const ranks = Float64Array.from(draws, (draw) => rankIn(draw, model));
  const { lower, upper } = centralInterval(ranks);
  return {
    score: scores[model]!,
    rank,
    stability:
      lower === null || upper === null
        ? null
        : {
            best: Math.min(rank, Math.floor(lower)),
            worst: Math.max(rank, Math.ceil(upper)),
            held: ranks.filter((drawn) => drawn === rank).length / ranks.length,
          },
  };
}

function tauOf(first: Side, second: Side): Estimate {
  if (first.scores.length < 2) return undefinedBecause('It needs two models that are ranked on both sides.');
  const estimate = kendallTau(first.scores, second.scores);
  if (Number.isNaN(estimate)) return undefinedBecause('On one side all the models tie.');
  const sampled = [first, second].filter(({ isGiven }) => !isGiven);
  if (sampled.length === 0) return withoutInterval(estimate, 'Tables of scores hold no cases to resample.');
  const drawn = (side: Side, draw: number): Column => (side.isGiven ? side.scores : side.draws[draw]!);
  const taus = new Float64Array(Math.min(...sampled.map(({ draws }) => draws.length))).map((_, draw) => {
    const [x, y] = [drawn(first, draw), drawn(second, draw)];
    // A resample in which all tie shows no agreement either way.
    return [...x, ...y].some(Number.isNaN) ? NaN : kendallTau(x, y) || 0;
  });
  const { lower, upper } = centralInterval(taus);
  if (lower === null || upper === null)
    return withoutInterval(estimate, 'The cases are too few for an interval.');
  return unlessFlat(
    { estimate, lower: Math.min(lower, estimate), upper: Math.max(upper, estimate), reason: null },
    'Tau is the same in 95% of resamples or more, so it has no interval.',
  );
}

export function rankAgreement(
  models: { model: string; isLlm: boolean }[],
  first: Side,
  second: Side,
): RankAgreement {
  // A reversal needs both orders to hold, so each is tested one-sided (Berger 1982), and shared out among pairs.
  const tail = Math.min(0.025, 0.1 / (models.length * (models.length - 1)));
  const leads = ({ scores }: Side, a: number, b: number): boolean => scores[a]! - scores[b]! > TIE;
  const holds = (side: Side, a: number, b: number): boolean => side.isGiven || side.isAhead(a, b, tail);
  const swaps = models.flatMap(({ model: fell }, a) =>
    models.flatMap(({ model: rose }, b) => {
      if (!leads(first, a, b) || !leads(second, b, a)) return [];
      const isShown = first.isGiven && second.isGiven ? null : holds(first, a, b) && holds(second, b, a);
      return { rose, fell, isShown };
    }),
  );
  return {
    sides: [
      { name: first.name, measure: first.measure },
      { name: second.name, measure: second.measure },
    ],
    tau: tauOf(first, second),
    models: models
      .map(({ model, isLlm }, at) => ({
        model,
        isLlm,
        first: placeOf(first, at),
        second: placeOf(second, at),
      }))
      .sort((a, b) => a.first.rank - b.first.rank || a.second.rank - b.second.rank),
    swaps,
  };
}
