import { association, pearson, withFisherInterval } from '../../stats/association.ts';
import type { Resampling } from '../../stats/bootstrap.ts';
import { REASONS, undefinedBecause } from '../../stats/estimate.ts';
import { undefinedIccs } from '../../stats/icc.ts';
import { likeForLike } from '../../stats/like-for-like.ts';
import { meanOf, type Scale } from '../../stats/mean.ts';
import { pairIccs, zScoredIcc, zScoredTest } from '../../stats/medhelm.ts';
import { average } from '../../stats/moments.ts';
import { comparedCorrelations, type Pair } from '../../stats/paired.ts';
import { wholeScore } from '../../stats/ranks.ts';
import { calibration } from './calibration.ts';
import { closeness, PAIRS_LISTED, tableIccs } from './panel-agreement.ts';
import {
  clustered,
  clusteredValues,
  countsOf,
  isJudged,
  isRepeated,
  juryAndClinicians,
  type JudgedItem,
  type ScoredItem,
} from './scored-items.ts';
import type { JuryAgreement } from './types.ts';
import { NEEDS_TWO_CLINICIANS, type Judgement } from './verdict.ts';

export const NOTHING_SHARED = 'No item has both a jury score and a clinician score.';

type JuryFigures = Omit<JuryAgreement, keyof Judgement | 'kind' | 'jurors' | 'margin' | 'isProvisional'>;

/** `rated` are the items that one of the clinicians `names` scored. */
export function juryFigures(
  rated: ScoredItem[],
  names: string[],
  scale: Scale,
  resampling: Resampling,
): JuryFigures {
  const items = rated.filter(isJudged);
  const juryMeans = items.map(({ jury }) => jury);
  const clinicianMeans = items.map(({ scores }) => average(scores));
  const repeated = items.filter(isRepeated);
  const calibrated = items.length > 0 ? calibration(items, scale) : null;
  const nothingShared = rated.length === 0 ? REASONS.noRatings : NOTHING_SHARED;
  const ranks = association(juryMeans, clinicianMeans);
  const pairs = pairIccs(rated);
  const pairValues = pairs.flatMap(({ icc }) => icc ?? []);

  return {
    ...countsOf(items),
    icc: items.length > 0 ? tableIccs(items, juryAndClinicians) : undefinedIccs(nothingShared),
    meanGap: calibrated?.gap ?? undefinedBecause(nothingShared),
    ...closeness(items, ({ jury, scores }) => scores.map((score) => wholeScore(jury) - wholeScore(score))),
    association: ranks,
    calibration: calibrated,
    ...rougeFloor(items),
    medhelm: {
      ...zScoredIcc(juryMeans, clinicianMeans),
      clinicianPairs: meanOf(pairValues),
      clinicianPairsReason:
        pairValues.length > 0
          ? null
          : 'No two clinicians share three items on which their scores can be compared.',
      pairCount: pairValues.length,
      pairs: pairs
        .slice(0, PAIRS_LISTED)
        .map(({ first, second, ...figures }) => ({ a: names[first]!, b: names[second]!, ...figures })),
      test: zScoredTest(juryMeans, clinicianMeans),
      pearson: pearson(juryMeans, clinicianMeans),
      spearman: withFisherInterval(ranks.spearman, items.length),
    },
    likeForLike: repeated.length > 0 ? compared(repeated, resampling) : null,
    likeForLikeReason: repeated.length > 0 ? null : NEEDS_TWO_CLINICIANS,
  };
}

function compared(items: JudgedItem[], resampling: Resampling): JuryAgreement['likeForLike'] {
  const { clusters, unit } = clustered(items);
  const { resamples, ...comparisons } = likeForLike(clusters, resampling);
  return { ...comparisons, ...countsOf(items), bootstrap: { unit, clusters: clusters.length, resamples } };
}

function rougeFloor(judged: JudgedItem[]): Pick<JuryAgreement, 'rougeFloor' | 'rougeFloorReason'> {
  const items = judged.filter(({ rougeL }) => rougeL !== undefined);
  if (items.length < 3) {
    return {
      rougeFloor: null,
      rougeFloorReason:
        'This needs three items that the jury and a clinician scored and that have a ROUGE-L score, which takes a reference text.',
    };
  }
  const { first, second, difference } = comparedCorrelations(
    clusteredValues(items, juryAndClinicians),
    clusteredValues(items, ({ rougeL, scores }): Pair => [rougeL!, average(scores)]),
  );
  return {
    rougeFloor: { items: items.length, jury: first, rougeL: second, difference },
    rougeFloorReason: null,
  };
}
