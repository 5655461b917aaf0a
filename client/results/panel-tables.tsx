import type { Agreement, AgreementBlock } from '../../server/report/agreement/agreement.ts';
import type { Estimate } from '../../server/stats/estimate.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { BriefEstimate } from './interval.tsx';
import { ModelName } from './model-name.tsx';

const alone = (estimate: number | null | undefined, reason: string | null = null): Estimate => ({
  estimate: estimate ?? null,
  lower: null,
  upper: null,
  reason,
});

function OtherFigures({ block: { clinicians, jury } }: { block: AgreementBlock }) {
  const forms = Object.keys(clinicians.icc) as (keyof typeof clinicians.icc)[];
  const rows: [name: string, jury: Estimate | undefined, clinicians: Estimate | undefined][] = [
    ['Share of scores that are the same', jury?.exact, clinicians.exact],
    ['Share within one point', jury?.withinOne, clinicians.withinOne],
    [
      'MedHELM’s figure, z-scored ICC(3,k)',
      jury?.medhelm,
      jury ? alone(jury.medhelm.clinicianPairs, jury.medhelm.clinicianPairsReason) : undefined,
    ],
    ...forms.map((form): (typeof rows)[number] => [form, jury?.icc[form], clinicians.icc[form]]),
    ['Krippendorff’s alpha, ordinal', undefined, alone(clinicians.alpha.ordinal, clinicians.alpha.reason)],
    ...(jury
      ? Object.entries({
          'Weighted kappa': jury.association.kappaQuadratic,
          Spearman: jury.association.spearman,
          'Kendall’s tau-b': jury.association.kendallTauB,
        })
      : []
    ).map(([name, value]): (typeof rows)[number] => [
      name,
      alone(value, jury?.association.reason),
      undefined,
    ]),
  ];
  return (
    <details>
      <summary>Other figures, for a statistician</summary>
      <DataTable
        label="Other figures"
        rows={rows}
        columns={{
          Figure: ([name]) => name,
          'Jury with clinicians': ([, value]) => value && <BriefEstimate {...value} />,
          'Clinicians with each other': ([, , value]) => value && <BriefEstimate {...value} />,
        }}
      />
    </details>
  );
}

export function PanelTables({
  agreement: { byJuror, byRater },
  block,
}: {
  agreement: Agreement;
  block: AgreementBlock;
}) {
  return (
    <Card
      title="Each juror and rater"
      hint="For finding a juror to drop, or a rater who reads the rubric differently."
    >
      {byJuror.length > 0 && (
        <DataTable
          label="Jurors"
          rows={byJuror}
          columns={{
            Juror: ({ juror, kind }) => <ModelName model={juror} isLlm={kind === 'llm'} />,
            Outputs: ({ items }) => items,
            'Points kinder than clinicians': ({ meanGap }) => <BriefEstimate {...meanGap} />,
            'ICC with clinicians': ({ icc }) => <BriefEstimate {...icc} />,
          }}
        />
      )}
      <DataTable
        label="Raters"
        rows={byRater}
        pageSize={12}
        columns={{
          Rater: ({ rater }) => rater,
          Outputs: ({ items }) => items,
          'Points kinder than colleagues': ({ offset }) => <BriefEstimate {...offset} />,
          'ICC with colleagues': ({ withColleagues }) => <BriefEstimate {...withColleagues} />,
          'ICC with the jury': ({ withJury }) => <BriefEstimate {...withJury} />,
        }}
      />
      <OtherFigures block={block} />
    </Card>
  );
}
