import { Z_80, Z_975 } from '../../stats/distributions.ts';
import type { Estimate } from '../../stats/estimate.ts';
import type { Comparison } from '../../stats/like-for-like.ts';
import { counted, duration, figure } from '../plain-words.ts';
import type { Counts, JuryAgreement, Needed } from './types.ts';

const MIN_CLINICIAN_ICC = 0.4;
export const MIN_SAMPLE = 30;
/** The most patients that a study can hold. */
const MAX_SAMPLE = 5000;
/** An assumption, for a study that has not timed its raters. */
const MINUTES_PER_RATING = 2;

export interface Evidence {
  likeForLike: JuryAgreement['likeForLike'];
  /** The clinicians' own ICC(2,1). */
  clinicianIcc: Estimate;
  /** The same on the items behind the like-for-like figures, where those are not all the items. */
  comparedIcc?: Estimate;
  /** Behind the like-for-like figures: patients or, in a study that names none, items. */
  sample: number;
  /** Items that are not in the sample, because their patient is blank where others have one. */
  unplaced: Pick<Counts, 'items' | 'ratings'>;
  /** Whether a juror lacks a large share of the items that clinicians rated. */
  juryHasGaps: boolean;
  /** Those that a second clinician's rating would add to the sample. */
  ratedOnce: number;
  unit: 'patient' | 'item';
  /** Whether the jury's score differs between the items of the sample. */
  juryVaries: boolean;
  margin: number;
  minutesPerRating?: number;
}

export type Judgement = Pick<JuryAgreement, 'verdict' | 'verdictReason' | 'needed'>;

export const NEEDS_TWO_CLINICIANS =
  'Comparing the jury with a clinician needs items that the jury and two clinicians have all scored.';

const TRAINING =
  'More ratings alone will not settle this: it takes rater training on the rubric, then new ratings.';
const ANOTHER_JURY = 'More ratings are unlikely to clear this jury: try another jury.';
const FILL_GAPS = 'Have the jury score what is missing, or leave out a juror who cannot.';
const WIDER_RANGE =
  'More such ratings will not settle this: it takes answers of more varied quality, or rater training on the rubric.';

/** Can the jury stand in for one of these clinicians? */
export function judge(evidence: Evidence): Judgement {
  const { margin, unit } = evidence;
  if (comparisonsOf(evidence).some(({ upper }) => upper !== null && upper < -margin)) {
    return {
      verdict: 'inferior',
      verdictReason: `The jury agrees with these clinicians less well than they do with each other, by more than the margin of ${figure(margin)}. Keep clinicians rating, or change the jurors and test again.`,
      needed: null,
    };
  }

  const causes = causesOfDoubt(evidence);
  if (causes.length === 0) {
    return {
      verdict: 'non-inferior',
      verdictReason: `The jury agrees with these clinicians at least as well as one of them does with the others, to within the margin of ${figure(margin)}.`,
      needed: null,
    };
  }

  const insufficient = (remedy: string, needed: Needed | null): Judgement => ({
    verdict: 'insufficient evidence',
    verdictReason: [...causes, remedy].join(' '),
    needed,
  });
  const obstacle = beyondMoreRatings(evidence) ?? (evidence.juryHasGaps ? FILL_GAPS : null);
  if (obstacle) return insufficient(obstacle, null);
  const needed = moreRatings(evidence);
  const amount = `about ${counted(needed.ratings, 'more rating')} on ${counted(needed.patients, unit)} (${duration(needed.minutes)})`;
  const { estimate } = weakerIcc(evidence);
  if (estimate !== null && estimate < MIN_CLINICIAN_ICC)
    return insufficient(
      `The earliest pass is ${amount} away, and only if the clinicians come to agree better.`,
      needed,
    );
  return insufficient(
    estimate !== null && evidence.juryVaries && sampleToClear(evidence) <= MAX_SAMPLE
      ? `If the figures hold, ${amount} would settle it.`
      : `The earliest verdict is ${amount} away.`,
    needed,
  );
}

const comparisonsOf = ({ likeForLike }: Evidence): Comparison[] =>
  likeForLike ? [likeForLike['ICC(2,1)'], likeForLike['ICC(3,1)']] : [];

