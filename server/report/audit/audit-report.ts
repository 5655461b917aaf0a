import { groupBy, unique } from '../../collections.ts';
import type { ModelInfo } from '../../models/candidate.ts';
import { plants } from '../../scoring/audit/plants.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import type { Audit } from '../../study/audit/record.ts';
import { MIN_PATIENTS } from '../few-patients.ts';
import { failingScore, jurorAudit } from './juror-figures.ts';

/** How to read an audit of cases with these probes. It holds before the audit is run. */
export function auditNotes(probes: string[], patients: number, rubric: Rubric): string[] {
  const lacking = unique(plants.map(({ criterion }) => criterion)).filter(
    (id) => !rubric.criteria.some((each) => each.id === id),
  );
  return [
    `An error is caught when the juror scores it ${failingScore(rubric)} or less, and lower than the correct answer. A false alarm is such a low score for a correct answer.`,
    'The test answers are lists of facts, so an error in prose may be harder to catch. A weakness is named only where its interval shows it, which few cases rarely do.',
    ...(lacking.length > 0
      ? [
          `Your rubric has no criterion named ${lacking.join(' or ')}, so a low score on any criterion counts. If none asks whether an answer is true and complete, a miss is the rubric’s and not the juror’s.`,
        ]
      : []),
    ...plants
      .filter(({ id }) => !probes.includes(id))
      .map(({ label, needs }) => `Not tested: ${label.toLowerCase()}. No sampled case has ${needs}.`),
    ...(patients < MIN_PATIENTS
      ? [`With under ${MIN_PATIENTS} patients, the figures speak for these charts only.`]
      : []),
  ];
}

export function auditReport(audit: Audit, jurors: ModelInfo[], rubric: Rubric) {
  const patients = unique(audit.cases.map(({ patient }) => patient)).length;
  const failed = audit.replies.filter(({ failure }) => failure !== undefined);
  return {
    cases: audit.cases.length,
    patients,
    planned: audit.planned,
    /** Failed, unreadable or never reached. */
    missing: audit.planned - audit.replies.length + failed.length,
    faults: Array.from(
      groupBy(failed, ({ juror, failure }) => `${juror}: ${failure}`),
      ([cause, same]) => ({ cause, calls: same.length }),
    ),
    stopped: audit.stopped,
    notes: auditNotes(
      audit.cases.flatMap(({ probes }) => probes),
      patients,
      rubric,
    ),
    jurors: jurors.map((juror) => jurorAudit(juror, audit, rubric, patients >= MIN_PATIENTS)),
  };
}

export type AuditReport = ReturnType<typeof auditReport>;
