import { Button } from '@mantine/core';
import type { Agreement } from '../../server/report/agreement/agreement.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { figure } from '../text/format.ts';
import { ICC_MARKS, iccRow } from './agreement-forests.tsx';
import { Forest } from './forest.tsx';
import { BriefEstimate } from './interval.tsx';

interface ByModelProps {
  agreement: Agreement;
  titles: Record<string, string>;
  onOpen?: (item: string) => void;
}

/** The part of the analysis that names models or single outputs. */
export function ByModel({
  agreement: { disagreements, acrossModels, byModel, modelMeans },
  titles,
  onOpen,
}: ByModelProps) {
  return (
    <>
      {disagreements.length > 0 && (
        <Card
          title="Largest disagreements"
          hint="Where the jury’s mean and the clinicians’ mean are furthest apart."
        >
          <DataTable<Agreement['disagreements'][number]>
            label="Largest disagreements"
            rows={disagreements}
            pageSize={5}
            columns={{
              Output: ({ item, scenario, model }) =>
                [scenario && (titles[scenario] ?? scenario), model, !onOpen && item]
                  .filter(Boolean)
                  .join(', '),
              Jury: ({ jury }) => figure(jury),
              Clinicians: ({ clinicians }) => figure(clinicians),
              ...(onOpen && {
                Item: ({ item }) => (
                  <Button variant="default" size="xs" onClick={() => onOpen(item)}>
                    Read
                  </Button>
                ),
              }),
            }}
          />
        </Card>
      )}
      {acrossModels && (
        <Card
          title="Agreement within each model"
          hint="Telling a good model from a poor one is easy, and lifts the pooled ICC. Telling one model’s good answers from its poor ones is the harder test."
        >
          <Forest
            label="Agreement within each model"
            rows={[
              iccRow('Pooled', acrossModels.pooled),
              iccRow('Within models', acrossModels.within),
              ...byModel.map((row) => iccRow(row.name, row)),
            ]}
            range={[0, 1]}
            marks={ICC_MARKS}
          />
        </Card>
      )}
      {modelMeans.some(({ rated }) => rated > 0) && (
        <Card
          title="What clinicians make of each model"
          hint="The last column uses the jury’s scores of unrated outputs to narrow the clinicians’ mean, without taking on the jury’s bias (PPI++)."
        >
          <DataTable
            label="Mean score by model"
            rows={modelMeans}
            columns={{
              Model: ({ model }) => model,
              Rated: ({ rated, items }) => `${rated} of ${items}`,
              Clinicians: ({ clinicians }) => <BriefEstimate {...clinicians} />,
              Jury: ({ jury }) => <BriefEstimate {...jury} />,
              'Clinicians, helped by the jury': ({ ppi }) => <BriefEstimate {...ppi} />,
            }}
          />
        </Card>
      )}
    </>
  );
}
