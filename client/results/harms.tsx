import { harmsByModel } from '../../server/report/agreement/rater-figures.ts';
import type { Scoresheet } from '../../server/report/results/scoresheet.ts';
import { HARM_WEIGHTS } from '../../server/study/answer.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { figure } from '../text/format.ts';

const WEIGHTS = Object.entries(HARM_WEIGHTS)
  .map(([harm, weight]) => `${harm} ${weight}`)
  .join(', ');

export function Harms({ scoresheet }: { scoresheet: Scoresheet }) {
  const rows = harmsByModel(scoresheet).filter(({ harms }) => harms.rated > 0);
  if (rows.length === 0) return null;
  return (
    <Card
      title="Harm if acted on"
      hint={`The raters’ blind ratings. Harm-weighted error is the mean weight (${WEIGHTS}) over the top weight.`}
    >
      <DataTable
        label="Harm by model"
        rows={rows}
        columns={{
          Model: ({ model }) => model,
          'Any harm': ({ harms }) => `${harms.any} of ${harms.rated}`,
          'Severe harm or death': ({ harms, severe_error_rate }) =>
            `${harms.severe} of ${harms.rated} (${figure(severe_error_rate!)})`,
          'Harm-weighted error': ({ harm_weighted_error }) => figure(harm_weighted_error!),
        }}
      />
    </Card>
  );
}
