import type { Case } from '../cases/case.ts';
import { evenSample } from '../cases/even-sample.ts';
import type { Exam } from '../cases/matching/exam.ts';
import { EXAM, examCaseId } from '../cases/matching/ids.ts';
import type { Matching } from '../cases/matching/matching.ts';
import { standingMatches, withoutLoneExamCases } from '../cases/matching/summary.ts';
import { badInput } from '../errors.ts';

/** An id is that of a chart case, or of an exam case, which stands for all its charts. No other takes its place. */
export function withoutRejected(exam: Exam, cases: Case[], ids: string[]): Case[] {
  for (const id of ids) {
    const named = exam.matches.filter((match) => match.id === id || examCaseId(match.item) === id);
    if (named.length === 0)
      throw badInput(
        `There is no match "${id}" to reject.`,
        'Take its id from "chartjury cases" with the same exam, charts and seed.',
      );
    for (const match of named) match.isRejected = true;
  }
  const rejected = new Set(exam.matches.filter(({ isRejected }) => isRejected).map(({ id }) => id));
  return withoutLoneExamCases(
    exam,
    cases.filter(({ id, twinOf }) => !rejected.has(twinOf ?? id)),
  );
}

/** As `evenSample`, but a chart case and its exam case stay or go together. */
export function evenSampleInPairs(exam: Exam, all: Case[], limit: number): Case[] {
  const chosen = evenSample(
    all.filter(({ scenario }) => scenario !== EXAM),
    limit,
  );
  const written = all.filter(({ scenario }) => scenario === EXAM);
  let cases = withoutLoneExamCases(exam, [...written, ...chosen]);
  while (cases.filter(({ twinOf }) => !twinOf).length > limit) {
    const last = standingMatches(exam, cases).at(-1)!;
    cases = withoutLoneExamCases(
      exam,
      cases.filter(({ id, twinOf }) => (twinOf ?? id) !== last.id),
    );
  }
  return cases;
}

export function matchingLines({ title }: Exam, { items, unmatched, pairs, rejected }: Matching): string[] {
  const matched = new Set(pairs.map(({ exam }) => exam)).size;
  return [
    `${title}: ${matched} of ${items} item(s) matched, in ${pairs.length} chart case(s)${rejected > 0 ? `; ${rejected} rejected` : ''}.`,
    ...Object.entries(unmatched).map(([reason, count]) => `  ${count} unmatched: ${reason}.`),
  ];
}
