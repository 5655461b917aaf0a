import type { Case } from '../case.ts';
import type { ScenarioInfo } from '../scenario-info.ts';

/** Cases that come from a file of rows, not from charts. */
export interface Benchmark {
  info: ScenarioInfo;
  /** One for each usable row, in the order in which HELM numbers them. */
  cases: Case[];
  /** How many rows gave no case, by reason. */
  skipped: Record<string, number>;
  /** The places of left-out rows that HELM keeps, and so draws its sample among. */
  gaps?: number[];
  /** What its user should be told, such as a metric that is not computed. */
  notices: string[];
}
