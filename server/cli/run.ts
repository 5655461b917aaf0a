import { join } from 'node:path';
import { sum } from '../collections.ts';
import { UserError } from '../errors.ts';
import { createMeter } from '../models/meter.ts';
import { noSpending } from '../models/spending.ts';
import { auditReport } from '../report/audit-report.ts';
import { boardOfRun } from '../report/leaderboard-input.ts';
import { leaderboardOf } from '../report/leaderboard.ts';
import { resultsOf, type RunResults } from '../report/run-results.ts';
import { MOST_CHECKLIST_CALLS } from '../scoring/checklist.ts';
import {
  auditCalls,
  auditOutbound,
  planAudit,
  requireAuditable,
  type AuditPlan,
} from '../study/audit-plan.ts';
import type { Audit } from '../study/audit-record.ts';
import { newAudit, runAudit } from '../study/audit.ts';
import { estimateCost, requirePriced } from '../study/cost-estimate.ts';
import { furtherOutcomes, unscoredNotice } from '../study/further.ts';
import { outbound } from '../study/outbound.ts';
import { auditCallsOf, callsLeft } from '../study/planned-calls.ts';
import { hasAnswer, type Item } from '../study/records.ts';
import { plannedCalls, requireWithinLimit, type RunPlan } from '../study/run-plan.ts';
import { runCases } from '../study/run.ts';
import { leaderboardText } from './leaderboard-text.ts';
import { probeText } from './probe-text.ts';
import { finishedIn, readEarlier, requireWritable, saveResults } from './run-files.ts';
import {
  auditText,
  dryRunText,
  estimateText,
  failuresText,
  spendingText,
  summaryText,
} from './run-output.ts';
import { plansFrom, type PlanOptions } from './run-plans.ts';
import { jsonLine, printable, type Terminal } from './terminal.ts';

const PROGRESS_EVERY_MS = 2000;

interface Options extends PlanOptions {
  audit?: boolean;
  budget?: number;
  dryRun?: boolean;
  json?: boolean;
  out?: string;
  retry?: string;
}

async function withProgress<T>(line: () => string, terminal: Terminal, work: Promise<T>): Promise<T> {
  const progress = (): void => terminal.stderr(`${line()}\n`);
  const ticker = setInterval(progress, PROGRESS_EVERY_MS);
  const result = await work.finally(() => clearInterval(ticker));
  progress();
  return result;
}

