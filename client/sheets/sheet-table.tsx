import './sheet-table.css';
import { Button, Group, NativeSelect, Table, Text } from '@mantine/core';
import { USES, type Use } from '../../server/report/sheets/choices.ts';
import type { SheetPreview } from '../../server/report/sheets/preview.ts';
import { Scrollable } from '../shell/scrollable.tsx';
import { count } from '../text/format.ts';

const OPTIONS = Object.entries(USES).map(([value, label]) => ({ value, label }));
const UNDECIDED = { value: '', label: 'Choose…', disabled: true };

interface SheetTableProps {
  sheet: SheetPreview;
  onPick: (picks: [heading: string, use: Use][]) => void;
  skip?: { isSkipped: boolean; toggle: () => void };
}

export function SheetTable({
  sheet: { source, kind, columns, rows, rowCount },
  onPick,
  skip,
}: SheetTableProps) {
  /** The other score columns stay as they are shown, and the undecided ones follow. */
  function pick(heading: string, use: Use): void {
    const others = use.endsWith('-scores')
      ? columns.filter((other) => other.use?.endsWith('-scores') ?? true)
      : [];
    onPick([...others.map((other): [string, Use] => [other.heading, other.use ?? use]), [heading, use]]);
  }
  return (
    <div>
      <Group justify="space-between" gap="xs">
        <Text size="sm" miw={0} style={{ overflowWrap: 'anywhere' }}>
          <strong>{source}</strong>{' '}
          <Text span c="dimmed" inherit>
            {kind === 'skipped' ? 'is left out' : count(rowCount, 'row')}
          </Text>
        </Text>
        {skip && (kind !== 'skipped' || skip.isSkipped) && (
          <Button variant="subtle" size="compact-xs" onClick={skip.toggle}>
            {skip.isSkipped ? 'Use it' : 'Leave out'}
          </Button>
        )}
      </Group>
      {columns.length > 0 && !skip?.isSkipped && (
        <Scrollable label={`Columns of ${source}`}>
          <Table className="sheet-preview" fz="xs" verticalSpacing={3} horizontalSpacing={6}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th scope="col">Row</Table.Th>
                {columns.map(({ heading, use }, index) => (
                  <Table.Th key={index} scope="col">
                    <NativeSelect
                      size="xs"
                      label={heading}
                      data={use ? OPTIONS : [UNDECIDED, ...OPTIONS]}
                      value={use ?? ''}
                      error={!use}
                      onChange={({ target }) => pick(heading, target.value as Use)}
                    />
                  </Table.Th>
                ))}
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {rows.map(({ number, cells }) => (
                <Table.Tr key={number}>
                  <Table.Td data-ignored>{number}</Table.Td>
                  {columns.map(({ use }, index) => (
                    <Table.Td key={index} data-ignored={use === 'ignored' || undefined}>
                      {cells[index]?.slice(0, 80)}
                    </Table.Td>
                  ))}
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        </Scrollable>
      )}
    </div>
  );
}
