import type { Case } from '../cases/case.ts';
import type { Chart } from '../chart/draft.ts';
import type { Need } from '../chart/needs.ts';
import type { ModelInfo } from '../models/candidate.ts';
import type { Rubric } from '../scoring/rubric.ts';
import type { Answer } from './answer.ts';
import type { Item, Rating } from './records.ts';

export interface StudyPatient extends Omit<Chart, 'patient'> {
  /** Made for the study (P01). The only name that leaves the server. */
  code: string;
  /** The EHR's id, kept to ask the EHR who may see this patient. */
  id: string;
}

/** The outputs for one case that are rated side by side. */
export interface Sheet {
  case: string;
  items: string[];
}

/** A sheet as one rater was given it. */
export interface Screen {
  id: string;
  sheet: number;
  /** Item ids from left to right. */
  order: string[];
  answer: Answer | null;
}

export interface Rater {
  code: string;
  /** The EHR's `iss` and `sub` for this person. */
  person: string;
  screens: Screen[];
}

/** All that Chartjury holds, as plain data. */
export interface Study {
  id: string;
  iss: string;
  lead: string;
  createdAt: number;
  endsAt: number;
  phase: 'review' | 'running' | 'rating';
  /** Why the run ended early, if it did. */
  stopped: string | null;
  perPatient: number;
  seed: number;
  scenarios: { id: string; title: string; needs: Need[] }[];
  models: ModelInfo[];
  jurors: ModelInfo[];
  rubric: Rubric;
  patients: StudyPatient[];
  cases: Case[];
  skipped: { scenario: string; patient: string; reason: string }[];
  items: Item[];
  juryRatings: Rating[];
  sheets: Sheet[];
  raters: Rater[];
  invitation: string;
}
