import { groupBy } from '../../collections.ts';
import { metrics } from '../../scoring/metrics.ts';
import { mapEstimate, undefinedBecause, withoutInterval, type Estimate } from '../../stats/estimate.ts';
import { clusteredMean } from '../../stats/mean.ts';
import { TIE } from '../../stats/win-rate.ts';
import { estimatorOver, leadOf, meritOf, orNull, WHY, type Contest } from './ranking.ts';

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

/** A mean has the interval that the run's summary gives it; a metric of the whole set, the bootstrap's. */
function scoreOf(contest: Contest, model: number): Estimate {
  const { scenario, shared, values, scored, notApplicable, isCompared } = contest;
  const { min, max } = scenario.scale;
  const value = values[model]!;
  if (!scenario.metric) return withoutInterval(value, WHY.noItems);
  if (!isCompared[model] && notApplicable[model]! > 0) return undefinedBecause(WHY.notApplicable);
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
  const mean = { ...clusteredMean(clusters, scenario.scale), estimate: value };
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
