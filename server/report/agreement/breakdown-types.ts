import type { Estimate } from '../../stats/estimate.ts';
import type { LikeForLike } from '../../stats/like-for-like.ts';

/** On the composite, or on the only criterion. Rows are for finding weak spots, so they carry no verdict. */
export interface Breakdowns {
  byScenario: GroupRow[];
  byModel: GroupRow[];
  /**
   * A gap between models is easy to agree on, and inflates the pooled figures. `within` takes each model's
   * mean clinician score from all its scores first. Null with fewer than two rated models.
   */
  acrossModels: { pooled: GroupFigures; within: GroupFigures } | null;
  byJuror: JurorRow[];
  byRater: RaterRow[];
  modelMeans: ModelMeans[];
  /** Every item that both the jury and a clinician scored. */
  points: Point[];
  /** The 20 points with the widest gaps, widest first. */
  disagreements: Point[];
}

/** `clinicians` and `jury` are ICC(2,1): among the clinicians, and of the jury's mean with theirs. */
export interface GroupFigures {
  /** Those that a clinician scored. */
  items: number;
  clinicians: Estimate;
  jury: Estimate;
  likeForLike: LikeForLike | null;
}

export interface GroupRow extends GroupFigures {
  /** The scenario or the model. */
  name: string;
  medhelm: Estimate;
}

export interface JurorRow {
  juror: string;
  kind: 'llm' | 'rule-based';
  /** Those that a clinician scored too. */
  items: number;
  /** ICC(2,1) with the clinicians' mean. */
  icc: Estimate;
  /** Points above the clinicians' mean. */
  meanGap: Estimate;
  likeForLike: LikeForLike | null;
}

export interface RaterRow {
  rater: string;
  items: number;
  /** Points above the mean of colleagues who scored the same items. */
  offset: Estimate;
  /** ICC(2,1) with that mean. */
  withColleagues: Estimate;
  /** ICC(2,1) with the jury's mean. */
  withJury: Estimate;
}

/** Each patient (else case, else item) counts once. */
export interface ModelMeans {
  model: string;
  items: number;
  /** Those that a clinician scored. */
  rated: number;
  clinicians: Estimate;
  jury: Estimate;
  /** What clinicians would give over all items, by PPI++. It holds only if the rated ones were drawn at random. */
  ppi: Estimate;
  /** How much of the jury's information PPI++ used, from 0 to 1. */
  juryWeight: number | null;
}

export interface Point {
  item: string;
  model: string | null;
  scenario: string | null;
  jury: number;
  clinicians: number;
  /** Jury minus clinicians. */
  gap: number;
}
