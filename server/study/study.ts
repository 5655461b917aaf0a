import type { Case } from '../cases/case.ts';
import type { Exam } from '../cases/matching/exam.ts';
import type { ScenarioInfo } from '../cases/scenario-info.ts';
import type { Scenario } from '../cases/scenario.ts';
import type { SyntheticShare } from './synthetic-share.ts';
import type { Timeline } from '../chart/timeline.ts';
import type { ModelInfo } from '../models/candidate.ts';
import type { Spending } from '../models/spending.ts';
import type { Checklist } from '../scoring/checklist/checklist.ts';
import type { Rubric } from '../scoring/rubric.ts';
import type { Answer, Harm, Notes } from './answer.ts';
import type { Audit } from './audit/record.ts';
import type { Counts, Ledger } from './ledger.ts';
import type { ProtocolRecord } from './protocol.ts';
import type { Item, Rating } from './records.ts';
import type { SubgroupRow } from './subgroups.ts';

interface StudyPatient {
  /** Made for the study (P01). The only name that leaves the server. */
  code: string;
  /** The EHR's id, kept to ask the EHR who may see this patient. */
  id: string;
  timeline: Timeline;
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
  offeredAt: number;
  /** The study's count of saves when this was last answered, by which the lead's tab fetches only what is new. */
  savedAs: number;
  answer?: Answer;
  unblindedAnswer?: Answer;
  notes?: Notes;
}

export interface Rater {
  code: string;
  /** A keyed hash of the EHR's `iss` and `sub`. Null until they have signed in. */
  key: string | null;
  isRevoked: boolean;
  hasPractised: boolean;
  /** When a lead chose to see results by model. */
  unblindedAt: number | null;
  /** The patients whose charts the EHR refused them. */
  denied: string[];
  screens: Screen[];
}

export interface Resolution {
  scores: Record<string, number>;
  harm?: Harm;
  /** May quote the chart. */
  note: string;
}

export interface CohortFigures {
  subgroups: SubgroupRow[];
  synthetic: SyntheticShare;
}

/** All that Chartjury holds, as plain data. */
export interface Study {
  id: string;
  /** The study's id and its rater codes are made from it. */
  secret: string;
  iss: string;
  lead: string;
  createdAt: number;
  /** When it was created, or last opened from its file. */
  openedAt: number;
  endsAt: number;
  phase: 'reading' | 'review' | 'running' | 'rating' | 'expired';
  /** Why the reading or the run ended early, if it did. */
  stopped: string | null;
  perPatient: number;
  seed: number;
  ratersPerItem: number;
  /** How far the jury may fall short of a clinician and still be non-inferior. Fixed before the run. */
  margin: number;
  scenarios: Scenario[];
  /** Those that the lead uploaded. Their cases have no patient. */
  benchmarks?: ScenarioInfo[];
  /** Its items are among the benchmarks, and its chart cases among the scenarios. */
  exam?: Exam;
  /** The chart cases of rejected matches. They are never sent. */
  rejectedCases?: Case[];
  /** The lead's word on each image from a chart, by the hash of its bytes. */
  imageDecisions?: Record<string, 'approved' | 'rejected'>;
  /** The cases with a rejected image. They are never sent or saved, and go when a run starts. */
  heldBack?: Case[];
  spending?: Spending;
  protocol?: ProtocolRecord;
  /** Whether race and language are kept, for results by subgroup alone. */
  subgroups?: boolean;
  /** What the report says of the patients. It is worked out when asked for, and kept once expiry has erased them. */
  cohortFigures?: CohortFigures;
  /** When the first run began, and when the last run or retry ended. */
  ran?: { from: number; to?: number };
  /** How many runs and retries have ended. */
  runs?: number;
  /** The kinds of twin that each suitable case gets. */
  probes: string[];
  /** Whether each open-ended case gets a checklist of its own. */
  checklists: boolean;
  models: ModelInfo[];
  jurors: ModelInfo[];
  rubric: Rubric;
  /** How many patients the sample is drawn from, and how many it is to hold. */
  cohort: { offered: number; size: number };
  ledger: Ledger;
  patients: StudyPatient[];
  /** By scenario, how many charts gave no case and why. */
  skipped: Record<string, Counts>;
  /** Built, and sent nowhere until the lead has reviewed them. */
  pending: Case[];
  cases: Case[];
  items: Item[];
  juryRatings: Rating[];
  /** By case. They can quote the chart. */
  caseChecklists?: Record<string, Checklist>;
  /** The latest audit of the jury, if the lead has asked for one. */
  audit?: Audit;
  sheets: Sheet[];
  raters: Rater[];
  saves: number;
  /** By item. */
  resolutions: Record<string, Resolution>;
  invitation: { secret: string; expiresAt: number } | null;
}
