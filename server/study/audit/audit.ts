import { MAX_CONCURRENCY } from '../../models/provider-config.ts';
import { allOnceSettled } from '../../promises.ts';
import type { Failure, Juror } from '../../scoring/juror.ts';
import type { Rubric } from '../../scoring/rubric.ts';
import { auditCalls, comparisonsOf, type AuditCase, type AuditPlan } from './plan.ts';
import { ORDERS, type Audit, type AuditReply } from './record.ts';
import { createLanes } from '../run/lanes.ts';
import { patientOf } from '../records.ts';

interface Call extends Pick<AuditReply, 'case' | 'juror' | 'probe'> {
  make: (signal: AbortSignal) => Promise<Pick<AuditReply, 'scores' | 'namedIn' | 'winner'> | Failure>;
}

const judgesByReference = ({ needs }: Juror): boolean => needs === 'reference';

export const newAudit = (plan: AuditPlan, jurors: Juror[]): Audit => ({
  isRunning: true,
  stopped: null,
  planned: auditCalls(plan, jurors),
  cases: plan.cases.map((each) => ({
    id: each.id,
    patient: patientOf(each),
    probes: each.probes.map(({ id }) => id),
    flawed: each.flawed,
    isCompared: each.pair !== null,
  })),
  shownReference: jurors.filter(judgesByReference).map(({ id }) => id),
  replies: [],
});

function callsFor(audited: AuditCase, juror: Juror, rubric: Rubric): Call[] {
  const ids = { case: audited.id, juror: juror.id };
  const evidence = {
    ...audited.evidence,
    reference: judgesByReference(juror) ? audited.probes[0]!.text : null,
  };
  const hearings = audited.probes.map(({ id, text, subject }): Call => ({
    ...ids,
    probe: id,
    async make(signal) {
      const verdict = await juror.judge({ rubric, evidence, output: text }, signal);
      if ('failure' in verdict) return verdict;
      // An explanation may quote the chart, so only whether it names the plant is kept.
      const naming = Object.entries(verdict.explanations).filter(([, said]) => subject?.test(said));
      return { scores: verdict.scores, namedIn: naming.map(([criterion]) => criterion) };
    },
  }));
  const { compare } = juror;
  if (!compare) return hearings;
  const comparisons = comparisonsOf(audited, rubric).map((comparison, order): Call => ({
    ...ids,
    probe: ORDERS[order]!,
    make: (signal) => compare(comparison, signal),
  }));
  return [...hearings, ...comparisons];
}

/** Fills `audit` as replies arrive. Cancelling, a spent budget, or a fatal fault leaves what is finished. */
export async function runAudit(
  audit: Audit,
  { cases, rubric }: AuditPlan,
  jurors: Juror[],
  cancel: AbortSignal,
): Promise<void> {
  const { signal, stop, run } = createLanes(cancel);

  async function ask({ make, ...ids }: Call): Promise<void> {
    const reply: Partial<Failure & AuditReply> = await make(signal);
    const { scores, namedIn, winner, failure, callFailed, fatal } = reply;
    audit.replies.push({ ...ids, scores, namedIn, winner, failure, callFailed });
    if (fatal) stop(`${ids.juror}: ${failure}`);
  }

  // A juror's calls on one case are made together, because they share its chart.
  const batches = cases.flatMap((each) => jurors.map((juror) => callsFor(each, juror, rubric)));
  try {
    const { reason, isWhole } = await run(batches, MAX_CONCURRENCY, (calls) =>
      allOnceSettled(calls.map(ask)),
    );
    audit.stopped = reason ?? (isWhole ? null : 'It was cancelled.');
  } finally {
    audit.isRunning = false;
  }
}
