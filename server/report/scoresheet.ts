import type { Rubric } from '../scoring/rubric.ts';
import type { Answer } from '../study/answer.ts';
import type { RatingRow } from './rating-row.ts';
import type { SummaryRow } from './summary.ts';

/** A study's numbers under codes and random ids: enough to compute Results, and nothing from a chart. */
export interface Scoresheet {
  study: string;
  rubric: Rubric;
  /** Titles by id. */
  scenarios: Record<string, string>;
  notLlms: string[];
  summary: SummaryRow[];
  items: { id: string; case: string; patient: string; scenario: string; model: string }[];
  verdicts: { item: string; juror: string; scores: Record<string, number | null> }[];
  answers: (Answer & { rater: string })[];
}

export function ratingRows({ items, verdicts, answers }: Scoresheet): RatingRow[] {
  const about = new Map(items.map(({ id, ...labels }) => [id, labels]));
  const rows = (
    item: string,
    rater: string,
    role: RatingRow['role'],
    scores: Record<string, number | null>,
  ) =>
    Object.entries(scores).flatMap(([criterion, score]) =>
      score === null ? [] : [{ item, rater, role, criterion, score, ...about.get(item) }],
    );
  return [
    ...answers.flatMap(({ rater, outputs }) =>
      outputs.flatMap(({ item, scores }) => rows(item, rater, 'clinician', scores)),
    ),
    ...verdicts.flatMap(({ item, juror, scores }) => rows(item, juror, 'jury', scores)),
  ];
}
