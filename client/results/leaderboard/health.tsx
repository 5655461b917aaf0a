import { Text } from '@mantine/core';
import { CHECK_NAMES, flagsOf, uncheckedNotes } from '../../../server/report/leaderboard/health-words.ts';
import type { HealthCheck } from '../../../server/report/leaderboard/health.ts';
import type { Leaderboard } from '../../../server/report/leaderboard/leaderboard.ts';
import { DataTable } from '../../shell/data-table.tsx';
import { Card } from '../../shell/frame.tsx';

export function HealthFlags({ health = [] }: { health?: HealthCheck[] }) {
  const flags = flagsOf(health);
  if (flags.length === 0) return null;
  return (
    <span className="health-flags">
      {flags.map(({ check, label, detail }) => (
        <span key={check} title={detail}>
          {label}
        </span>
      ))}
    </span>
  );
}

export function HealthCard({ board: { scenarios } }: { board: Leaderboard }) {
  return (
    <Card
      title="Scenario health"
      hint="A flag is a reason to doubt that a scenario’s scores measure the models. Open one for its six checks."
    >
      <div>
        {scenarios.map(({ id, title, health }) => (
          <details key={id} className="health">
            <summary>
              {title} <HealthFlags health={health} />
            </summary>
            <DataTable
              label={`Health of ${title}`}
              rows={health}
              columns={{
                Check: ({ check }) => CHECK_NAMES[check],
                Result: ({ status }) => <span data-status={status}>{status}</span>,
                Why: ({ detail }) => detail,
              }}
            />
          </details>
        ))}
      </div>
      <Text size="xs" c="dimmed">
        {uncheckedNotes(scenarios).join(' ')}
      </Text>
    </Card>
  );
}
