import type { z } from 'zod';
import type { ChartType } from '../../chart/needs.ts';
import type { Instant } from '../../chart/time.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import type { Random } from '../../random.ts';
import type { Reference } from '../reference.ts';

/** The whole record, future included. Only a reference may depend on it, never a prompt. */
export interface Hindsight {
  /** All that the scenario declares, hidden needs too, oldest first and with every later change. */
  events: ChartEvent[];
  /** The event from which the index time was taken. */
  anchor: ChartEvent | undefined;
  index: Instant;
  diedAt: number | null;
}

export interface Answer {
  /** A function is the one way to the future, and runs after the prompt is fixed. A string is why there is no case. */
  reference: Reference | ((hindsight: Hindsight) => Reference | string);
  /** What the reference rests on. Fitting to a context never drops it. */
  evidence: ChartEvent[];
  /** Values for the question's `{slots}`. */
  slots?: Record<string, string>;
  /** Shown after the chart under its own heading: a note to check, a message to answer. */
  material?: { heading: string; text: string };
  /** The view to render, where part of what was known is held out or replaced. */
  view?: ChartView;
  /** In stages: what is shown of an entry until a stage reveals it. By default, all. */
  untilRevealed?: (event: ChartEvent) => ChartEvent | false;
  /** In stages: why a conversation cannot begin with this answer. */
  cannotOpen?: string;
}

/** A string is the reason that there is no case. It never quotes the chart. */
export type Builder<Options> = (options: Options, view: ChartView, random: Random) => Answer | string;

export type BuilderSchema = z.ZodObject<{ builder: z.ZodLiteral<string> }, z.core.$strict>;

interface Description<Options> {
  /** One line for the manual. */
  about: string;
  gives: Reference['type'][];
  /** The `{slots}` that it fills in a question. */
  slots?: string[];
  /** Whether it can be asked in stages, with one answer for all or with one for each. */
  inStages?: 'one-answer' | 'answer-each';
  /** The types that a scenario must declare for it. */
  reads?: (options: Options) => ChartType[];
}

export type BuilderOptions = { builder: string } & Record<string, unknown>;

/** A builder asks about one chart, or about the cohort as a whole. */
export interface BuilderEntry extends Description<BuilderOptions> {
  schema: BuilderSchema;
  build?: Builder<BuilderOptions>;
}

/** Options have been parsed by `schema` before `build` or `reads` sees them. */
export const defineBuilder = <Schema extends BuilderSchema>(
  schema: Schema,
  entry: Description<z.output<Schema>> & { build?: Builder<z.output<Schema>> },
): BuilderEntry => ({ schema, ...entry }) as BuilderEntry;

export const bulleted = (facts: string[]): string => facts.map((fact) => `- ${fact}`).join('\n');
