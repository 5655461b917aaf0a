import {
  CHECKLIST_RUBRIC_ID,
  checklistScore,
  checksIn,
  criterionId,
  type ChecklistCriterion,
  type Checks,
} from '../../scoring/checklist/checklist.ts';
import { EXTRA_RUBRIC_ID, fullExtraRubric } from '../../scoring/extra-rubric.ts';
import type { Rating } from '../../study/records.ts';
import type { RatersJudgement } from './scoresheet.ts';

/** One row for each juror and extra criterion of an item. */
export const extraRows = (furtherRatings: Rating[]) =>
  furtherRatings
    .filter(({ rubric }) => rubric === EXTRA_RUBRIC_ID)
    .flatMap(({ rater, scores, explanations, failure }) =>
      fullExtraRubric()
        .criteria.filter(({ id }) => id in scores)
        .map(({ id, label, anchors }) => ({
          rater,
          label,
          anchor: anchors.find(({ score }) => score === scores[id]),
          remark: failure ?? explanations?.[id],
        })),
    );

export interface Checked {
  rater: string;
  checks: Checks;
  score: number | null;
  /** A juror's, for each criterion. */
  reasons?: (string | undefined)[];
}

/** Who checked an item against its case's checklist, and what they found. */
export function checksOfItem(
  criteria: ChecklistCriterion[],
  judged: RatersJudgement[],
  furtherRatings: Rating[] = [],
): { clinicians: Checked[]; jurors: Checked[] } {
  const scored = (rater: string, checks: Checks) => ({
    rater,
    checks,
    score: checklistScore(criteria, checks),
  });
  return {
    clinicians: judged.flatMap(({ rater, checks }) =>
      checks?.some((check) => check !== null) ? scored(rater, checks) : [],
    ),
    jurors: furtherRatings
      .filter(({ rubric }) => rubric === CHECKLIST_RUBRIC_ID)
      .map(({ rater, scores, explanations, failure }) => ({
        ...scored(rater, checksIn(scores, criteria)),
        reasons: criteria.map((_, index) => failure ?? explanations?.[criterionId(index)]),
      })),
  };
}
