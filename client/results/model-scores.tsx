import { Badge, Text, Title } from '@mantine/core';
import { groupBy } from '../../server/collections.ts';
import type { Scoresheet } from '../../server/report/scoresheet.ts';
import type { SummaryRow } from '../../server/report/summary.ts';
import { metrics } from '../../server/scoring/metrics.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { count, figure } from '../text/format.ts';
import { EstimateText, IntervalBar } from './interval.tsx';

function scored({ n, missing, refused, truncated, unparsed, missingVerdicts }: SummaryRow): string {
  const flags = {
    missing,
    refused,
    'cut off': truncated,
    unreadable: unparsed,
    'verdicts missing': missingVerdicts,
  };
  const raised = Object.entries(flags).filter(([, items]) => items > 0);
  return raised.length > 0
    ? `${n} (${raised.map(([flag, items]) => `${items} ${flag}`).join(', ')})`
    : String(n);
}

export function ModelScores({ summary, scenarios, notLlms }: Scoresheet) {
  if (summary.length === 0) return null;
  const isFew = summary.some(({ label }) => label);
  return (
    <Card
      title="Scores by model"
      hint={`Means with 95% intervals. Higher is better.${isFew ? ' With under five patients, they speak for these charts only.' : ''}`}
    >
      {Array.from(
        groupBy(summary, ({ scenario, metric }) => `${scenario} ${metric}`),
        ([key, rows]) => {
          const { scenario, metric, scale } = rows[0]!;
          const title = scenarios[scenario] ?? scenario;
          return (
            <div key={key} className="model-scores">
              <Title order={3} ml="xs">
                {title}{' '}
                <Text span size="sm" c="dimmed" fw={400}>
                  {metrics[metric].label}, {scale.min} to {scale.max}
                </Text>
              </Title>
              <DataTable
                label={title}
                rows={rows.toSorted((a, b) => (b.shared.mean ?? -Infinity) - (a.shared.mean ?? -Infinity))}
                columns={{
                  Model: ({ model }) => (
                    <>
                      {model} {notLlms.includes(model) && <Badge>not an LLM</Badge>}
                    </>
                  ),
                  Mean: (row) => (
                    <>
                      <EstimateText {...row} estimate={row.mean} />
                      {row.shared.n < row.n && (
                        <Text size="xs" c="var(--caution)">
                          {row.shared.mean === null
                            ? 'No case is shared by all models.'
                            : `Compare by ${figure(row.shared.mean)}, on the ${count(row.shared.n, 'case')} that all models have.`}
                        </Text>
                      )}
                    </>
                  ),
                  'On the scale': (row) => <IntervalBar {...row} {...scale} estimate={row.mean} />,
                  'Cases scored': scored,
                }}
              />
            </div>
          );
        },
      )}
    </Card>
  );
}
