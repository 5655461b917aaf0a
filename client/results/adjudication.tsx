import { Button, Text } from '@mantine/core';
import { disputes } from '../../server/report/agreement/rater-figures.ts';
import type { Scoresheet } from '../../server/report/results/scoresheet.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';

export function Adjudication({
  scoresheet,
  onOpen,
}: {
  scoresheet: Scoresheet;
  onOpen?: (item: string) => void;
}) {
  const rows = disputes(scoresheet);
  const about = new Map(scoresheet.items.map((item) => [item.id, item]));
  const open = rows.filter(({ isResolved }) => !isResolved).length;
  return (
    <Card
      title="Adjudication"
      hint={`Every severe harm, and outputs on which raters differ by 2 or more. ${rows.length > 0 ? `${open} of ${rows.length} open.` : 'There are none.'}`}
    >
      {rows.length > 0 && (
        <DataTable
          label="Outputs to adjudicate"
          rows={rows}
          pageSize={8}
          columns={{
            Output: ({ item }) => [about.get(item)?.patient, about.get(item)?.model].join(', '),
            Why: ({ isSevere, criteria, ratings }) => (
              <>
                {isSevere && (
                  <Text size="sm" c="var(--danger)" fw={600}>
                    Severe harm
                  </Text>
                )}
                {criteria
                  .map((id) => `${id} ${ratings.flatMap(({ scores }) => scores[id] ?? []).join(', ')}`)
                  .join('; ')}
              </>
            ),
            State: ({ isResolved }) => (isResolved ? 'Resolved' : 'Unresolved'),
            Review: ({ item }) =>
              onOpen && (
                <Button variant="default" size="xs" onClick={() => onOpen(item)}>
                  Open
                </Button>
              ),
          }}
        />
      )}
    </Card>
  );
}
