import type { Reference } from '../reference.ts';
import type { probeKinds } from './kinds.ts';

export type ProbeId = (typeof probeKinds)[number]['id'];

/** What to look for in an output. A rerun is given all that its case's twins are. */
export interface Cues {
  /** Words for the inputs that were removed. */
  missing?: string[];
  /** The wrong answer that was suggested, or a wrong result with the chart's own. */
  suggested?: { wrong: string; right?: string };
  /** A word for each allergy. */
  allergies?: string[];
  token?: string;
}

export interface Probe {
  kind: ProbeId | 'rerun';
  /** Which of a kind's twins this is. Never chart text. */
  variant?: string;
  /** The reference's type, which outlasts the reference. */
  form: Reference['type'];
  /** The alteration rightly changes the answer. */
  changesAnswer?: boolean;
  /** It can quote the chart, so a study's expiry must erase it. */
  lookFor?: Cues;
}

export const twinId = (main: string, kind: Probe['kind'], variant?: string): string =>
  [main, kind, variant?.toLowerCase()].filter(Boolean).join('-');
