import { Text, Title } from '@mantine/core';
import { groupBy } from '../../server/collections.ts';
import type { HealthCheck } from '../../server/report/leaderboard/health.ts';
import type { Scoresheet } from '../../server/report/results/scoresheet.ts';
import { classNote } from '../../server/report/results/summary-words.ts';
import type { SummaryRow } from '../../server/report/results/summary.ts';
import { metrics } from '../../server/scoring/metrics.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { count, figure } from '../text/format.ts';
import { BriefEstimate, IntervalBar } from './interval.tsx';
import { HealthFlags } from './leaderboard/health.tsx';
import { useLeaderboard } from './leaderboard/use-leaderboard.ts';
import { ModelName } from './model-name.tsx';

function scored({
  n,
  missing,
  notApplicable,
  refused,
  truncated,
  unparsed,
  missingVerdicts,
}: SummaryRow): string {
  const flags = {
    missing,
    'not applicable': notApplicable,
    refused,
    'cut off': truncated,
    unreadable: unparsed,
    'verdicts missing': missingVerdicts,
  };
  const raised = Object.entries(flags).flatMap(([flag, items]) => (items > 0 ? `${items} ${flag}` : []));
  return raised.length > 0 ? `${n} (${raised.join(', ')})` : String(n);
}

function Score(row: SummaryRow) {
  const { shared } = row;
  if (row.n === 0 && row.notApplicable > 0) return 'not applicable';
  return (
    <>
      <BriefEstimate {...row} estimate={row.mean} />
      {shared.n < row.n && (
        <Text size="xs" c="var(--caution)">
          {shared.mean === null
            ? 'No case is shared by all models.'
            : `Compare by ${figure(shared.mean)}, on the ${count(shared.n, 'case')} that all models have.`}
        </Text>
      )}
      <Text size="xs" c="dimmed">
        {classNote(row)}
      </Text>
    </>
  );
}

interface MetricTableProps {
  title?: string;
  health?: HealthCheck[];
  rows: SummaryRow[];
  notLlms: string[];
}

function MetricTable({ title, health, rows, notLlms }: MetricTableProps) {
  const { metric, scale, scenario } = rows[0]!;
  const { label, isLowerBetter } = metrics[metric];
  const merit = ({ shared: { mean } }: SummaryRow): number =>
    mean === null ? -Infinity : isLowerBetter ? -mean : mean;
  return (
    <div className="model-scores">
      <Title order={3} ml="xs">
        {title}{' '}
        <Text span size="sm" c="dimmed" fw={400}>
          {label}, {scale.min} to {scale.max}; {isLowerBetter ? 'lower' : 'higher'} is better
        </Text>
      </Title>
      <HealthFlags health={health} />
      <DataTable
        label={`${label} on ${scenario}`}
        rows={rows.toSorted((a, b) => merit(b) - merit(a))}
        columns={{
          Model: ({ model }) => <ModelName model={model} isLlm={!notLlms.includes(model)} />,
          Score: (row) => <Score {...row} />,
          'On the scale': (row) => <IntervalBar {...row} {...scale} estimate={row.mean} />,
          'Cases scored': scored,
        }}
      />
    </div>
  );
}

export function ModelScores(scoresheet: Scoresheet) {
  const { summary, scenarios, notLlms } = scoresheet;
  const { value: board } = useLeaderboard(scoresheet);
  if (summary.length === 0) return null;
  const isFew = summary.some(({ label }) => label);
  return (
    <Card
      title="Scores by model"
      hint={`With 95% intervals.${isFew ? ' With under five patients, they speak for these charts only.' : ''}`}
    >
      {Array.from(
        groupBy(summary, ({ scenario }) => scenario),
        ([scenario, rows]) => {
          const [main, ...others] = groupBy(rows, ({ metric }) => metric).values();
          return (
            <div key={scenario}>
              <MetricTable
                title={scenarios[scenario] ?? scenario}
                health={board?.scenarios.find(({ id }) => id === scenario)?.health}
                rows={main!}
                notLlms={notLlms}
              />
              {others.length > 0 && (
                <details style={{ marginLeft: '0.625rem' }}>
                  <summary>Also: {others.map((own) => metrics[own[0]!.metric].label).join(', ')}</summary>
                  {others.map((own) => (
                    <MetricTable key={own[0]!.metric} rows={own} notLlms={notLlms} />
                  ))}
                </details>
              )}
            </div>
          );
        },
      )}
    </Card>
  );
}
