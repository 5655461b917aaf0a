import type { Alpha } from '../stats/alpha.ts';
import type { Estimate } from '../stats/estimate.ts';
import type { IccTable } from '../stats/icc.ts';
import type { LikeForLike } from '../stats/like-for-like.ts';

export interface Agreement {
  criteria: Record<string, AgreementBlock>;
  /** On each rater's mean over all criteria. Null with fewer than two criteria. */
  composite: AgreementBlock | null;
}

export interface AgreementOptions {
  seed: number;
  /** The most that a bootstrap draws; each reports how many it did. */
  resamples: number;
  /** How far the jury may fall short of a clinician and still be non-inferior. */
  margin: number;
}

export interface AgreementBlock {
  clinicians: ClinicianAgreement;
  /** Null without jury ratings. */
  jury: JuryAgreement | null;
  /** To be shown wherever a figure of this block is. */
  caveats: Caveat[];
}

export interface Caveat {
  label: 'demonstration' | 'not an LLM' | 'these charts only' | 'baselines left out' | 'rules left out';
  text: string;
}

/** What a figure rests on. Raters and ratings are the clinicians'. */
export interface Counts {
  items: number;
  raters: number;
  patients: number;
  ratings: number;
}

export interface Bootstrap {
  unit: 'patients' | 'cases' | 'items';
  clusters: number;
  resamples: number;
}

export interface ClinicianAgreement extends Counts {
  /** ANOVA where every rater scored every item. */
  method: 'anova' | 'reml';
  icc: IccTable;
  /** Behind REML's intervals. ANOVA's come from the F distribution. */
  bootstrap: Bootstrap | null;
  alpha: Alpha;
}

export type Verdict = 'non-inferior' | 'inferior' | 'insufficient evidence';

/** Counts and figures cover the items that both the jury and a clinician scored. */
export interface JuryAgreement extends Counts {
  kind: 'llm' | 'rule-based';
  jurors: string[];
  /** Jury mean against clinician mean. The headline is ICC(2,1). */
  icc: IccTable;
  /** Jury mean minus clinician mean, in points: above 0 the jury is the kinder. */
  meanGap: Estimate;
  /** MedHELM's z-scored ICC(3,k), and its mean over pairs of clinicians. */
  medhelm: Estimate & { clinicianPairs: number | null; clinicianPairsReason: string | null };
  /** Null until the jury and two clinicians have scored one item. */
  likeForLike: (LikeForLike & Counts & { bootstrap: Bootstrap }) | null;
  likeForLikeReason: string | null;
  /** Null for a demonstration and for rule-based jurors. */
  verdict: Verdict | null;
  /** The cause of the verdict, or of there being none, and what would settle it. */
  verdictReason: string;
}
