/** One score: the plain long layout that every agreement figure is computed from. */
export interface RatingRow {
  item: string;
  /** A rater's code, or a juror's model id. */
  rater: string;
  role: 'clinician' | 'jury';
  criterion: string;
  score: number;
  /** A code made for the study, never an identifier. */
  patient?: string;
  case?: string;
  scenario?: string;
  /** The model that wrote the item. */
  model?: string;
  /** The item's ROUGE-L against its reference: the floor that a jury should beat. */
  rougeL?: number;
  /** The item's length, for verbosity bias. */
  words?: number;
}

/**
 * A rating of harm is read and merged as a row of this criterion, whose score is its place in `HARMS`. It is in no
 * agreement figure. A sheet's own criteria are put in lower case, so none is taken for it.
 */
export const HARM_CRITERION = 'Harm';

export const isHarmRow = ({ criterion }: Pick<RatingRow, 'criterion'>): boolean =>
  criterion === HARM_CRITERION;

export const PLAIN_COLUMNS = ['item', 'rater', 'role', 'criterion', 'score'] as const;

/** The columns that describe the item rather than the rating. */
export const ITEM_FIELDS = ['patient', 'case', 'scenario', 'model'] as const;

/** The numbers that describe the item, and their columns in a CSV file. */
export const ITEM_NUMBERS = [
  { field: 'rougeL', column: 'rouge_l' },
  { field: 'words', column: 'words' },
] as const;

export const ITEM_LABELS = [...ITEM_FIELDS, ...ITEM_NUMBERS.map(({ field }) => field)];

export type ItemLabels = Pick<RatingRow, (typeof ITEM_LABELS)[number]>;

/** What any of one item's rows says of it. */
export function labelsIn(rows: ItemLabels[]): ItemLabels {
  const labels: Record<string, unknown> = {};
  for (const label of ITEM_LABELS)
    labels[label] = rows.find((row) => row[label] || row[label] === 0)?.[label];
  return labels;
}