async function audited(plan: AuditPlan, { jurors }: RunPlan, terminal: Terminal): Promise<Audit> {
  const audit = newAudit(plan, jurors);
  const line = (): string => `Audit ${audit.replies.length}/${audit.planned}`;
  await withProgress(line, terminal, runAudit(audit, plan, jurors, terminal.signal));
  return audit;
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

const rankingText = (results: RunResults): string =>
  results.models.length > 1 ? leaderboardText(leaderboardOf(boardOfRun(results)), { isBrief: true }) : '';

const anyFailed = (items: Pick<Item, 'status'>[], juryCalls: { callFailed?: boolean }[]): boolean =>
  items.some(({ status }) => status === 'failed') || juryCalls.some(({ callFailed }) => callFailed);

export default async function run(options: Options, terminal: Terminal): Promise<number> {
  const saved = options.retry === undefined ? undefined : await readEarlier(options.retry);
  const spending = { ...(saved?.spending ?? noSpending()), budget: options.budget ?? null };
  const plans = await plansFrom(options, terminal, createMeter(spending));
  requireWithinLimit(...plans);
  const first = plans[0]!;
  const auditPlan = options.audit ? auditPlanFor(plans, options.seed) : undefined;
  const earlier = saved ? finishedIn(saved, plans) : [];
  const estimate = await estimateCost([
    ...plans.flatMap((plan, index) => callsLeft(plan, earlier[index])),
    ...(auditPlan ? auditCallsOf(auditPlan, first.jurors) : []),
  ]);
  requirePriced(estimate, spending.budget);
  const each = plans.map(({ cases, candidates, jurors }) => plannedCalls(cases, candidates, jurors));
  const total = (kind: keyof (typeof each)[number]): number => sum(each.map((calls) => calls[kind]));
  const planned = {
    answers: total('answers'),
    verdicts: total('verdicts'),
    checklistCalls: total('checklistCalls'),
  };
  const unscored = plans.map(({ cases, jurors }) => unscoredNotice(cases, jurors)).find(Boolean);
  if (unscored) terminal.stderr(`${unscored} Name one with --juror.\n`);
  if (options.dryRun) {
    const audit = auditPlan && {
      cases: auditPlan.cases.length,
      verdicts: auditCalls(auditPlan, first.jurors),
      outbound: auditOutbound(auditPlan, first.jurors),
    };
    const cases = sum(plans.map((plan) => plan.cases.length));
    const preview = { cases, ...planned, outbound: plans.flatMap(outbound), audit, estimate };
    const writing =
      planned.checklistCalls > 0 ? `Checklists: up to ${planned.checklistCalls} calls to write them.\n` : '';
    terminal.stdout(
      options.json ? jsonLine(preview) : writing + dryRunText(preview) + estimateText(estimate, spending),
    );
    return 0;
  }
  if (options.out !== undefined) await requireWritable(options.out);
  if (estimate.total.most !== null) terminal.stderr(estimateText(estimate, spending));

  const keptItems = earlier.flatMap(({ items }) => items).filter(hasAnswer);
  const keptVerdicts = [...earlier.flatMap(({ ratings }) => ratings), ...furtherOutcomes(keptItems)];
  const done = {
    answers: keptItems.length,
    verdicts: keptVerdicts.filter(({ failure }) => !failure).length,
    checklists: 0,
  };
  const lists = planned.checklistCalls / MOST_CHECKLIST_CALLS;
  const runs = await withProgress(
    () =>
      `Answers ${done.answers}/${planned.answers}, verdicts ${done.verdicts}/${planned.verdicts}` +
      (lists > 0 ? `, checklists ${done.checklists}/${lists}` : ''),
    terminal,
    Promise.all(
      plans.map(async (plan, index) => ({
        ...plan,
        ...(await runCases({
          ...plan,
          earlier: earlier[index],
          signal: terminal.signal,
          onItem: () => done.answers++,
          onVerdict: () => done.verdicts++,
          onChecklist: () => done.checklists++,
        })),
      })),
    ),
  );
  const finished = resultsOf(runs, new Date());
  // Whatever stopped the run would stop the audit.
  const audit = auditPlan && (finished.stopped ? null : await audited(auditPlan, first, terminal));
  const results = { ...finished, spending, audit: audit && auditReport(audit, first.jurors, first.rubric) };

  terminal.stdout(
    options.json
      ? jsonLine(results)
      : [
          summaryText(results),
          rankingText(results),
          probeText(results.probes),
          results.audit && auditText(results.audit),
          spendingText(spending),
        ]
          .filter(Boolean)
          .join('\n'),
  );
  const juryCalls = [...results.ratings, ...furtherOutcomes(results.items, results.checklists)];
  terminal.stderr(printable(failuresText({ ...results, ratings: juryCalls }, results.audit)));
  if (options.out !== undefined) terminal.stderr(printable(await saveResults(options.out, results)));
  if (options.out !== undefined && (results.stopped || anyFailed(results.items, juryCalls)))
    terminal.stderr(
      printable(`To ask only for what is missing, add --retry ${join(options.out, 'results.json')}\n`),
    );
  if (terminal.signal.aborted && (results.stopped || audit?.stopped)) return 130;
  const isShort = results.stopped || audit?.stopped;
  return isShort || anyFailed(results.items, [...juryCalls, ...(audit?.replies ?? [])]) ? 1 : 0;
}
