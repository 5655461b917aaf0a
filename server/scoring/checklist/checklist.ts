import { sum } from '../../collections.ts';

export const CHECKLIST_RUBRIC_ID = 'checklist';

/** From the broadest to the narrowest, with the most entries that each keeps. */
export const LEVELS = { scenarios: 4, perspectives: 6, criteria: 12 } as const;
export type Level = keyof typeof LEVELS;

/** One to write a level, and one to add what it lacks. */
export const ROUNDS = 2;
export const MOST_CHECKLIST_CALLS = Object.keys(LEVELS).length * ROUNDS;
export const LONGEST_ENTRY = 240;

export interface ChecklistCriterion {
  text: string;
  /** From 1 to 10; from -1 to -10 where the text states a fault. */
  points: number;
}

/** A case expanded as in Qworld. All its text may quote the chart. */
export interface Expansion {
  scenarios: string[];
  perspectives: string[];
  criteria: ChecklistCriterion[];
}

/** Without criteria, it could not be written, and `calls` say why. */
export interface Checklist extends Expansion {
  author: string;
  calls: { failure?: string; callFailed?: boolean; fatal?: boolean }[];
}

/** For each criterion in order: 1 met, 0 not met, null not checked. */
export type Checks = (number | null)[];

export const criterionId = (index: number): string => `c${index + 1}`;

export const checksIn = (scores: Record<string, number | null>, criteria: unknown[]): Checks =>
  criteria.map((_, index) => scores[criterionId(index)] ?? null);

/**
 * HealthBench's score: the points of the criteria met, faults included, over the positive points. It can be
 * below 0. Null without positive points, or with a criterion unchecked.
 */
export function checklistScore(criteria: ChecklistCriterion[], checks: Checks): number | null {
  const possible = sum(criteria.map(({ points }) => Math.max(points, 0)));
  if (possible === 0 || criteria.some((_, index) => typeof checks[index] !== 'number')) return null;
  return sum(criteria.map(({ points }, index) => points * checks[index]!)) / possible;
}
