import { join } from 'node:path';
import { badInput } from '../../errors.ts';
import { createMeter } from '../../models/meter.ts';
import { noSpending } from '../../models/spending.ts';
import { unaskedNotice } from '../../models/vision.ts';
import { auditReport } from '../../report/audit/audit-report.ts';
import { boardOfRun } from '../../report/leaderboard/input.ts';
import { leaderboardOf } from '../../report/leaderboard/leaderboard.ts';
import { methodsOfRuns, resultsOf } from '../../report/results/run-results.ts';
import { planAudit, requireAuditable, type AuditPlan } from '../../study/audit/plan.ts';
import { estimateCost, requirePriced } from '../../study/cost/estimate.ts';
import { furtherOutcomes, unscoredNotice } from '../../study/run/further.ts';
import { auditCallsOf, callsLeft } from '../../study/cost/planned-calls.ts';
import { requireWithinLimit, type RunPlan } from '../../study/run/plan.ts';
import { protocolForRun } from '../protocol-file.ts';
import { jsonLine, printable, tell, type Terminal } from '../terminal.ts';
import { estimateText, failuresText, runText } from '../text/run.ts';
import { plansFrom, type PlanOptions } from './plans.ts';
import { dryRunText, previewOf } from './preview.ts';
import { audited, runPlans } from './progress.ts';

interface Options extends PlanOptions {
  audit?: boolean;
  budget?: number;
  dryRun?: boolean;
  json?: boolean;
  out?: string;
  protocol?: string;
  retry?: string;
}

function auditPlanFor(plans: RunPlan[], seed: number): AuditPlan {
  if (plans.length > 1)
    throw badInput('An audit tests one jury on one rubric.', 'Audit one benchmark at a time.');
  const plan = planAudit({ ...plans[0]!, seed });
  requireAuditable(plan);
  return plan;
}

export default async function run(options: Options, terminal: Terminal): Promise<number> {
  const { retry, out } = options;
  const saved = retry === undefined ? undefined : await (await import('./retry.ts')).readEarlier(retry);
  const spending = { ...(saved?.results.spending ?? noSpending()), budget: options.budget ?? null };
  const plans = await plansFrom(options, terminal, createMeter(spending));
  requireWithinLimit(...plans);
  const first = plans[0]!;
  const protocol = await protocolForRun(options.protocol, plans, saved?.protocol);
  const auditPlan = options.audit ? auditPlanFor(plans, options.seed) : undefined;
  const earlier = saved?.finishedOf(plans) ?? [];
  const left = plans.flatMap((plan, index) => [...callsLeft(plan, earlier[index])]);
  const estimate = await estimateCost([...left, ...(auditPlan ? auditCallsOf(auditPlan, first.jurors) : [])]);
  requirePriced(estimate, spending.budget);
  const unasked = plans.map(({ cases, candidates }) => unaskedNotice(cases, candidates)).find(Boolean);
  if (unasked) tell(terminal, `${unasked} Name one with --model.`);
  const unscored = plans.map(({ cases, jurors }) => unscoredNotice(cases, jurors)).find(Boolean);
  if (unscored) tell(terminal, `${unscored} Name one with --juror.`);
  if (options.dryRun) {
    const preview = { ...previewOf(plans, auditPlan, saved && left), estimate };
    terminal.stdout(
      options.json ? jsonLine(preview) : dryRunText(preview) + estimateText(estimate, spending),
    );
    return 0;
  }
  const folder = out === undefined ? undefined : await (await import('./folder.ts')).openFolder(out);
  if (estimate.total.most !== null) terminal.stderr(estimateText(estimate, spending));

  const startedAt = saved?.results.methods?.startedAt ?? new Date().toISOString();
  const runs = await runPlans(plans, earlier, terminal);
  const finished = resultsOf(runs, new Date());
  // Whatever stopped the run would stop the audit.
  const audit = auditPlan && (finished.stopped ? null : await audited(auditPlan, first, terminal));
  const { seed, perPatient } = options;
  const board = leaderboardOf(boardOfRun(finished));
  const results = {
    ...finished,
    health: board.scenarios.map(({ id, health }) => ({ scenario: id, checks: health })),
    tools: board.tools,
    protocol,
    methods: methodsOfRuns(runs, { startedAt, finishedAt: finished.createdAt, seed, perPatient }),
    spending,
    audit: audit && auditReport(audit, first.jurors, first.rubric),
  };

  const print = (): void => terminal.stdout(options.json ? jsonLine(results) : runText(results, board));
  // Saved first, because a reader that closes the pipe ends the process. Printed even if saving fails.
  const savedText = await Promise.resolve(folder?.save(results)).finally(print);
  const juryCalls = [...results.ratings, ...furtherOutcomes(results.items, results.checklists)];
  terminal.stderr(printable(failuresText({ ...results, ratings: juryCalls }, results.audit)));
  if (savedText) tell(terminal, savedText);
  const lacksAnswers = results.items.some(({ status }) => status === 'failed');
  if (out !== undefined && (results.stopped || lacksAnswers || juryCalls.some(({ failure }) => failure)))
    tell(terminal, `To ask only for what is missing, add --retry ${join(out, 'results.json')}`);

  if (results.stopped || audit?.stopped) return terminal.signal.aborted ? 130 : 1;
  const lacksVerdicts = [...juryCalls, ...(audit?.replies ?? [])].some(({ callFailed }) => callFailed);
  return lacksAnswers || lacksVerdicts ? 1 : 0;
}
