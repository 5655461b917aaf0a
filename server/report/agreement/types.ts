import type { Alpha } from '../../stats/alpha.ts';
import type { Association } from '../../stats/association.ts';
import type { Estimate } from '../../stats/estimate.ts';
import type { AnovaTable, IccTable } from '../../stats/icc.ts';
import type { LikeForLike } from '../../stats/like-for-like.ts';
import type { Scale } from '../../stats/mean.ts';
import type { VarianceComponents } from '../../stats/reml.ts';
import type { Breakdowns } from './breakdown-types.ts';

export type * from './breakdown-types.ts';

export interface Agreement extends Breakdowns {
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
  /** Clinicians' ratings of items: how many the study means to collect, and how many are in. */
  planned?: { ratings: number; done: number };
  /** What one clinician spends on one item. */
  minutesPerRating?: number;
  /** Without it: 1 to 5 if every score fits, else the range of the scores. */
  scale?: Scale;
}

export interface AgreementBlock {
  clinicians: PanelAgreement;
  /** The clinicians and each juror as one panel, as some papers report. Null without jury ratings. */
  allRaters: PanelAgreement | null;
  /** Null without jury ratings. */
  jury: JuryAgreement | null;
  /** On the composite: names the criteria on which the jury is inferior, unless it is so overall. */
  warning: string | null;
  /** To be shown wherever a figure of this block is. */
  caveats: Caveat[];
}

export interface Caveat {
  label:
    | 'demonstration'
    | 'not an LLM'
    | 'these charts only'
    | 'baselines left out'
    | 'rules left out'
    | 'jury scores missing'
    | 'incomplete ratings';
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

/** The share of an item's pairs of scores that match once rounded to whole points, averaged over items. */
export interface Closeness {
  exact: Estimate;
  withinOne: Estimate;
}

export interface RaterPair extends Association {
  a: string;
  b: string;
  items: number;
}

export interface PanelAgreement extends Counts, Closeness {
  /** ANOVA where every rater scored every item. */
  method: 'anova' | 'reml';
  icc: IccTable;
  /**
   * ANOVA's come from the F distribution, widened where a patient's items are alike. REML's come from a
   * bootstrap, or with many raters from a jackknife.
   */
  intervals: 'F' | 'F widened by jackknife' | 'bootstrap' | 'jackknife';
  bootstrap: Bootstrap | null;
  /** Null unless every rater scored every item. */
  anova: AnovaTable | null;
  /** How much of the spread is due to items, to raters and to neither. */
  reml: VarianceComponents | null;
  remlReason: string | null;
  alpha: Alpha;
  /** The ten pairs who share most items. */
  pairs: RaterPair[];
}

export type Verdict = 'non-inferior' | 'inferior' | 'insufficient evidence';

export interface Calibration {
  /** Jury mean minus clinician mean, as in `meanGap`. */
  gap: Estimate;
  /** Where 95% of single items' gaps lie (Bland and Altman 1986). Null with one item. */
  limits: { lower: number; upper: number } | null;
  /** The clinicians' mean score for each whole score that the jury gave. */
  levels: { level: number; items: number; clinicians: Estimate }[];
  /** Of the items whose clinician mean is `atMost` or less, those whose jury mean is above it. */
  missedFailures: { atMost: number; failures: number; passed: number; share: Estimate };
}

/** Pearson's r with the clinicians' mean, on the items that have all three scores. */
export interface RougeFloor {
  items: number;
  jury: Estimate;
  rougeL: Estimate;
  /** Jury minus ROUGE-L. */
  difference: Estimate;
}

/** The figures of Bedi et al. (2025). The estimate is the z-scored ICC(3,k) of jury and clinician means. */
export interface MedhelmFigures extends Estimate {
  /** The mean of the same figure over the `pairCount` pairs of clinicians for whom it is defined. */
  clinicianPairs: number | null;
  clinicianPairsReason: string | null;
  pairCount: number;
  /** The ten pairs who share most items. */
  pairs: { a: string; b: string; items: number; icc: number | null }[];
  test: AnovaTable['twoWay'] | null;
  pearson: number | null;
  /** With Fisher's interval, which takes items as independent. */
  spearman: Estimate;
}

/** Beyond what is already in. */
export interface Needed {
  ratings: number;
  /** Items, in a study without patients. */
  patients: number;
  minutes: number;
}

/**
 * Counts and figures cover the items that both the jury and a clinician scored. `exact` and `withinOne` set
 * the jury's mean against each single clinician, so that they compare with the clinicians' own.
 */
export interface JuryAgreement extends Counts, Closeness {
  kind: 'llm' | 'rule-based';
  jurors: string[];
  /** Jury mean against clinician mean. The headline is ICC(2,1). */
  icc: IccTable;
  /** Jury mean minus clinician mean, in points: above 0 the jury is the kinder. */
  meanGap: Estimate;
  /** Weighted kappa, Spearman and Kendall of jury mean and clinician mean. */
  association: Association;
  /** Null until the jury and a clinician have scored one item. */
  calibration: Calibration | null;
  /** A jury that does no better than counting shared words is not worth its cost. */
  rougeFloor: RougeFloor | null;
  rougeFloorReason: string | null;
  medhelm: MedhelmFigures;
  /** Null until the jury and two clinicians have scored one item. */
  likeForLike: (LikeForLike & Counts & { bootstrap: Bootstrap }) | null;
  likeForLikeReason: string | null;
  /** Null for a demonstration and for rule-based jurors. */
  verdict: Verdict | null;
  /** The cause of the verdict, or of there being none, and what would settle it. */
  verdictReason: string;
  margin: number;
  /** There is a verdict, and some planned ratings are still to come. */
  isProvisional: boolean;
  /** About what would settle an insufficient verdict. Null where more ratings would not. */
  needed: Needed | null;
}
