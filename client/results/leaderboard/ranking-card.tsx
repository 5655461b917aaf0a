import { NativeSelect, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Lead, Standing } from '../../../server/report/leaderboard/ranking.ts';
import { leadWords } from '../../../server/report/leaderboard/words.ts';
import type { Group, Leaderboard } from '../../../server/report/leaderboard/leaderboard.ts';
import { Card } from '../../shell/frame.tsx';
import { Scrollable } from '../../shell/scrollable.tsx';
import { Notice } from '../../shell/status.tsx';
import { count, figure } from '../../text/format.ts';
import { BriefEstimate } from '../interval.tsx';
import { ModelName } from '../model-name.tsx';
import type { Selection } from './item-list.tsx';

interface Column {
  cell: (row: Standing) => ReactNode;
  key?: (row: Standing) => number | string | null;
  /** The order that a first press gives. */
  isAscending?: boolean;
}

function LeadCell({ lead }: { lead: Lead | null }) {
  if (!lead) return null;
  return (
    <details className="why">
      <summary>{lead.verdict === 'ahead' ? <strong>{leadWords(lead)}</strong> : leadWords(lead)}</summary>
      {lead.estimate !== null && `Its macro average minus that of ${lead.over} is ${figure(lead.estimate)}`}
      {lead.lower !== null && ` (${figure(lead.lower)} to ${figure(lead.upper!)})`}
      {lead.estimate !== null && '.'} {lead.reason}
    </details>
  );
}

/** What is undefined goes last either way. */
function sorted(rows: Standing[], { key }: Column, isAscending: boolean): Standing[] {
  return rows.toSorted((first, second) => {
    const [a, b] = [key!(first), key!(second)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return (isAscending ? 1 : -1) * (typeof a === 'string' ? a.localeCompare(String(b)) : a - Number(b));
  });
}

export function RankingCard({
  board,
  onSelect,
}: {
  board: Leaderboard;
  onSelect: (selection: Selection) => void;
}) {
  const [scope, setScope] = useState('');
  const [order, setOrder] = useState({ by: 'Rank', isAscending: true });
  const levels = { Category: board.categories, Subcategory: board.subcategories };
  const groups = new Map<string, Group>(
    Object.entries(levels).flatMap(([level, own]) =>
      own.map((group) => [`${level} ${group.name}`, group] as const),
    ),
  );
  const { name, scenarios, models } = groups.get(scope) ?? {
    name: 'All scenarios',
    scenarios: board.scenarios.map(({ id }) => id),
    models: board.models,
  };

  const columns: Record<string, Column> = {
    Rank: { cell: ({ rank }) => rank ?? '–', key: ({ rank }) => rank, isAscending: true },
    Model: {
      cell: ({ model }) => <ModelName {...board.models.find((each) => each.model === model)!} />,
      key: ({ model }) => model,
      isAscending: true,
    },
    'Win rate': {
      cell: ({ intervals }) => <BriefEstimate {...intervals.winRate} />,
      key: ({ winRate }) => winRate,
    },
    'Win SD': {
      cell: ({ winSd }) => (winSd === null ? 'undefined' : figure(winSd)),
      key: ({ winSd }) => winSd,
    },
    'Macro average': {
      cell: ({ intervals }) => <BriefEstimate {...intervals.macroAverage} />,
      key: ({ macroAverage }) => macroAverage,
    },
    'Against the next rank': { cell: ({ lead }) => <LeadCell lead={lead} /> },
    Cases: {
      cell: ({ model, scored, missing, notApplicable }) => (
        <>
          <button className="drill" onClick={() => onSelect({ model, name, scenarios })}>
            {scored} scored
          </button>
          {missing > 0 && <small>{missing} missing</small>}
          {notApplicable > 0 && <small>{notApplicable} not applicable</small>}
        </>
      ),
      key: ({ scored }) => scored,
    },
  };
  const sortBy = (by: string): void =>
    setOrder({ by, isAscending: by === order.by ? !order.isAscending : Boolean(columns[by]!.isAscending) });

  return (
    <Card
      title="Leaderboard"
      hint={`On ${count(scenarios.length, 'scenario')}, with 95% intervals${board.label ? ` that speak for ${board.label}` : ''}.`}
      aside={
        <NativeSelect
          aria-label="Rank on"
          w="20rem"
          value={scope}
          onChange={(event) => setScope(event.target.value)}
          data={[
            { value: '', label: 'All scenarios' },
            ...Object.entries(levels).map(([level, own]) => ({
              group: level,
              items: own.map((group) => ({ value: `${level} ${group.name}`, label: group.name })),
            })),
          ]}
        />
      }
    >
      {board.notes.map((note) => (
        <Notice key={note} tone="caution">
          {note}
        </Notice>
      ))}
      <Scrollable label="Ranking">
        <Table aria-label="Ranking" className="ranking">
          <Table.Thead>
            <Table.Tr>
              {Object.entries(columns).map(([heading, { key }]) => (
                <Table.Th
                  key={heading}
                  aria-sort={
                    heading === order.by ? (order.isAscending ? 'ascending' : 'descending') : undefined
                  }
                >
                  {key ? <button onClick={() => sortBy(heading)}>{heading}</button> : heading}
                </Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {sorted(models, columns[order.by]!, order.isAscending).map((row) => (
              <Table.Tr key={row.model}>
                {Object.entries(columns).map(([heading, { cell }]) => (
                  <Table.Td key={heading}>{cell(row)}</Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </Scrollable>
      <Text size="xs" c="dimmed">
        Win rate: the share of rivals that a model beats, averaged over scenarios. Win SD: how much that
        differs from rival to rival. Macro average: its mean score, with every scenario put on 0 (worst) to 1
        (best).
      </Text>
    </Card>
  );
}
