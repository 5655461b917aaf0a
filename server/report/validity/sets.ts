import { EXAM, EXAM_ON_CHARTS } from '../../cases/matching/ids.ts';
import { meanOfDefined, type Column } from '../../stats/win-rate.ts';
import type { BoardInput } from '../leaderboard/input.ts';
import { contestsOf, estimatorOver, leadOf, type Contest } from '../leaderboard/ranking.ts';
import { matchNames, type NameMatches, type NamePair } from './names.ts';
import { contenders, rankAgreement, type RankAgreement, type Side } from './ranks.ts';

export interface ResultSet {
  name: string;
  input: BoardInput;
}

export interface Comparison {
  /** Models go by their names in the first set. */
  ranks: RankAgreement;
  names: NameMatches;
  /** Matched, but without a win rate in one set. */
  unranked: string[];
  /** Matched baselines, left out beside two LLMs or more. */
  baselines: string[];
  notes: string[];
}

const winRatesOf = (contests: Contest[], places: number[], draw?: number): Column =>
  places.map((model) =>
    meanOfDefined(contests, ({ seen, drawn }) => (draw === undefined ? seen : drawn[draw]!).wins[model]!),
  );

/** Skill at the written items would cancel out a reversal on their charts, which is what a comparison looks for. */
function withoutWrittenExam(input: BoardInput): BoardInput {
  const has = (scenario: string): boolean => input.scenarios.some(({ id }) => id === scenario);
  if (!has(EXAM) || !has(EXAM_ON_CHARTS)) return input;
  return {
    ...input,
    scenarios: input.scenarios.filter(({ id }) => id !== EXAM),
    items: input.items.filter(({ scenario }) => scenario !== EXAM),
    notes: [...(input.notes ?? []), 'Its exam counts on the matched charts, and not as written.'],
  };
}

/** A set ranks its models as its leaderboard does: by win rate against all of its own. */
function rankingOf({ name, input: whole }: ResultSet) {
  const input = withoutWrittenExam(whole);
  const { models, contests, isFew } = contestsOf(input);
  const isGiven = input.items.length === 0;
  function sideOf(chosen: string[]): Side {
    const places = chosen.map((model) => models.indexOf(model));
    return {
      name,
      measure: 'win rate',
      scores: winRatesOf(contests, places),
      draws: contests[0]?.drawn.map((_, draw) => winRatesOf(contests, places, draw)) ?? [],
      isGiven,
      isAhead: (model, rival, tail) =>
        leadOf(estimatorOver(contests, tail), places[model]!, places[rival]!).verdict === 'ahead',
    };
  }
  const notes = [
    ...(input.notes ?? []),
    ...(isFew ? ['With under five patients, its ranges speak for these charts only.'] : []),
  ];
  return {
    models,
    isGiven,
    sideOf,
    isRanked: (model: string): boolean => !Number.isNaN(winRatesOf(contests, [models.indexOf(model)])[0]),
    notes: notes.map((note) => `${name}: ${note}`),
  };
}

/** Whether two result sets put the models that they share in the same order. */
export function compareSets(first: ResultSet, second: ResultSet, same: NamePair[] = []): Comparison {
  const one = rankingOf(first);
  const other = rankingOf(
    second.name === first.name ? { ...second, name: `${second.name} (second)` } : second,
  );
  const names = matchNames(one.models, other.models, same);
  const matched = names.pairs.map(([model, alias]) => ({
    model,
    alias,
    isLlm: !first.input.notLlms.includes(model) && !second.input.notLlms.includes(alias),
    isRanked: one.isRanked(model) && other.isRanked(alias),
  }));
  const ranked = contenders(matched.filter(({ isRanked }) => isRanked));
  const namesOf = (some: typeof matched): string[] => some.map(({ model }) => model);
  return {
    ranks: rankAgreement(ranked, one.sideOf(namesOf(ranked)), other.sideOf(ranked.map(({ alias }) => alias))),
    names,
    unranked: namesOf(matched.filter(({ isRanked }) => !isRanked)),
    baselines: namesOf(matched.filter((each) => each.isRanked && !ranked.includes(each))),
    notes: [
      ...(one.isGiven === other.isGiven
        ? []
        : ['A table of scores holds no cases, so its order is taken as given.']),
      ...one.notes,
      ...other.notes,
    ],
  };
}
