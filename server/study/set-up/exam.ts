import { partition } from 'es-toolkit';
import type { Case } from '../../cases/case.ts';
import type { Exam } from '../../cases/matching/exam.ts';
import { examCaseId } from '../../cases/matching/ids.ts';
import { matchCharts } from '../../cases/matching/match.ts';
import type { Matching } from '../../cases/matching/matching.ts';
import { examCase, examInfo } from '../../cases/matching/scenario.ts';
import { summariseMatching, withoutLoneExamCases } from '../../cases/matching/summary.ts';
import { withId } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import type { Study } from '../study.ts';

/** Before any chart is read. It starts afresh, even if it comes from the study that this one replaces. */
export function addExam(study: Study, exam: Exam): void {
  const items = exam.items.map((item) => ({ ...item, objection: '' }));
  study.exam = { ...exam, items, matches: [], concepts: {} };
  (study.benchmarks ??= []).push(examInfo(exam));
}

export const holds = ({ cases, pending }: Study, id: string): boolean =>
  !!(withId(cases, id) ?? withId(pending, id));

/** One patient's chart cases, and the exam cases that the study does not hold yet. */
export function matchPatient(
  study: Study,
  patient: Study['patients'][number],
  contextTokens: number | null,
): Case[] {
  const { exam } = study;
  if (!exam) return [];
  const before = exam.matches.length;
  const { cases } = matchCharts(exam, { ...study, charts: [patient], contextTokens });
  const written = exam.matches.slice(before).map(({ item }) => examCase(exam, item));
  return [
    ...written.filter(({ id }) => !holds(study, id)),
    ...cases.filter(({ patients }) => patients.length > 0),
  ];
}

/** Numbers and ids only, so it outlasts the study's end time. A match whose chart case was left out counts as rejected. */
export function matchingOf({ exam, cases, pending }: Study): Matching | undefined {
  if (!exam) return undefined;
  const all = [...cases, ...pending];
  const ids = new Set(all.map(({ id }) => id));
  const matches = exam.matches.map((match) => ({ ...match, isRejected: !ids.has(match.id) }));
  return summariseMatching({ ...exam, matches }, all);
}

const tooLate = (): UserError =>
  new UserError('conflict', 'This match has been run or left out.', 'Reload the page.');

const withTwins = (cases: Case[], id: string): [Case[], Case[]] =>
  partition(cases, (each) => (each.twinOf ?? each.id) === id);

/** The case is set aside with its twins, so that a slip of the finger can be undone. */
export function rejectMatch(study: Study, id: string): void {
  if (withId(study.rejectedCases ?? [], id)) return;
  const [rejected, rest] = withTwins(study.pending, id);
  if (!study.exam || rejected.length === 0 || !withId(study.exam.matches, id)) throw tooLate();
  (study.rejectedCases ??= []).push(...rejected);
  study.pending = withoutLoneExamCases(study.exam, rest, study.cases);
  study.ledger.excludedCases += 1;
}

export function restoreMatch(study: Study, id: string): void {
  if (withId(study.pending, id)) return;
  const [rejected, rest] = withTwins(study.rejectedCases ?? [], id);
  const match = withId(study.exam?.matches ?? [], id);
  if (rejected.length === 0 || !match) throw tooLate();
  study.rejectedCases = rest;
  if (!holds(study, examCaseId(match.item))) study.pending.push(examCase(study.exam!, match.item));
  study.pending.push(...rejected);
  study.ledger.excludedCases -= 1;
}
