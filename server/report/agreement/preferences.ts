import { groupBy, unique } from '../../collections.ts';
import { bradleyTerry, type BradleyTerry, type Coefficient } from '../../stats/bradley-terry.ts';
import { fairCoinP } from '../../stats/distributions.ts';
import { undefinedBecause, type Estimate } from '../../stats/estimate.ts';
import { proportion } from '../../stats/proportion.ts';
import { clustered, compare } from './scored-items.ts';

/** One rater's choice between two models' answers to one case. `a` was shown first. */
export interface Preference {
  case: string;
  rater: string;
  a: string;
  b: string;
  winner: 'a' | 'b' | 'tie';
  patient?: string;
}

export interface Ranking {
  /** Strongest first. Strengths are log odds, centred on 0: a lead of 0.7 is two wins for each loss. */
  models: { model: string; strength: Coefficient }[];
  /** Between equal models, how many times as likely a tie is as one side's win. */
  nu: number;
  logLik: number;
}

export interface PreferenceAnalysis {
  /** Without those that set a model against itself, which count only towards `position.shareFirst`. */
  comparisons: number;
  raters: number;
  counts: Record<Preference['winner'], number>;
  tallies: { model: string; wins: number; ties: number; losses: number }[];
  /** Bradley-Terry with ties (Davidson 1970). Null where no finite fit exists; `reason` says why. */
  davidson: Ranking | null;
  reason: string | null;
  /** The simpler model, in which a tie is half a win each. It can exist where Davidson's does not. */
  halfWin: Ranking | null;
  position: {
    /** Of the choices that were not ties, with the exact binomial p-value against a half. */
    shareFirst: Estimate;
    p: number | null;
    /** What being shown first adds to a strength, which allows for strong models being first more often. */
    logOdds: Coefficient | null;
    logOddsReason: string | null;
  };
}

export function analysePreferences(preferences: Preference[]): PreferenceAnalysis {
  const key = ({ case: id, rater, a, b, winner }: Preference) => [id, rater, a, b, winner].join('\0');
  const contests = preferences
    .filter(({ a, b }) => a !== b)
    .map((preference) => ({ ...preference, id: key(preference) }))
    .sort((first, second) => compare(first.id, second.id));
  const models = unique(contests.flatMap(({ a, b }) => [a, b])).sort();
  const numberOf = new Map(models.map((model, index) => [model, index]));
  const clusters = clustered(contests).clusters.map((cluster) =>
    cluster.map(({ a, b, winner }) => ({ a: numberOf.get(a)!, b: numberOf.get(b)!, winner })),
  );

  const obstacle = obstacleTo(models, contests);
  const fit = (variant: Parameters<typeof bradleyTerry>[2]) =>
    obstacle ? null : bradleyTerry(clusters, models.length, variant);
  const davidson = ranking(models, fit({ ties: 'davidson' }));
  const reason = davidson
    ? null
    : (obstacle ??
      'The choices are too few, or too nearly all ties, to tell strength from a tendency to tie.');
  const logOdds = davidson && (fit({ ties: 'davidson', position: true })?.firstPosition ?? null);

  const { a: first, b: second } = countsOf(preferences);
  const decided = first + second;
  return {
    comparisons: contests.length,
    raters: unique(contests.map(({ rater }) => rater)).length,
    counts: countsOf(contests),
    tallies: models.map((model) => {
      const asFirst = countsOf(contests.filter(({ a }) => a === model));
      const asSecond = countsOf(contests.filter(({ b }) => b === model));
      return {
        model,
        wins: asFirst.a + asSecond.b,
        ties: asFirst.tie + asSecond.tie,
        losses: asFirst.b + asSecond.a,
      };
    }),
    davidson,
    reason,
    halfWin: ranking(models, fit({ ties: 'half-win' })),
    position: {
      shareFirst: decided > 0 ? proportion(first, decided) : undefinedBecause('No choice had a winner.'),
      p: decided > 0 ? fairCoinP(first, decided) : null,
      logOdds,
      logOddsReason: logOdds
        ? null
        : (reason ?? 'The order of showing varied too little to tell its effect from that of the models.'),
    },
  };
}

function countsOf(preferences: Preference[]): PreferenceAnalysis['counts'] {
  const counts = { a: 0, b: 0, tie: 0 };
  for (const { winner } of preferences) counts[winner]++;
  return counts;
}

const ranking = (models: string[], fit: BradleyTerry | null): Ranking | null =>
  fit && {
    models: models
      .map((model, index) => ({ model, strength: fit.strengths[index]! }))
      .sort((first, second) => second.strength.estimate! - first.strength.estimate!),
    nu: fit.nu,
    logLik: fit.logLik,
  };

/** Strengths are finite only if a chain of wins and ties leads from each model to every other (Ford 1957). */
function obstacleTo(models: string[], contests: Preference[]): string | null {
  if (models.length === 0) return 'No two models have been compared yet.';
  const concessions = groupBy(
    contests.flatMap(({ a, b, winner }) => [
      ...(winner === 'a' ? [] : [{ by: a, to: b }]),
      ...(winner === 'b' ? [] : [{ by: b, to: a }]),
    ]),
    ({ by }) => by,
  );
  const [unbeaten] = models
    .map((model) => {
      const group = new Set([model]);
      for (const member of group) for (const { to } of concessions.get(member) ?? []) group.add(to);
      return group;
    })
    .sort((first, second) => first.size - second.size);
  if (unbeaten!.size === models.length) return null;
  const names = [...unbeaten!].sort().join(', ');
  return contests.some(({ a, b }) => unbeaten!.has(a) !== unbeaten!.has(b))
    ? `No other model has beaten or tied with ${names}, so the lead has no finite estimate. More comparisons may give one.`
    : `No other model was compared with ${names}, so they cannot be put on one scale. Add such comparisons.`;
}
