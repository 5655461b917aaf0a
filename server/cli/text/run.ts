import { groupBy, sum } from '../../collections.ts';
import type { Spending } from '../../models/spending.ts';
import type { AuditReport } from '../../report/audit/audit-report.ts';
import type { JurorAudit } from '../../report/audit/juror-figures.ts';
import { CONTROL_COLUMNS, jurorFindings, PLANT_COLUMNS, positionText } from '../../report/audit/words.ts';
import {
  dollars,
  ESTIMATE_COLUMNS,
  estimateRows,
  SPENDING_COLUMNS,
  spendingNote,
  unpricedNote,
} from '../../report/cost-words.ts';
import type { Leaderboard } from '../../report/leaderboard/leaderboard.ts';
import type { RunResults } from '../../report/results/run-results.ts';
import { classNote } from '../../report/results/summary-words.ts';
import type { SummaryRow } from '../../report/results/summary.ts';
import { SUBGROUP_NOTE, subgroupColumns } from '../../report/subgroup-words.ts';
import { metrics } from '../../scoring/metrics.ts';
import type { CostEstimate } from '../../study/cost/estimate.ts';
import { printable, table, tableOf } from '../terminal.ts';
import { healthText, leaderboardText, toolsText } from './leaderboard.ts';
import { probeText } from './probes.ts';

function notesOn(row: SummaryRow): string {
  const counts = {
    'not applicable': row.notApplicable,
    failed: row.failed,
    refused: row.refused,
    truncated: row.truncated,
    unparsed: row.unparsed,
    'missing verdicts': row.missingVerdicts,
  };
  return [
    ...Object.entries(counts).flatMap(([what, count]) => (count > 0 ? `${what} ${count}` : [])),
    row.shared.n < row.n && row.shared.mean !== null
      ? `${row.shared.mean.toFixed(2)} on the ${row.shared.n} that all models have`
      : null,
    classNote(row),
    row.reason ?? row.label,
  ]
    .filter(Boolean)
    .join('; ');
}

const blankIn = ({ n, notApplicable }: SummaryRow): string =>
  n === 0 && notApplicable > 0 ? 'not applicable' : 'undefined';

function summaryText(results: RunResults): string {
  const { models, jurors, summary } = results;
  const rows = summary.map((row) => [
    row.scenario,
    row.model,
    `${row.metric} (${row.scale.min}-${row.scale.max}${metrics[row.metric].isLowerBetter ? ', lower is better' : ''})`,
    String(row.n),
    String(row.missing),
    row.mean?.toFixed(2) ?? blankIn(row),
    row.lower === null ? blankIn(row) : `${row.lower.toFixed(2)} to ${row.upper?.toFixed(2)}`,
    notesOn(row),
  ]);
  const builtIns = [...models, ...jurors].some(({ isLlm }) => !isLlm);
  const footer = [
    jurors.length > 0 ? `Jury: ${jurors.map(({ id }) => id).join(', ')}\n` : '',
    builtIns ? 'baseline/* is a built-in rule, not an LLM. Name real ones with --model and --juror.\n' : '',
  ].join('');
  const header = ['Scenario', 'Model', 'Metric', 'n', 'Missing', 'Mean', '95% interval', 'Notes'];
  return [table(header, rows), footer].filter(Boolean).join('\n');
}

/** Each distinct fault once, with its count. Empty where every call gave what it was made for. */
export function failuresText(
  { items, ratings, stopped }: Pick<RunResults, 'items' | 'ratings' | 'stopped'>,
  audit?: AuditReport | null,
): string {
  const faults = [
    ...items.flatMap(({ model, failure }) => (failure ? `answers missing from ${model}: ${failure}` : [])),
    ...ratings.flatMap(({ rater, failure }) => (failure ? `verdicts missing from ${rater}: ${failure}` : [])),
  ].filter((fault) => !stopped || !fault.endsWith(stopped));
  return [
    ...Array.from(
      groupBy(faults, (fault) => fault),
      ([fault, all]) =>
        `${all.length} ${all.length === 1 ? fault.replace('s missing', ' missing') : fault}\n`,
    ),
    stopped ? `Stopped early; the results hold what was finished. ${stopped}\n` : '',
    audit === null ? 'The jury was not audited.\n' : '',
    ...(audit?.faults ?? []).map(({ cause, calls }) => `${calls} missing in the audit from ${cause}\n`),
    audit?.stopped ? `The audit stopped early. ${audit.stopped}\n` : '',
  ].join('');
}

function jurorText(juror: JurorAudit): string {
  const findings = jurorFindings(juror).map(({ text }) => text);
  return [
    printable(`\n${juror.id}${juror.isLlm ? '' : ' (not an LLM)'}\n${findings.join(' ')}\n`),
    tableOf(
      PLANT_COLUMNS,
      juror.plants.filter(({ cases }) => cases > 0),
    ),
    tableOf(
      CONTROL_COLUMNS,
      juror.controls.filter(({ cases }) => cases > 0),
    ),
    `${positionText(juror)}\n`,
  ].join('\n');
}

const auditText = ({ cases, patients, jurors, notes }: AuditReport): string =>
  [
    `Jury audit. Cases: ${cases}. Patients: ${patients}. Brackets hold 95% intervals.\n`,
    ...jurors.map(jurorText),
    printable(notes.map((note) => `\n${note}`).join('')),
    '\n',
  ].join('');

/** Empty where no LLM is to be called. */
export function estimateText(estimate: CostEstimate, { budget, counted, lines }: Spending): string {
  if (estimate.models.length === 0) return '';
  const isTight = budget !== null && counted + estimate.total.likely! > budget;
  const notes = [
    unpricedNote(estimate),
    lines.length > 0 &&
      `Calls left: ${sum(estimate.models.map(({ calls }) => calls))}. The estimate is for those.`,
    counted > 0 && `The ${dollars(counted)} used before counts towards any budget.`,
    isTight && `The budget of ${dollars(budget)} will likely end the run early.`,
  ].flatMap((note) => (note ? `${note}\n` : []));
  return `\n${tableOf(ESTIMATE_COLUMNS, estimateRows(estimate))}${printable(notes.join(''))}\n`;
}

const spendingText = (spending: Spending): string =>
  spending.lines.length > 0 ? `${tableOf(SPENDING_COLUMNS, spending.lines)}${spendingNote(spending)}\n` : '';

function subgroupText({ subgroups, models }: RunResults): string {
  if (subgroups.every(({ group }) => group === null)) return '';
  const notLlms = models.flatMap(({ id, isLlm }) => (isLlm ? [] : id));
  return `\nSubgroups\n${tableOf(subgroupColumns(notLlms), subgroups)}${SUBGROUP_NOTE}\n`;
}

export const runText = (
  results: RunResults & { audit?: AuditReport | null; spending: Spending },
  board: Leaderboard,
): string =>
  [
    summaryText(results),
    results.models.length > 1 ? leaderboardText(board, { isBrief: true }) : healthText(board),
    toolsText(board),
    probeText(results.probes),
    subgroupText(results),
    results.audit && auditText(results.audit),
    spendingText(results.spending),
  ]
    .filter(Boolean)
    .join('\n');
