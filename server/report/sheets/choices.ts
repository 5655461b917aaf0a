import type { Scale } from '../../stats/mean.ts';
import type { RatingRow } from '../ratings/rating-row.ts';
import type { Field } from './names.ts';

/** A column of scores, by what its heading names. */
export type Scores =
  'rater-scores' | 'criterion-scores' | 'rater-criterion-scores' | 'criterion-rater-scores';

export type Use = Field | Scores | 'ignored';

/** The words in which the page offers each use, and a note reports it. */
export const USES: Record<Use, string> = {
  item: 'Item',
  rater: 'Rater',
  role: 'Role',
  criterion: 'Criterion',
  score: 'Score',
  'rater-scores': 'A rater’s scores',
  'criterion-scores': 'A criterion’s scores',
  'rater-criterion-scores': 'Scores: rater, criterion',
  'criterion-rater-scores': 'Scores: criterion, rater',
  harm: 'Level of harm',
  patient: 'Patient',
  case: 'Case',
  scenario: 'Scenario',
  model: 'Model',
  rouge_l: 'ROUGE-L',
  words: 'Words',
  model_a: 'Model A',
  model_b: 'Model B',
  winner: 'Winner',
  ignored: 'Left out',
};

/** What the user says of the files. It stands over anything read from a name. */
export interface Choices {
  /** By heading, in every sheet. */
  columns?: [heading: string, use: Use][];
  roles?: [rater: string, role: RatingRow['role']][];
  scale?: Scale;
  /** Each file or sheet is named after its criterion. */
  sheetPerCriterion?: boolean;
  skippedSheets?: string[];
  /** The scenarios to keep. */
  only?: string[];
}
