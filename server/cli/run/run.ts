import { join } from 'node:path';
import { UserError } from '../../errors.ts';
import { createMeter } from '../../models/meter.ts';
import { noSpending } from '../../models/spending.ts';
import { auditReport } from '../../report/audit/audit-report.ts';
import { boardOfRun } from '../../report/leaderboard/input.ts';
import { leaderboardOf } from '../../report/leaderboard/leaderboard.ts';
import { protocolIn } from '../../report/results/results-file.ts';
import { methodsOfRuns, resultsOf } from '../../report/results/run-results.ts';
import { planAudit, requireAuditable, type AuditPlan } from '../../study/audit-plan.ts';
import { estimateCost, requirePriced } from '../../study/cost-estimate.ts';
import { furtherOutcomes, unscoredNotice } from '../../study/further.ts';
import { auditCallsOf, callsLeft } from '../../study/planned-calls.ts';
import type { Item } from '../../study/records.ts';
import { requireWithinLimit, type RunPlan } from '../../study/run-plan.ts';
import { healthText, leaderboardText, toolsText } from '../text/leaderboard.ts';
import { probeText } from '../text/probes.ts';
import { protocolForRun } from '../protocol-file.ts';
import { requireWritable, saveResults } from './files.ts';
import { auditText, estimateText, failuresText, spendingText, summaryText } from '../text/run.ts';
import { plansFrom, type PlanOptions } from './plans.ts';
import { dryRunText, previewOf } from './preview.ts';
import { audited, runPlans } from './progress.ts';
import { finishedIn, readEarlier } from './retry.ts';
import { subgroupText } from '../text/subgroups.ts';
import { jsonLine, printable, type Terminal } from '../terminal.ts';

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
    throw new UserError(
      'bad-input',
      'An audit tests one jury on one rubric.',
      'Audit one benchmark at a time.',
    );
  const plan = planAudit({ ...plans[0]!, seed });
  requireAuditable(plan);
  return plan;
}

const anyFailed = (items: Pick<Item, 'status'>[], juryCalls: { callFailed?: boolean }[]): boolean =>
  items.some(({ status }) => status === 'failed') || juryCalls.some(({ callFailed }) => callFailed);

export default async function run(options: Options, terminal: Terminal): Promise<number> {
  const saved = options.retry === undefined ? undefined : await readEarlier(options.retry);
  const spending = { ...(saved?.spending ?? noSpending()), budget: options.budget ?? null };
  const plans = await plansFrom(options, terminal, createMeter(spending));
  requireWithinLimit(...plans);
  const first = plans[0]!;
  const protocol = await protocolForRun(options.protocol, plans, saved && protocolIn(saved.results));
  const auditPlan = options.audit ? auditPlanFor(plans, options.seed) : undefined;
  const earlier = saved ? finishedIn(saved, plans) : [];
  const left = plans.flatMap((plan, index) => [...callsLeft(plan, earlier[index])]);
  const estimate = await estimateCost([...left, ...(auditPlan ? auditCallsOf(auditPlan, first.jurors) : [])]);
  requirePriced(estimate, spending.budget);
  const unscored = plans.map(({ cases, jurors }) => unscoredNotice(cases, jurors)).find(Boolean);
  if (unscored) terminal.stderr(`${unscored} Name one with --juror.\n`);
  if (options.dryRun) {
    const preview = { ...previewOf(plans, auditPlan, saved && left), estimate };
    terminal.stdout(
      options.json ? jsonLine(preview) : dryRunText(preview) + estimateText(estimate, spending),
    );
    return 0;
  }
  if (options.out !== undefined) await requireWritable(options.out);
  if (estimate.total.most !== null) terminal.stderr(estimateText(estimate, spending));

  const startedAt = saved?.startedAt ?? new Date().toISOString();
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

  const print = (): void =>
    terminal.stdout(
      options.json
        ? jsonLine(results)
        : [
            summaryText(results),
            results.models.length > 1 ? leaderboardText(board, { isBrief: true }) : healthText(board),
            toolsText(board),
            probeText(results.probes),
            results.subgroups.some(({ group }) => group !== null) &&
              subgroupText(
                results.subgroups,
                results.models.flatMap(({ id, isLlm }) => (isLlm ? [] : id)),
              ),
            results.audit && auditText(results.audit),
            spendingText(spending),
          ]
            .filter(Boolean)
            .join('\n'),
    );
  // Saved first, because a reader that closes the pipe ends the process. Printed even if saving fails.
  const saving = options.out === undefined ? Promise.resolve('') : saveResults(options.out, results);
  const savedText = await saving.finally(print);
  const juryCalls = [...results.ratings, ...furtherOutcomes(results.items, results.checklists)];
  terminal.stderr(printable(failuresText({ ...results, ratings: juryCalls }, results.audit)));
  terminal.stderr(printable(savedText));
  const hasGaps = anyFailed(results.items, []) || juryCalls.some(({ failure }) => failure);
  if (options.out !== undefined && (results.stopped || hasGaps))
    terminal.stderr(
      printable(`To ask only for what is missing, add --retry ${join(options.out, 'results.json')}\n`),
    );
  if (terminal.signal.aborted && (results.stopped || audit?.stopped)) return 130;
  const isShort = results.stopped || audit?.stopped;
  return isShort || anyFailed(results.items, [...juryCalls, ...(audit?.replies ?? [])]) ? 1 : 0;
}