/** Agreement on other items does not make clinicians a standard on those that the jury is tested on. */
function weakerIcc({ clinicianIcc: all, comparedIcc: compared }: Evidence): Estimate {
  return compared && (compared.estimate ?? -Infinity) < (all.estimate ?? -Infinity) ? compared : all;
}

function causesOfDoubt(evidence: Evidence): string[] {
  const { likeForLike, comparedIcc, sample, unplaced, unit, juryVaries, juryHasGaps, margin } = evidence;
  const gaps = juryHasGaps && 'Too many of the jury’s scores are missing for a pass.';
  if (!likeForLike) return gaps ? [NEEDS_TWO_CLINICIANS, gaps] : [NEEDS_TWO_CLINICIANS];
  const weaker = weakerIcc(evidence);
  const icc = weaker.estimate;
  const where = weaker === comparedIcc ? ' on the items that the jury is compared on' : '';
  return [
    gaps,
    sample < MIN_SAMPLE &&
      `A verdict needs ${counted(MIN_SAMPLE, unit)} rated by two clinicians, and this study has ${sample}.`,
    sample < MIN_SAMPLE &&
      unplaced.items > 0 &&
      `That leaves out ${counted(unplaced.items, 'item')} whose patient is blank.`,
    icc === null && `How well the clinicians agree with each other${where} cannot be measured yet.`,
    icc !== null &&
      icc < MIN_CLINICIAN_ICC &&
      // Rounded down, so that 0.398 is not said to fall short as 0.40.
      `The clinicians agree too little with each other to be a standard${where} (ICC ${figure(Math.min(icc, MIN_CLINICIAN_ICC - 0.01))}, where ${figure(MIN_CLINICIAN_ICC)} is needed).`,
    !juryVaries && likeForLike.items > 1 && 'The jury gave every answer the same score.',
    !comparisonsOf(evidence).every(({ lower }) => lower !== null && lower > -margin) &&
      `It is not ruled out that the jury falls more than ${figure(margin)} short of a clinician.`,
  ].filter((cause) => cause !== false);
}

/** What must change other than the number of ratings. Early figures are noise, and count only by their bounds. */
function beyondMoreRatings(evidence: Evidence): string | null {
  const { sample, juryVaries } = evidence;
  const clinicianIcc = weakerIcc(evidence);
  if (sample < MIN_SAMPLE) return (clinicianIcc.upper ?? 1) < MIN_CLINICIAN_ICC ? TRAINING : null;
  if (clinicianIcc.estimate === null) return WIDER_RANGE;
  if (clinicianIcc.estimate < MIN_CLINICIAN_ICC) return TRAINING;
  if (!juryVaries) return ANOTHER_JURY;
  if (comparisonsOf(evidence).some(({ lower }) => lower === null)) return WIDER_RANGE;
  return sampleToClear(evidence) > MAX_SAMPLE ? ANOTHER_JURY : null;
}

/**
 * The sample at which both lower bounds clear the margin in four studies of five, if the differences stay as
 * they are and intervals shrink with the root of the sample. Infinite where that cannot be foreseen.
 */
function sampleToClear(evidence: Evidence): number {
  const { likeForLike, sample, margin } = evidence;
  if (!likeForLike) return Infinity;
  const growth = comparisonsOf(evidence).map(({ difference, lower }) => {
    if (difference === null || lower === null || difference <= -margin) return Infinity;
    return lower > -margin ? 1 : (((difference - lower) / (difference + margin)) * (1 + Z_80 / Z_975)) ** 2;
  });
  return Math.ceil(sample * Math.max(...growth));
}

function moreRatings(evidence: Evidence): Needed {
  const { likeForLike, sample, unplaced, ratedOnce, minutesPerRating = MINUTES_PER_RATING } = evidence;
  const toClear = sampleToClear(evidence);
  const patients = Math.max(MIN_SAMPLE, toClear <= MAX_SAMPLE ? toClear : 0) - sample;
  const perPatient = likeForLike && sample > 0 ? (likeForLike.ratings - unplaced.ratings) / sample : 2;
  const ratings = Math.ceil(patients * perPatient) - Math.min(patients, ratedOnce);
  return { ratings, patients, minutes: Math.ceil(ratings * minutesPerRating) };
}
