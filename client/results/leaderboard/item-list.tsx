import { Modal, Stack, Text } from '@mantine/core';
import { isAsked } from '../../../server/report/asked.ts';
import { hasScore, type BoardItem } from '../../../server/report/leaderboard/input.ts';
import { dollars } from '../../../server/report/cost-words.ts';
import { latency, percent } from '../../../server/report/plain-words.ts';
import type { Outcomes } from '../../../server/report/results/scoresheet.ts';
import { DataTable } from '../../shell/data-table.tsx';
import { count, figure } from '../../text/format.ts';

/** A model's items on some scenarios. */
export interface Selection {
  model: string;
  name: string;
  scenarios: string[];
  summary?: string;
}

interface ItemListProps {
  scoresheet: Outcomes;
  selection?: Selection;
  onClose: () => void;
  onOpen?: (item: string) => void;
  isItemOpen: boolean;
}

const STATUS = { failed: 'call failed', truncated: 'cut off', refused: 'refused' };

function scoreText({ score, forecast, status }: BoardItem): string {
  if (status === 'not-applicable') return 'not applicable';
  const outcome =
    forecast && `forecast ${percent(forecast.probability)}; ${forecast.came ? 'happened' : 'did not happen'}`;
  return `${outcome ?? (score === undefined ? 'missing' : figure(score))}${status ? ` (${STATUS[status]})` : ''}`;
}

function Items({ scoresheet, selection, onOpen }: ItemListProps & { selection: Selection }) {
  const scenarioOf = new Map(
    scoresheet.ranked.filter(({ id }) => selection.scenarios.includes(id)).map((each) => [each.id, each]),
  );
  function merit(item: BoardItem): number {
    if (!isAsked(item)) return Number.MAX_VALUE;
    if (!hasScore(item)) return -Number.MAX_VALUE;
    if (item.forecast) return 1 - Math.abs(item.forecast.probability - Number(item.forecast.came));
    const { scale, isLowerBetter } = scenarioOf.get(item.scenario)!;
    return (isLowerBetter ? scale.max - item.score! : item.score! - scale.min) / (scale.max - scale.min);
  }
  const rows = scoresheet.items
    .filter(({ model, scenario }) => model === selection.model && scenarioOf.has(scenario))
    .sort((a, b) => merit(a) - merit(b));
  return (
    <Stack gap="xs">
      {selection.summary && <Text size="sm">{selection.summary}</Text>}
      <Text size="sm" c="dimmed">
        {count(rows.length, 'case')}, missing and worst first.{' '}
        {!onOpen && 'Only scores are held here, and no outputs.'}
      </Text>
      <DataTable
        label="Cases"
        rows={rows}
        columns={{
          Case: (item) =>
            onOpen ? (
              <button className="drill" onClick={() => onOpen(item.id)}>
                Open {item.case}
              </button>
            ) : (
              item.case
            ),
          ...(scenarioOf.size > 1 && {
            Scenario: ({ scenario }: BoardItem) => scenarioOf.get(scenario)!.title,
          }),
          Score: scoreText,
          Latency: ({ latencyMs }) => (latencyMs === undefined ? 'unknown' : latency(latencyMs)),
          Cost: ({ cost }) => dollars(cost ?? null),
        }}
      />
    </Stack>
  );
}

/** It stays under an opened item, and leaves the keyboard to it. */
export function ItemList(props: ItemListProps) {
  const { selection, onClose, isItemOpen } = props;
  return (
    <Modal
      opened={selection !== undefined}
      onClose={onClose}
      closeOnEscape={!isItemOpen}
      size="52rem"
      zIndex={150}
      transitionProps={{ duration: 0 }}
      title={selection && <strong>{`${selection.model}: ${selection.name}`}</strong>}
    >
      {selection && <Items {...props} selection={selection} />}
    </Modal>
  );
}
