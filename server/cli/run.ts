import { spread } from '../cases/spread.ts';
import { unique } from '../collections.ts';
import { UserError } from '../errors.ts';
import { baselines } from '../models/baselines.ts';
import { smallestContext } from '../models/candidate.ts';
import { createCatalog } from '../models/catalog.ts';
import { auditReport } from '../report/audit-report.ts';
import { probeReport } from '../report/probe-report.ts';
import { summarise } from '../report/summary.ts';
import { MOST_CHECKLIST_CALLS } from '../scoring/checklist.ts';
import { checklistJury, jurorFor, ruleJurors } from '../scoring/jury.ts';
import { ownRubricSchema } from '../scoring/rubric-schema.ts';
import { defaultRubric } from '../scoring/rubric.ts';
import {
  auditCalls,
  auditOutbound,
  planAudit,
  requireAuditable,
  type AuditPlan,
} from '../study/audit-plan.ts';
import type { Audit } from '../study/audit-record.ts';
import { newAudit, runAudit } from '../study/audit.ts';
import {
  furtherCalls,
  furtherOutcomes,
  llmsAmong,
  unscoredNotice,
  withChecklists,
} from '../study/further.ts';
import { outbound } from '../study/outbound.ts';
import { needsJury, plannedCalls, requireWithinLimit, runCases, type RunPlan } from '../study/run.ts';
import { readYamlFile } from '../user-files.ts';
import { casesFromOptions, type CaseOptions } from './case-options.ts';
import { configFrom } from './config-file.ts';
import { probeText } from './probe-text.ts';
import { auditText, dryRunText, failuresText, resultsJson, summaryText } from './run-output.ts';
import { requireApprovedFor, sourcesFrom } from './sources.ts';
import { jsonLine, printable, type Terminal } from './terminal.ts';

const PROGRESS_EVERY_MS = 2000;

interface Options extends CaseOptions {
  model?: string[];
  juror?: string[];
  allowProvider?: string[];
  rubric?: string;
  limit?: number;
  audit?: boolean;
  checklists?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

async function planFrom(options: Options, terminal: Terminal): Promise<RunPlan> {
  const config = await configFrom(options);
  const catalog = createCatalog(config.providers, terminal.env);
  const candidates = options.model ? unique(options.model).map((id) => catalog.candidate(id)) : baselines;
  const rubric = options.rubric
    ? await readYamlFile(options.rubric, ownRubricSchema, 'See docs/studies.md.')
    : defaultRubric;
  const named = unique(options.juror ?? ruleJurors.map(({ id }) => id)).map((id) =>
    jurorFor(id, catalog, rubric),
  );
  const jurors = options.checklists ? checklistJury(named) : named;
  const models = [...candidates, ...jurors];

  const otherwise = [...Object.keys(config.providers), ...(options.allowProvider ?? [])];
  requireApprovedFor(sourcesFrom(options.fhir, config), models, otherwise);

  const { cases } = await casesFromOptions(options, config, smallestContext(models), terminal);
  if (cases.length === 0)
    throw new UserError('bad-input', 'These charts give no case to run.', 'Try other scenarios or charts.');
  const limited = options.limit === undefined ? cases : spread(cases, options.limit);
  const chosen = withChecklists(limited, options.checklists);
  const further = chosen.some((each) => furtherCalls(each) > 0) ? llmsAmong(jurors) : [];
  return {
    cases: chosen,
    candidates,
    jurors: chosen.some(needsJury) ? jurors : further,
    rubric,
  };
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

export default async function run(options: Options, terminal: Terminal): Promise<number> {
  const plan = await planFrom(options, terminal);
  requireWithinLimit(plan);
  const auditPlan = options.audit ? planAudit({ ...plan, seed: options.seed }) : undefined;
  if (auditPlan) requireAuditable(auditPlan);
  const planned = plannedCalls(plan.cases, plan.candidates, plan.jurors);
  const unscored = unscoredNotice(plan.cases, plan.jurors);
  if (unscored) terminal.stderr(`${unscored} Name one with --juror.\n`);
  if (options.dryRun) {
    const audit = auditPlan && {
      cases: auditPlan.cases.length,
      verdicts: auditCalls(auditPlan, plan.jurors),
      outbound: auditOutbound(auditPlan, plan.jurors),
    };
    const preview = { cases: plan.cases.length, ...planned, outbound: outbound(plan), audit };
    const writing =
      planned.checklistCalls > 0 ? `Checklists: up to ${planned.checklistCalls} calls to write them.\n` : '';
    terminal.stdout(options.json ? jsonLine(preview) : writing + dryRunText(preview));
    return 0;
  }

  const done = { answers: 0, verdicts: 0, checklists: 0 };
  const lists = planned.checklistCalls / MOST_CHECKLIST_CALLS;
  const result = await withProgress(
    () =>
      `Answers ${done.answers}/${planned.answers}, verdicts ${done.verdicts}/${planned.verdicts}` +
      (lists > 0 ? `, checklists ${done.checklists}/${lists}` : ''),
    terminal,
    runCases({
      ...plan,
      signal: terminal.signal,
      onItem: () => done.answers++,
      onVerdict: () => done.verdicts++,
      onChecklist: () => done.checklists++,
    }),
  );
  // Whatever stopped the run would stop the audit.
  const audit = auditPlan && (result.stopped ? null : await audited(auditPlan, plan, terminal));
  const report = audit && auditReport(audit, plan.jurors, plan.rubric);

  const summary = summarise(plan.cases, result.items, plan.rubric);
  const probes = probeReport(plan.cases, result.items);
  terminal.stdout(
    options.json
      ? jsonLine({
          ...resultsJson(plan, result, summary),
          probes,
          checklists: result.checklists,
          audit: report,
        })
      : [summaryText(plan, summary), probeText(probes), report && auditText(report)]
          .filter(Boolean)
          .join('\n'),
  );
  const juryCalls = [...result.ratings, ...furtherOutcomes(result.items, result.checklists)];
  terminal.stderr(printable(failuresText({ ...result, ratings: juryCalls }, report)));
  if (terminal.signal.aborted && (result.stopped || audit?.stopped)) return 130;
  const anyCallFailed =
    result.items.some(({ status }) => status === 'failed') ||
    [...juryCalls, ...(audit?.replies ?? [])].some(({ callFailed }) => callFailed);
  return anyCallFailed ? 1 : 0;
}
