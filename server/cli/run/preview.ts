import { groupBy, sum, unique } from '../../collections.ts';
import { appliesTo } from '../../models/vision.ts';
import { auditCalls, auditOutbound, type AuditPlan } from '../../study/audit/plan.ts';
import type { PlannedCall } from '../../study/run/call-sizes.ts';
import { nameAtHost, outbound, type Outbound } from '../../study/review/outbound.ts';
import { plannedCalls, verdictsPerItem, type RunPlan } from '../../study/run/plan.ts';
import { table } from '../terminal.ts';

export function plannedIn(plans: RunPlan[]) {
  const each = plans.map(({ cases, candidates, jurors }) => plannedCalls(cases, candidates, jurors));
  const total = (kind: keyof (typeof each)[number]): number => sum(each.map((calls) => calls[kind]));
  return {
    answers: total('answers'),
    verdicts: total('verdicts'),
    checklistCalls: total('checklistCalls'),
  };
}

/** A planned call does not hold its text, so its size is not known. */
type HostRow = Omit<Outbound, 'bytes'> & { bytes: number | null };

const byHost = (calls: PlannedCall[]): HostRow[] =>
  Array.from(
    groupBy(calls, ({ model }) => model.host!),
    ([host, own]) => {
      const named = (role: PlannedCall['role']): string[] =>
        unique(own.flatMap((call) => (call.role === role ? nameAtHost(call.model.id, call.team) : [])));
      return { host, models: named('benchmark'), jurors: named('jury'), calls: own.length, bytes: null };
    },
  );

/** A text-only model gives the jury nothing on a case with an image. */
const verdictsDue = ({ cases, candidates, jurors }: RunPlan): number =>
  sum(
    cases.map(
      (each) => candidates.filter((model) => appliesTo(model, each)).length * verdictsPerItem(each, jurors),
    ),
  );

/** What a dry run shows. A retry sends only the calls that are `left`. */
export function previewOf(plans: RunPlan[], audit: AuditPlan | undefined, left: PlannedCall[] | undefined) {
  const { jurors } = plans[0]!;
  return {
    cases: sum(plans.map(({ cases }) => cases.length)),
    ...plannedIn(plans),
    verdicts: sum(plans.map(verdictsDue)),
    outbound: left ? byHost(left) : plans.flatMap((plan) => outbound(plan)),
    isRetry: left && true,
    audit: audit && {
      cases: audit.cases.length,
      verdicts: auditCalls(audit, jurors),
      outbound: auditOutbound(audit, jurors),
    },
  };
}

/** A line for each model and juror, since teams have many. */
function linesOf({ host, models, jurors, calls, bytes }: HostRow): string[][] {
  const size = bytes === null ? '-' : `${Math.ceil(bytes / 1000)} kB`;
  const more = Array.from({ length: Math.max(models.length, jurors.length) - 1 }, (_, line) => line + 1);
  return [
    [host, models[0] ?? '-', jurors[0] ?? '-', String(calls), size],
    ...more.map((line) => ['', models[line] ?? '', jurors[line] ?? '']),
  ];
}

export function dryRunText(preview: ReturnType<typeof previewOf>): string {
  const { cases, answers, verdicts, checklistCalls, isRetry, audit } = preview;
  const planned = [
    checklistCalls > 0 ? `Checklists: up to ${checklistCalls} calls to write them.\n` : '',
    `Cases: ${cases}. Answers: ${answers}. Verdicts: ${verdicts}.\n`,
    audit ? `Audit: ${audit.verdicts} more verdicts, on ${audit.cases} of the cases.\n` : '',
  ].join('');
  const ofAudit = (audit?.outbound ?? []).map((row) => ({ ...row, host: `${row.host} (audit)` }));
  const rows = [...preview.outbound, ...ofAudit].flatMap(linesOf);
  if (rows.length === 0)
    return `${planned}Nothing would leave this machine: ${isRetry ? 'no call is left' : 'all models are built in'}.\n`;
  const header = ['Host', 'Models', 'Jurors', isRetry ? 'Calls left' : 'Calls', 'Prompt text'];
  return `${planned}\n${table(header, rows)}\nNothing was sent. Jurors also receive each output.\n`;
}
