import { usageColumns } from '../../../server/report/leaderboard/words.ts';
import type { Leaderboard } from '../../../server/report/leaderboard/leaderboard.ts';
import { DataTable } from '../../shell/data-table.tsx';
import { Card } from '../../shell/frame.tsx';
import { IntervalBar } from '../interval.tsx';
import { ModelName } from '../model-name.tsx';

export function SpeedCard({ board }: { board: Leaderboard }) {
  const rows = board.models.flatMap(({ model, isLlm, usage }) => (usage ? { model, isLlm, usage } : []));
  type Row = (typeof rows)[number];
  const slowest = Math.max(1, ...rows.map(({ usage }) => usage.latencyMs?.p95 ?? 0));
  const columns = (...headings: string[]) =>
    Object.fromEntries(
      headings.map((heading) => [heading, ({ usage }: Row) => usageColumns[heading]!(usage)]),
    );
  return (
    <Card
      title="Speed and use"
      hint="Half of a model’s answers came within its p50, and 19 in 20 within its p95."
    >
      <div className="speed">
        <DataTable
          label="Latency, tokens and cost of each model"
          rows={rows}
          columns={{
            Model: ({ model, isLlm }) => <ModelName model={model} isLlm={isLlm} />,
            ...columns('Latency p50', 'Latency p95'),
            'p50 to p95': ({ usage: { latencyMs } }) =>
              latencyMs && (
                <IntervalBar
                  estimate={latencyMs.p50}
                  lower={latencyMs.p50}
                  upper={latencyMs.p95}
                  reason={null}
                  min={0}
                  max={slowest}
                />
              ),
            ...columns('Tokens in', 'Tokens out', 'Cost', 'Jury cost'),
          }}
        />
      </div>
    </Card>
  );
}
