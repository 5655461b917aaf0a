import type { TitledPlan } from '../../report/results/run-results.ts';
import { MOST_CHECKLIST_CALLS } from '../../scoring/checklist/checklist.ts';
import type { AuditPlan } from '../../study/audit/plan.ts';
import type { Audit } from '../../study/audit/record.ts';
import { newAudit, runAudit } from '../../study/audit/audit.ts';
import { furtherOutcomes } from '../../study/run/further.ts';
import { isSettled } from '../../study/records.ts';
import type { RunPlan } from '../../study/run/plan.ts';
import { runCases, type Finished } from '../../study/run/run.ts';
import type { Terminal } from '../terminal.ts';
import { plannedIn } from './preview.ts';

const PROGRESS_EVERY_MS = 2000;

async function withProgress<T>(line: () => string, terminal: Terminal, work: Promise<T>): Promise<T> {
  const progress = (): void => terminal.stderr(`${line()}\n`);
  const ticker = setInterval(progress, PROGRESS_EVERY_MS);
  const result = await work.finally(() => clearInterval(ticker));
  progress();
  return result;
}

export async function audited(plan: AuditPlan, { jurors }: RunPlan, terminal: Terminal): Promise<Audit> {
  const audit = newAudit(plan, jurors);
  const line = (): string => `Audit ${audit.replies.length}/${audit.planned}`;
  await withProgress(line, terminal, runAudit(audit, plan, jurors, terminal.signal));
  return audit;
}

export function runPlans(plans: TitledPlan[], earlier: Finished[], terminal: Terminal) {
  const planned = plannedIn(plans);
  const keptItems = earlier.flatMap(({ items }) => items).filter(isSettled);
  const keptVerdicts = [...earlier.flatMap(({ ratings }) => ratings), ...furtherOutcomes(keptItems)];
  const done = {
    answers: keptItems.length,
    verdicts: keptVerdicts.filter(({ failure }) => !failure).length,
    checklists: 0,
  };
  const lists = planned.checklistCalls / MOST_CHECKLIST_CALLS;
  return withProgress(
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
}
