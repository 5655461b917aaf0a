import { z } from 'zod';
import { unique } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import type { ModelInfo } from '../../models/candidate.ts';
import { auditNotes, auditReport } from '../../report/audit/audit-report.ts';
import { jurorPrompt } from '../../scoring/juror-prompt.ts';
import { UNALTERED } from '../../scoring/audit/probes.ts';
import {
  auditCalls,
  auditOutbound,
  planAudit,
  requireAuditable,
  type AuditPlan,
} from '../../study/audit/plan.ts';
import { estimateCost } from '../../study/cost/estimate.ts';
import { requireIdle, requireOpen } from '../../study/lifetime.ts';
import { auditCallsOf } from '../../study/cost/planned-calls.ts';
import { patientOf } from '../../study/records.ts';
import { budget, meteredModels, setBudget } from '../approved-models.ts';
import { requireCase } from '../chart-access.ts';
import { route } from '../route.ts';
import type { Services } from '../services.ts';

const costOf = ({ catalog }: Services, plan: AuditPlan, jurors: ModelInfo[]) =>
  estimateCost(auditCallsOf(plan, jurors.map(catalog.priced)));

export const auditRoutes = {
  /** Numbers only, and none about the study's models, so a lead who rates stays blind. */
  audit: route('lead', {}, (_, { study: { audit, jurors, rubric } }) => ({
    progress: audit?.isRunning ? { done: audit.replies.length, planned: audit.planned } : null,
    report: audit && !audit.isRunning ? auditReport(audit, jurors, rubric) : null,
  })),

  auditPlan: route('lead', {}, async (_, { services, study }) => {
    requireOpen(study);
    const plan = planAudit(study);
    const patients = unique(plan.cases.map(patientOf)).length;
    const probes = plan.cases.flatMap((each) => each.probes.map(({ id }) => id));
    return {
      obstacle: plan.obstacle,
      drawnFrom: study.cases.length,
      cases: plan.cases.length,
      patients,
      verdicts: auditCalls(plan, study.jurors),
      hosts: auditOutbound(plan, study.jurors),
      cost: await costOf(services, plan, study.jurors),
      notes: [
        ...auditNotes(probes, patients, study.rubric),
        ...(plan.leftOut > 0
          ? [
              `Conversations and cases with images (${plan.leftOut} here) are left out, so the audit says nothing of them.`,
            ]
          : []),
      ],
    };
  }),

  auditTexts: route(
    'lead',
    { position: z.int().min(0) },
    async ({ position }, { services, session, study }) => {
      requireOpen(study);
      const shown = planAudit(study).cases[position];
      if (!shown) throw new UserError('not-found', 'There is no such case.', 'Choose another.');
      await requireCase(session, study, shown, services.studies.now());
      const { system, user } = jurorPrompt({
        rubric: study.rubric,
        evidence: shown.evidence,
        output: '[each answer goes here]',
      });
      const answers = shown.probes
        .filter(({ id }) => id !== UNALTERED[1])
        .map(({ id, label, text, change }) => ({ id, label, text, change }));
      const reordered = shown.pair && {
        id: 'reordered',
        label: 'Correct answer, in another order',
        text: shown.pair[1],
        change: 'LLM jurors compare this with the correct answer, both ways round.',
      };
      const prompt = {
        id: 'prompt',
        label: 'The chart and question sent with each',
        text: `${system}\n\n${user}`,
        change: 'The reference is left out, so a juror must check the chart.',
      };
      return { patients: shown.patients, texts: [...answers, ...(reordered ? [reordered] : []), prompt] };
    },
  ),

  /** `drawnFrom` is the plan's, so that a sample of cases added since then is not sent unseen. */
  startAudit: route('lead', { drawnFrom: z.int(), budget }, async (request, { services, session, study }) => {
    requireIdle(study);
    const plan = planAudit(study);
    const estimate = await costOf(services, plan, study.jurors);
    requireIdle(study);
    if (request.drawnFrom !== study.cases.length)
      throw new UserError(
        'conflict',
        'The cases have changed since you saw the audit’s plan.',
        'Reload the page.',
      );
    requireAuditable(plan);
    const { jurors } = meteredModels(services, session, study, []);
    setBudget(study, request.budget, estimate);
    void services.studies.audit(study, plan, jurors);
  }),
};
