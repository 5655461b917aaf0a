import { Table } from '@mantine/core';
import type { ReactNode } from 'react';
import { Scrollable } from './scrollable.tsx';

interface DataTableProps<Row> {
  label: string;
  rows: Row[];
  /** Heading and cell, from left to right. */
  columns: Record<string, (row: Row) => ReactNode>;
}

export function DataTable<Row>({ label, rows, columns }: DataTableProps<Row>) {
  const cells = Object.values(columns);
  return (
    <Scrollable label={label} style={{ overflowX: 'auto' }}>
      <Table
        aria-label={label}
        data={{ head: Object.keys(columns), body: rows.map((row) => cells.map((cell) => cell(row))) }}
      />
    </Scrollable>
  );
}
