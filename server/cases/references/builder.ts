import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import type { Random } from '../../random.ts';
import type { Reference } from '../case.ts';

export interface Answer {
  reference: Reference;
  /** What the reference rests on. Fitting to a context never drops it. */
  evidence: ChartEvent[];
  /** Values for the question's `{slots}`. */
  slots?: Record<string, string>;
}

/** A string is the reason that there is no case. It never quotes the chart. */
export type Builder<Options> = (options: Options, view: ChartView, random: Random) => Answer | string;

export const bulleted = (facts: string[]): string => facts.map((fact) => `- ${fact}`).join('\n');
