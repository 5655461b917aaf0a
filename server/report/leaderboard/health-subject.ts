import { normalised } from '../../scoring/metrics.ts';
import type { Cell } from './cells.ts';
import type { BoardItem, BoardScenario } from './input.ts';
import type { Contest } from './ranking.ts';

/** A scenario, and how the models did on it. */
export interface Subject {
  contest: Contest;
  /** In the order of the contest's lists. */
  models: string[];
  cells: Cell[];
  items: BoardItem[];
  notLlms: string[];
}

export interface Finding {
  /** `unclear`: the intervals allow either answer. `not checked`: the run lacks what the check needs. */
  status: 'flagged' | 'passed' | 'unclear' | 'not checked';
  /** The figures behind it, or what is lacking. */
  detail: string;
  /** In place of the check's usual name. */
  label?: string;
}

export const finding = (status: Finding['status'], detail: string): Finding => ({ status, detail });

/** Those that have a score, best first. `judged` are the LLMs, or the baselines where no LLM has one. */
export function fieldOf({ cells, notLlms }: Subject) {
  const scored = cells
    .filter((cell) => cell.normalised !== null)
    .sort((a, b) => b.normalised! - a.normalised!);
  const llms = scored.filter(({ model }) => !notLlms.includes(model));
  const baselines = scored.filter(({ model }) => notLlms.includes(model));
  return { llms, baselines, judged: llms.length > 0 ? llms : baselines };
}

/** A cell's interval from 0 (worst) to 1 (best). */
export function reachOf(
  { lower, upper }: Cell,
  scenario: BoardScenario,
): { worst: number; best: number } | null {
  if (lower === null || upper === null) return null;
  const ends = [lower, upper].map((end) => normalised(end, scenario));
  return { worst: Math.min(...ends), best: Math.max(...ends) };
}
