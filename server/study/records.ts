import type { MetricId } from '../cases/case.ts';
import type { Transcript } from '../models/candidate.ts';

/** A model's answer to a case. Frozen: a new answer is a new item. */
export interface Item extends Omit<Transcript, 'replies'> {
  /** Random, so that it gives neither model nor order away. */
  id: string;
  case: string;
  model: string;
  replicate: number;
  replies: string[];
  /** Null is missing: a failed call, or no readable verdict. */
  scores: Partial<Record<MetricId, number | null>>;
}

export interface Rating {
  item: string;
  /** A juror's model id, or a rater's code. */
  rater: string;
  role: 'clinician' | 'jury';
  rubric: string;
  /** Of two ratings of one item by one rater, the higher revision stands. */
  revision: number;
  /** By criterion. Null is missing, never a default. */
  scores: Record<string, number | null>;
  /** A juror's reasons, by criterion. They may quote the chart. */
  explanations?: Record<string, string>;
  /** Why a juror gave no scores. */
  failure?: string;
}

export const outputOf = (item: Pick<Item, 'replies'>): string => item.replies.at(-1) ?? '';
