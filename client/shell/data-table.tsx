import { Button, Table } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Scrollable } from './scrollable.tsx';

interface DataTableProps<Row> {
  label: string;
  rows: Row[];
  pageSize?: number;
  /** Heading and cell, from left to right. */
  columns: Record<string, (row: Row) => ReactNode>;
}

export function DataTable<Row>({ label, rows, columns, pageSize = 50 }: DataTableProps<Row>) {
  const cells = Object.values(columns);
  const [shown, setShown] = useState(pageSize);
  return (
    <Scrollable label={label}>
      <Table
        aria-label={label}
        data={{
          head: Object.keys(columns),
          body: rows.slice(0, shown).map((row) => cells.map((cell) => cell(row))),
        }}
      />
      {rows.length > shown && (
        <Button variant="subtle" size="xs" onClick={() => setShown(2 * shown)}>
          Show more of the {rows.length}
        </Button>
      )}
    </Scrollable>
  );
}
