import { pick } from 'es-toolkit';
import { patientCode, type Case } from '../../cases/case.ts';
import { asksOfCohort } from '../../cases/cohort/build.ts';
import { examCaseId } from '../../cases/matching/ids.ts';
import { holdBackRejected } from '../image-approval.ts';
import { holds } from '../set-up/exam.ts';
import type { Study } from '../study.ts';

/**
 * Adds the patients whom only another copy of the study has, with their cases, which wait for review. Each gets the
 * next code, since theirs may stand for someone else here. Questions about the cohort must then be asked anew.
 */
export function takeInPatients(into: Study, from: Study): void {
  const known = new Set(into.patients.map(({ id }) => id));
  const newcomers = from.patients.filter(({ id }) => !known.has(id));
  if (newcomers.length === 0) return;
  const codes = new Map(newcomers.map(({ code }, place) => [code, patientCode(known.size + place)]));
  const recoded = (id: string): string => id.replace(/[^-]+/g, (part) => codes.get(part) ?? part);

  const matches = (from.exam?.matches ?? []).filter(({ patient }) => codes.has(patient));
  const examCases = new Set(matches.map(({ item }) => examCaseId(item)).filter((id) => !holds(into, id)));
  const ofCohort = new Set(from.scenarios.filter(asksOfCohort).map(({ id }) => id));
  const isTheirs = ({ id, scenario, patients }: Case): boolean =>
    examCases.has(id) || (!ofCohort.has(scenario) && patients.some((code) => codes.has(code)));
  const theirs = (cases: Case[] = []): Case[] =>
    cases.filter(isTheirs).map((each) => ({
      ...each,
      id: recoded(each.id),
      patients: each.patients.map(recoded),
      ...(each.twinOf && { twinOf: recoded(each.twinOf) }),
    }));

  // What each chart added is not known, so the counts are those of the copy that has read more.
  if (from.patients.length > known.size) {
    Object.assign(into.ledger, pick(from.ledger, ['scopes', 'requests', 'resources', 'excludedPatients']));
    into.skipped = from.skipped;
  }
  into.ledger.excludedCases = Math.max(into.ledger.excludedCases, from.ledger.excludedCases);
  into.patients = [...into.patients, ...newcomers.map((each) => ({ ...each, code: recoded(each.code) }))];
  into.pending = [...into.pending, ...theirs(from.cases), ...theirs(from.pending)];
  for (const list of ['rejectedCases', 'heldBack'] as const)
    if (from[list]) into[list] = [...(into[list] ?? []), ...theirs(from[list])];
  if (into.exam) {
    for (const match of matches)
      into.exam.matches.push({ ...match, id: recoded(match.id), patient: recoded(match.patient) });
    into.exam.concepts = { ...from.exam?.concepts, ...into.exam.concepts };
  }
  if (from.imageDecisions) into.imageDecisions = { ...from.imageDecisions, ...into.imageDecisions };
  holdBackRejected(into);
}
