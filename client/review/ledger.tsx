import { Text } from '@mantine/core';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { count } from '../text/format.ts';
import type { ReviewView } from './review.tsx';

export function Ledger({ review }: { review: ReviewView }) {
  return (
    <Card
      title="What was read from the EHR"
      hint="Of a kept resource, only listed fields stay. Names and identifiers are removed, and dates become days."
    >
      <DataTable
        label="Resources read, kept and dropped"
        rows={review.resources}
        columns={{
          Resource: ({ type }) => type,
          Read: ({ read }) => read.toLocaleString('en'),
          Kept: ({ kept }) => kept.toLocaleString('en'),
          Dropped: ({ dropped, unavailable }) => (
            <>
              {dropped.map((each) => `${each.count} ${each.reason}`).join('; ') || '0'}
              {unavailable.map((each) => (
                <Text key={each.reason} size="sm" c="var(--caution)">
                  Not available for {count(each.count, 'patient')}: {each.reason}
                </Text>
              ))}
            </>
          ),
        }}
      />
    </Card>
  );
}
