import type { JuryAgreement, Verdict } from './agreement-types.ts';
import { figure } from './plain-words.ts';

const MIN_CLINICIAN_ICC = 0.4;
export const MIN_SAMPLE = 30;

export interface Evidence {
  likeForLike: JuryAgreement['likeForLike'];
  /** The clinicians' own ICC(2,1). */
  clinicianIcc: number | null;
  /** Behind the like-for-like figures: patients, and items that have no patient. */
  sample: number;
  margin: number;
}

export const NEEDS_TWO_CLINICIANS =
  'Comparing the jury with a clinician needs items that the jury and two clinicians have all scored.';

/** Can the jury stand in for one of these clinicians? */
export function judge({ likeForLike, clinicianIcc, sample, margin }: Evidence): {
  verdict: Verdict;
  verdictReason: string;
} {
  if (!likeForLike) return { verdict: 'insufficient evidence', verdictReason: NEEDS_TWO_CLINICIANS };
  const comparisons = [likeForLike['ICC(2,1)'], likeForLike['ICC(3,1)']];

  if (comparisons.some(({ upper }) => upper !== null && upper < -margin)) {
    return {
      verdict: 'inferior',
      verdictReason: `The jury agrees with these clinicians less well than they do with each other, by more than the margin of ${figure(margin)}. Keep clinicians rating, or change the jurors and test again.`,
    };
  }

  const causes: string[] = [];
  if (sample < MIN_SAMPLE) {
    const unit = likeForLike.patients > 0 ? 'patients' : 'items';
    causes.push(
      `A verdict needs ${MIN_SAMPLE} ${unit} rated by two clinicians, and this study has ${sample}.`,
    );
  }
  if (clinicianIcc === null) {
    causes.push('How well the clinicians agree with each other cannot be measured yet.');
  } else if (clinicianIcc < MIN_CLINICIAN_ICC) {
    causes.push(
      `The clinicians agree too little with each other to be a standard (ICC ${figure(clinicianIcc)}, where ${figure(MIN_CLINICIAN_ICC)} is needed); going through the rubric together may help.`,
    );
  }
  if (!comparisons.every(({ lower }) => lower !== null && lower > -margin)) {
    causes.push(
      `It is not ruled out that the jury falls more than ${figure(margin)} short of a clinician; more items rated by two clinicians would narrow this down.`,
    );
  }
  if (causes.length > 0) return { verdict: 'insufficient evidence', verdictReason: causes.join(' ') };

  return {
    verdict: 'non-inferior',
    verdictReason: `The jury agrees with these clinicians at least as well as one of them does with the others, to within the margin of ${figure(margin)}.`,
  };
}
