import { krippendorffAlpha } from '../../stats/alpha.ts';
import { association } from '../../stats/association.ts';
import type { Resampling } from '../../stats/bootstrap.ts';
import { clusteredAnovaIccs } from '../../stats/clustered-icc.ts';
import { REASONS, type Estimate } from '../../stats/estimate.ts';
import { anovaIccs, anovaTable, ICC_FORMS, undefinedIccs, type IccTable } from '../../stats/icc.ts';
import { clusteredMean } from '../../stats/mean.ts';
import { sharedScores } from '../../stats/panel.ts';
import { settled, wholeScore } from '../../stats/ranks.ts';
import { fitReml, remlIccs, varianceComponents } from '../../stats/reml.ts';
import { clustered, countsOf, type ScoredItem } from './scored-items.ts';
import type { Closeness, Counts, PanelAgreement } from './types.ts';

export const PAIRS_LISTED = 10;

const isComplete = ({ ratings, items, raters }: Counts): boolean => ratings === items * raters;

/** Intervals allow for a patient's items being alike. Without patients they are the textbook F intervals. */
export function tableIccs<T extends ScoredItem>(items: T[], rowOf: (item: T) => number[]): IccTable {
  const { clusters, unit } = clustered(items);
  return unit === 'patients'
    ? clusteredAnovaIccs(clusters.map((cluster) => cluster.map(rowOf)))
    : anovaIccs(items.map(rowOf));
}

function completeIccs(items: ScoredItem[], { raters }: Counts): IccTable {
  if (raters > 1) return tableIccs(items, ({ scores }) => scores);
  return undefinedIccs(raters === 0 ? REASONS.noRatings : REASONS.oneRater);
}

function anovaIntervals(icc: IccTable, clusters: ScoredItem[][]): PanelAgreement['intervals'] {
  const plain = anovaIccs(clusters.flat().map(({ scores }) => scores));
  const isWidened = ICC_FORMS.some((form) =>
    (['lower', 'upper'] as const).some(
      (bound) => settled((icc[form][bound] ?? 0) - (plain[form][bound] ?? 0)) !== 0,
    ),
  );
  return isWidened ? 'F widened by jackknife' : 'F';
}

/** How well the raters `names` agree with each other. Without `resampling`, REML gets jackknife intervals. */
export function panelAgreement(
  items: ScoredItem[],
  names: string[],
  resampling?: Resampling,
): PanelAgreement {
  const counts = countsOf(items);
  const table = items.map(({ scores }) => scores);
  const { clusters, unit } = clustered(items);
  const fit = fitReml(clusters);
  const components = varianceComponents(fit);
  const sparse = isComplete(counts) ? null : remlIccs(fit, resampling);
  const resamples = sparse?.resamples ?? null;
  const icc = sparse?.icc ?? completeIccs(items, counts);
  return {
    ...counts,
    method: sparse ? 'reml' : 'anova',
    icc,
    intervals: !sparse ? anovaIntervals(icc, clusters) : resamples === null ? 'jackknife' : 'bootstrap',
    bootstrap: resamples === null ? null : { unit, clusters: clusters.length, resamples },
    anova: sparse ? null : anovaTable(table),
    reml: typeof components === 'string' ? null : components,
    remlReason: typeof components === 'string' ? components : null,
    alpha: krippendorffAlpha(table),
    ...closeness(items, ({ scores }) => gapsAmong(scores.map(wholeScore))),
    pairs: sharedScores(items, 2)
      .slice(0, PAIRS_LISTED)
      .map(({ first, second, x, y }) => ({
        a: names[first]!,
        b: names[second]!,
        items: x.length,
        ...association(x, y),
      })),
  };
}

/** ICC(2,1) alone, for a row of a breakdown. */
export function panelIcc(items: ScoredItem[]): Estimate {
  const counts = countsOf(items);
  const icc = isComplete(counts)
    ? completeIccs(items, counts)
    : remlIccs(fitReml(clustered(items).clusters)).icc;
  return icc['ICC(2,1)'];
}

function gapsAmong(scores: number[]): number[] {
  const gaps: number[] = [];
  for (let j = 1; j < scores.length; j++) for (let i = 0; i < j; i++) gaps.push(scores[i]! - scores[j]!);
  return gaps;
}

/** `gapsOf` gives the differences, in whole points, within each of an item's pairs of scores. */
export function closeness<T extends ScoredItem>(items: T[], gapsOf: (item: T) => number[]): Closeness {
  const shares = items.flatMap((item) => {
    const gaps = gapsOf(item);
    const within = (points: number) => gaps.filter((gap) => Math.abs(gap) <= points).length / gaps.length;
    const { id, patient, case: caseId } = item;
    return gaps.length > 0 ? { id, patient, case: caseId, exact: within(0), withinOne: within(1) } : [];
  });
  const { clusters } = clustered(shares);
  const meanOf = (kind: keyof Closeness): Estimate =>
    clusteredMean(
      clusters.map((cluster) => cluster.map((share) => share[kind])),
      { min: 0, max: 1 },
      REASONS.noOverlap,
    );
  return { exact: meanOf('exact'), withinOne: meanOf('withinOne') };
}
