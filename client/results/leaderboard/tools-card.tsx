import { Stack, Text, Title } from '@mantine/core';
import type { Leaderboard } from '../../../server/report/leaderboard/leaderboard.ts';
import {
  PAIRED_COLUMNS,
  pairedRows,
  TOOL_USAGE_COLUMNS,
  toolNotes,
  TOOLS_LEAD,
  TOOLS_TITLE,
  usageRows,
} from '../../../server/report/leaderboard/tool-words.ts';
import { DataTable } from '../../shell/data-table.tsx';
import { Card } from '../../shell/frame.tsx';

export const ToolsCard = ({ board: { tools } }: { board: Leaderboard }) =>
  tools.length > 0 && (
    <Card title={TOOLS_TITLE} hint={TOOLS_LEAD}>
      {tools.map((comparison) => (
        <Stack key={comparison.agent} gap="sm">
          <Title order={3} size="h5">
            {comparison.model}
          </Title>
          {comparison.overall && (
            <DataTable
              label={`Scores of ${comparison.model} with and without tools`}
              rows={pairedRows(comparison)}
              columns={{
                Scenario: ({ title, measure }) => (
                  <>
                    {title}
                    <Text size="xs" c="dimmed">
                      {measure}
                    </Text>
                  </>
                ),
                ...PAIRED_COLUMNS,
              }}
            />
          )}
          <DataTable
            label={`Cost and speed of ${comparison.model} with and without tools`}
            rows={usageRows(comparison)}
            columns={TOOL_USAGE_COLUMNS}
          />
          <Text size="sm">{toolNotes(comparison).join(' ')}</Text>
        </Stack>
      ))}
    </Card>
  );
