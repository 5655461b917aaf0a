import { Text } from '@mantine/core';
import type { RankAgreement } from '../../../server/report/validity/ranks.ts';
import { SlopeChart } from '../../../server/report/validity/slope.tsx';
import { rankColumns, rankFinding } from '../../../server/report/validity/words.ts';
import { DataTable } from '../../shell/data-table.tsx';
import { Scrollable } from '../../shell/scrollable.tsx';

export const Finding = ({ children }: { children: string }) => <Text fw={550}>{children}</Text>;

export const Notes = ({ notes }: { notes: string[] }) => (
  <Text size="xs" c="dimmed">
    {notes.join(' ')}
  </Text>
);

export function Ranks({ ranks }: { ranks: RankAgreement }) {
  const between = ranks.sides.map(({ name }) => name).join(' and ');
  return (
    <>
      <Finding>{rankFinding(ranks)}</Finding>
      {ranks.models.length > 1 && (
        <>
          <Scrollable label={`Slope chart of ${between}`}>
            <SlopeChart ranks={ranks} />
          </Scrollable>
          <DataTable label={`Ranks in ${between}`} rows={ranks.models} columns={rankColumns(ranks)} />
        </>
      )}
    </>
  );
}
