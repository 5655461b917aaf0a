import { upperFirst } from 'es-toolkit';
import type { Agreement, AgreementBlock, GroupFigures } from '../../server/report/agreement/agreement.ts';
import { Card } from '../shell/frame.tsx';
import { figure } from '../text/format.ts';
import { Forest, type ForestRow } from './forest.tsx';

export const ICC_MARKS = [
  { at: 0, label: '0' },
  { at: 0.5, label: '0.5' },
  { at: 0.75, label: '0.75' },
];

export const iccRow = (
  label: string,
  { jury, clinicians }: Pick<GroupFigures, 'jury' | 'clinicians'>,
): ForestRow => ({
  label,
  series: [
    { name: 'Jury', value: jury },
    { name: 'Clinicians', value: clinicians },
  ],
});

function blockRow([label, { clinicians, jury }]: [string, AgreementBlock]): ForestRow {
  const among = clinicians.icc['ICC(2,1)'];
  return jury
    ? iccRow(label, { jury: jury.icc['ICC(2,1)'], clinicians: among })
    : { label, series: [{ name: 'Clinicians', value: among }] };
}

function differenceRows([label, { jury }]: [string, AgreementBlock]): ForestRow[] {
  if (!jury?.likeForLike) return [];
  const { 'ICC(2,1)': scores, 'ICC(3,1)': ranking } = jury.likeForLike;
  const series = Object.entries({ 'Same scores': scores, 'Same ranking': ranking }).map(
    ([name, comparison]) => ({
      name,
      value: { ...comparison, estimate: comparison.difference },
    }),
  );
  return [{ label, series }];
}

export function AgreementForests({
  agreement,
  titles,
}: {
  agreement: Agreement;
  titles: Record<string, string>;
}) {
  const { composite, criteria, byScenario } = agreement;
  const blocks = Object.entries(criteria).map(([name, block]): [string, AgreementBlock] => [
    upperFirst(name.replaceAll('_', ' ')),
    block,
  ]);
  if (composite) blocks.unshift(['Overall', composite]);
  const scenarios =
    byScenario.length > 1 ? byScenario.map((row) => iccRow(titles[row.name] ?? row.name, row)) : [];
  const differences = blocks.flatMap(differenceRows);
  const margin = blocks[0]![1].jury?.margin ?? 0;
  return (
    <>
      {differences.length > 0 && (
        <Card
          title="The fair comparison"
          hint={`Each clinician in turn is set aside, and they and the jury are both compared with the others. This is the jury’s agreement minus that clinician’s. To be non-inferior, both overall intervals must lie to the right of the margin, ${figure(-margin)}.`}
        >
          <Forest
            label="Jury minus one clinician"
            rows={differences}
            range={[-0.3, 0.3]}
            marks={[
              { at: -margin, label: 'margin' },
              { at: 0, label: '0' },
            ]}
          />
        </Card>
      )}
      <Card
        title="Agreement by criterion and scenario"
        hint="ICC(2,1) with 95% intervals: the jury with the clinicians’ mean, and clinicians with each other. Meeting a mean is easier, so these two are not a contest."
      >
        <Forest
          label="Agreement by criterion and scenario"
          rows={[...blocks.map(blockRow), ...scenarios]}
          range={[0, 1]}
          marks={ICC_MARKS}
        />
      </Card>
    </>
  );
}
