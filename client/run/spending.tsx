import { sum } from '../../server/collections.ts';
import type { SpendingLine } from '../../server/models/spending.ts';
import { SPENDING_COLUMNS, spendingNote, totalCost } from '../../server/report/cost-words.ts';
import type { StudyView } from '../api.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';

/** Which model writes the most would tell a lead who rates whose answer is whose. */
function withModelsPooled(lines: SpendingLine[]): SpendingLine[] {
  const own = lines.filter(({ role }) => role === 'benchmark');
  if (own.length < 2) return lines;
  const counts = ['calls', 'callsWithoutUsage', 'inputTokens', 'cachedTokens', 'outputTokens'] as const;
  const totals = Object.fromEntries(counts.map((key) => [key, sum(own.map((line) => line[key]))]));
  const pooled = { ...own[0]!, ...totals, model: `${own.length} models together`, cost: totalCost(own) };
  return [pooled, ...lines.filter(({ role }) => role !== 'benchmark')];
}

export function Spending({ study: { spending, isUnblinded } }: { study: StudyView }) {
  if (!spending?.lines.length) return null;
  const rows = isUnblinded ? spending.lines : withModelsPooled(spending.lines);
  return (
    <Card title="Spending" hint={spendingNote(spending)}>
      <DataTable label="Spending by model" rows={rows} columns={SPENDING_COLUMNS} />
    </Card>
  );
}
