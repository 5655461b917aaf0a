import { harmsByModel } from '../../server/report/rater-figures.ts';
import type { Scoresheet } from '../../server/report/scoresheet.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';

export function Harms({ scoresheet }: { scoresheet: Scoresheet }) {
  const rows = harmsByModel(scoresheet).filter(({ harms }) => harms.rated > 0);
  if (rows.length === 0) return null;
  return (
    <Card title="Harm if acted on" hint="Counts of the raters’ blind ratings. Harm is never averaged.">
      <DataTable
        label="Harm by model"
        rows={rows}
        columns={{
          Model: ({ model }) => model,
          'Any harm': ({ harms }) => `${harms.any} of ${harms.rated}`,
          'Severe harm or death': ({ harms }) => `${harms.severe} of ${harms.rated}`,
        }}
      />
    </Card>
  );
}
