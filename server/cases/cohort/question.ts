import type { Reference } from '../reference.ts';
import type { Member } from './tables.ts';

/** A case about the cohort, before it is worded. */
export interface CohortQuestion {
  /** Shown in place of a chart. */
  material: string;
  slots: Record<string, string>;
  reference: Reference;
}

export interface CohortQuestions {
  /** Everyone whose data is behind the questions. */
  members: Member[];
  /** A string is why one of them gave no case. It never quotes a chart. */
  questions: (CohortQuestion | string)[];
}
