import { groupBy } from '../../collections.ts';
import { metrics } from '../../scoring/metrics.ts';
import { mapEstimate, undefinedBecause, withoutInterval, type Estimate } from '../../stats/estimate.ts';
import { clusteredMean } from '../../stats/mean.ts';
import { TIE } from '../../stats/win-rate.ts';
import { ofWholeSet } from '../whole-set.ts';
import { estimatorOver, leadOf, orNull, WHY, type Contest } from './ranking.ts';

/** A model on a scenario: its score on the metric's own scale, over the shared cases. */
export interface Cell extends Estimate {
  model: string;
  normalised: number | null;
  scored: number;
  missing: number;
  notApplicable: number;
  /** Against the best score here. Null where there is no rival, or no interval. */
  standing: 'best' | 'not distinguishable' | 'behind' | null;
}

/** With the interval that the run's summary gives it. */
function scoreOf(contest: Contest, model: number): Estimate {
  const { scenario, shared, values, scored, notApplicable, isCompared } = contest;
  const { min } = scenario.scale;
  const value = values[model]!;
  if (!scenario.metric) return withoutInterval(value, WHY.noItems);
  if (!isCompared[model] && notApplicable[model]! > 0) return undefinedBecause(WHY.notApplicable);
  if (scored[model] === 0) return undefinedBecause('No item has a score.');
  if (shared.length === 0) return undefinedBecause('No case has a score from every model.');
  if (Number.isNaN(value)) return undefinedBecause('It needs cases of at least two outcomes.');

  const { ofSet, isClipped } = metrics[scenario.metric];
  const clusters = [...groupBy(shared, ({ cluster }) => cluster).values()];
  if (ofSet) {
    const forecasts = clusters.map((cases) => cases.flatMap((each) => each.forecasts[model] ?? []));
    return ofWholeSet(forecasts, ofSet);
  }
  const scores = clusters.map((cases) => cases.map((each) => each.scores[model]!));
  const mean = { ...clusteredMean(scores, scenario.scale), estimate: value };
  return isClipped ? mapEstimate(mean, (figure) => Math.max(min, figure)) : mean;
}

export function cellsOf(contest: Contest, models: string[]): Cell[] {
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
          missing: contest.scenario.cases - contest.scored[index]! - contest.notApplicable[index]!,
          notApplicable: contest.notApplicable[index]!,
          standing: standingOf(index),
        }
      : [],
  );
}
