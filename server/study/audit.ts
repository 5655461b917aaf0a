import { setMaxListeners } from 'node:events';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { MAX_CONCURRENCY } from '../models/provider-config.ts';
import type { Failure, Juror } from '../scoring/juror.ts';
import type { Rubric } from '../scoring/rubric.ts';
import { auditCalls, comparisonsOf, patientOf, type AuditCase, type AuditPlan } from './audit-plan.ts';
import { ORDERS, type Audit, type AuditReply } from './audit-record.ts';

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

/** Fills `audit` as replies arrive. Cancelling, or a fault that every call would meet, leaves what is finished. */
export async function runAudit(
  audit: Audit,
  { cases, rubric }: AuditPlan,
  jurors: Juror[],
  cancel: AbortSignal,
): Promise<void> {
  const halt = new AbortController();
  const signal = AbortSignal.any([cancel, halt.signal]);
  setMaxListeners(0, signal);
  const waiting = cases.flatMap((each) => jurors.flatMap((juror) => callsFor(each, juror, rubric))).values();

  let turn = Promise.resolve();
  async function lane(): Promise<void> {
    try {
      for (const { make, ...ids } of waiting) {
        // Rules never wait, and would keep requests and Ctrl-C out.
        await (turn = turn.then(() => yieldToEventLoop()));
        signal.throwIfAborted();
        const { fatal, ...reply }: Partial<Failure & AuditReply> = await make(signal);
        audit.replies.push({ ...ids, ...reply });
        if (!fatal) continue;
        audit.stopped ??= `${ids.juror}: ${reply.failure}`;
        halt.abort();
      }
    } catch (error) {
      if (signal.aborted) return;
      halt.abort();
      throw error;
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: MAX_CONCURRENCY }, lane));
  audit.isRunning = false;
  for (const ended of lanes) if (ended.status === 'rejected') throw ended.reason;
  if (audit.replies.length < audit.planned) audit.stopped ??= 'It was cancelled.';
}
