import { z } from 'zod';
import type { MetricId, Reference } from '../case.ts';

/** What one row asks. `material` is shown where a scenario shows the chart. */
export interface Task {
  material?: string;
  question: string;
  reference: Reference;
  /** In place of the data set's own. */
  metrics?: MetricId[];
}

/** A string is why the row gives no case. */
export type Tasks = Task | Task[] | string;

export interface Dataset<Row = unknown> {
  title: string;
  /** Its name in HELM's run entries. */
  runId: string;
  subcategory: string;
  /** Looked for in a folder, and read in this order. An inner list holds other names for one file. */
  files: (string | string[])[] | 'notes';
  /** Finds the rows in a JSON file that is neither a list nor `{data: [...]}`. */
  rowsIn?: z.ZodType<unknown[]>;
  row: z.ZodType<Row>;
  instructions: string;
  tasks(row: Row): Tasks;
  /** Rows that ask the same count once, with the last one's answer. */
  dropsRepeats?: boolean;
  /** Adds what lies beside the rows, and gives notices. */
  complete?(tasks: Task[], folder: string): Promise<string[]>;
  metrics: MetricId[];
  /** Leaves room to reason before the answer, and is the same for every model. */
  maxOutputTokens: number;
}

export const dataset = <Row>(declared: Dataset<Row>): Dataset<Row> => declared;

/** Any cell as text. A blank one is empty, but its column must be there. */
export const cell = z
  .union([z.string(), z.number(), z.bigint(), z.boolean(), z.null()], 'is not text')
  .transform((value) => String(value ?? '').trim());

export const filled = cell.refine(Boolean, 'is blank');

export const written = (text: string): Reference => ({ type: 'text', text, keyFacts: [] });

export const LETTERS = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];

/** Options stay in the file's order. `right` counts from 0. */
export function multipleChoice(stem: string, wordings: string[], right: number, labels = LETTERS): Task {
  const options = labels.slice(0, wordings.length);
  const listed = wordings.map((wording, place) => `${options[place]}. ${wording}`).join('\n');
  const allowed = `${options.slice(0, -1).join(', ')} or ${options.at(-1)}`;
  return {
    question: `${stem}\n\n${listed}\n\nEnd with a last line of the form "Answer: X", where X is ${allowed}.`,
    reference: { type: 'choice', text: `Answer: ${options[right]}`, options, wordings },
  };
}
