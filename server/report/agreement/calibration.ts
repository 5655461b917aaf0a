import { groupBy } from '../../collections.ts';
import { Z_975 } from '../../stats/distributions.ts';
import { undefinedBecause, type Estimate } from '../../stats/estimate.ts';
import { clusteredMean, scaleHolding, type Scale } from '../../stats/mean.ts';
import { average, sumOfSquares } from '../../stats/moments.ts';
import type { Pair } from '../../stats/paired.ts';
import { proportion } from '../../stats/proportion.ts';
import { settled, wholeScore } from '../../stats/ranks.ts';
import type { RatingRow } from '../ratings/rating-row.ts';
import { clusteredValues, juryAndClinicians, type JudgedItem } from './scored-items.ts';
import type { Calibration } from './types.ts';

const LIKERT: Scale = { min: 1, max: 5 };
/** The bottom quarter of the scale: 2 or less from 1 to 5. */
const FAILING_SHARE = 0.25;

/** A file does not state its scale, so the scores stand in for it. A stated one widens to hold them all. */
export function scaleOf(rows: RatingRow[], stated?: Scale): Scale {
  const scores = rows.map(({ score }) => score);
  const { min, max } = scaleHolding(scores, stated ?? { min: Infinity, max: -Infinity });
  return !stated && min >= LIKERT.min && max <= LIKERT.max ? LIKERT : { min, max };
}

/** The first score minus the second, on average. */
export const meanGap = (clusters: Pair[][], { min, max }: Scale): Estimate =>
  clusteredMean(
    clusters.map((pairs) => pairs.map(([x, y]) => x - y)),
    { min: min - max, max: max - min },
  );

/** Of at least one item. */
export function calibration(items: JudgedItem[], scale: Scale): Calibration {
  const clusters = clusteredValues(items, juryAndClinicians);
  const pairs = clusters.flat();
  const gaps = pairs.map(([jury, clinicians]) => jury - clinicians);
  const reach = Z_975 * Math.sqrt(sumOfSquares(gaps) / (gaps.length - 1));

  const atMost = scale.min + FAILING_SHARE * (scale.max - scale.min);
  const failures = pairs.filter(([, clinicians]) => settled(clinicians) <= atMost);
  const passed = failures.filter(([jury]) => settled(jury) > atMost).length;

  return {
    gap: meanGap(clusters, scale),
    limits: gaps.length > 1 ? { lower: average(gaps) - reach, upper: average(gaps) + reach } : null,
    levels: Array.from(
      groupBy(items, ({ jury }) => wholeScore(jury)),
      ([level, own]) => ({
        level,
        items: own.length,
        clinicians: clusteredMean(
          clusteredValues(own, ({ scores }) => average(scores)),
          scale,
        ),
      }),
    ).sort((a, b) => a.level - b.level),
    missedFailures: {
      atMost,
      failures: failures.length,
      passed,
      share:
        failures.length > 0
          ? proportion(passed, failures.length)
          : undefinedBecause(
              'The clinicians failed no item, so whether the jury would notice one is unknown.',
            ),
    },
  };
}
