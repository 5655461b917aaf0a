import type { Rubric } from '../../server/scoring/rubric.ts';

/** Beyond ten there are too many scores for a key each, and the score is typed. */
export const isTyped = ({ scale }: Rubric): boolean => scale.max > 10;

export const scoreKey = (score: number): string => (score === 10 ? 'T' : String(score));

/** 0 wherever it cannot be taken for a score. */
export const cannotAssessKey = ({ scale }: Rubric): string => (scale.min > 0 && scale.max < 10 ? '0' : '?');
