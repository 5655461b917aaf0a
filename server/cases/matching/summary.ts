import { countBy } from 'es-toolkit';
import { sum } from '../../collections.ts';
import type { Case } from '../case.ts';
import type { Exam, Match } from './exam.ts';
import { EXAM, EXAM_ON_CHARTS, examCaseId } from './ids.ts';
import type { Matching } from './matching.ts';
import { byNearness, OBJECTIONS } from './objections.ts';
import { TASKS } from './tasks.ts';

/** The matches of which both cases are among these. */
export function standingMatches({ matches }: Exam, cases: Case[]): Match[] {
  const ids = new Set(cases.map(({ id }) => id));
  return matches.filter(({ id, item }) => ids.has(id) && ids.has(examCaseId(item)));
}

/** An exam case is run only for the sake of its charts. */
export function withoutLoneExamCases(exam: Exam, cases: Case[], sent: Case[] = []): Case[] {
  const paired = new Set(standingMatches(exam, [...cases, ...sent]).map(({ item }) => examCaseId(item)));
  return cases.filter(({ id, scenario }) => scenario !== EXAM || paired.has(id));
}

export function summariseMatching(exam: Exam, cases: Case[]): Matching {
  const standing = standingMatches(exam, cases);
  const matched = new Set(standing.map(({ item }) => item));
  const everMatched = new Set(exam.matches.map(({ item }) => item));
  const items = exam.items.map(({ task, objection }, item) => ({
    task,
    objection: matched.has(item)
      ? null
      : everMatched.has(item)
        ? OBJECTIONS.rejected
        : objection || OBJECTIONS.nobody,
  }));
  const mentions = Object.values(exam.concepts);
  return {
    scenarios: { exam: EXAM, chart: EXAM_ON_CHARTS },
    items: items.length,
    unmatched: countBy(
      items.flatMap(({ objection }) => objection ?? []).sort(byNearness),
      (reason) => reason,
    ),
    rejected: exam.matches.filter(({ isRejected }) => isRejected).length,
    pairs: standing.map(({ id, item }) => ({ exam: examCaseId(item), chart: id })),
    concepts: {
      inCharts: mentions.length,
      alsoInExam: mentions.filter(Boolean).length,
      perExamItem: sum(mentions) / items.length,
      perChartCase:
        standing.length > 0 ? sum(standing.map(({ concepts }) => concepts)) / standing.length : null,
    },
    tasks: TASKS.flatMap(({ task, subcategory }) => {
      const own = items.filter((each) => each.task === task);
      const paired = own.filter(({ objection }) => objection === null);
      return own.length > 0 ? { task, subcategory, items: own.length, matched: paired.length } : [];
    }),
  };
}
