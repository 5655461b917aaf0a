import { Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import type { Agreement } from '../../server/report/agreement.ts';
import { describeAgreement } from '../../server/report/plain-words.ts';
import { undefinedBecause, type Estimate } from '../../server/stats/estimate.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { Notice } from '../shell/status.tsx';
import { capitalised, count } from '../text/format.ts';
import { EstimateText, IntervalBar } from './interval.tsx';

function Headline({ label, icc }: { label: string; icc: Estimate }) {
  return (
    <Paper component="section" aria-label={label} p="md" pr="xl">
      <Stack gap={6}>
        <Text size="sm" fw={550}>
          {label}
        </Text>
        <Text component="div" size="sm" className="headline">
          <EstimateText {...icc} />
        </Text>
        {icc.estimate !== null && (
          <div aria-hidden>
            <IntervalBar {...icc} min={0} max={1} />
            <div className="bands">
              {['0 poor', '0.5 moderate', '0.75 good', '0.9'].map((band) => (
                <span key={band}>{band}</span>
              ))}
            </div>
          </div>
        )}
      </Stack>
    </Paper>
  );
}

export function AgreementCard({ agreement }: { agreement: Agreement }) {
  const overall = agreement.composite ?? Object.values(agreement.criteria)[0];
  if (!overall) return <Card title="Agreement" hint="Nothing has been rated yet." />;
  const { clinicians, jury, caveats } = overall;
  const blocks = Object.entries(agreement.criteria);

  return (
    <Card
      title="Does the jury agree with your clinicians?"
      hint={`${count(clinicians.raters, 'rater')}, ${count(clinicians.items, 'output')}, ${count(clinicians.patients, 'patient')}.`}
    >
      <Text size="lg">{describeAgreement(overall)}</Text>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Headline
          label="Jury with clinicians (ICC)"
          icc={jury?.icc['ICC(2,1)'] ?? undefinedBecause('The jury has given no score.')}
        />
        <Headline label="Clinicians with each other (ICC)" icc={clinicians.icc['ICC(2,1)']} />
      </SimpleGrid>
      {jury?.verdict && (
        <Notice>
          <strong>Can the jury stand in? {capitalised(jury.verdict)}.</strong> {jury.verdictReason}
        </Notice>
      )}
      {caveats.length > 0 && (
        <Notice tone="caution">
          {caveats.map(({ label, text }) => (
            <div key={label}>
              <strong>{capitalised(label)}.</strong> {text}
            </div>
          ))}
        </Notice>
      )}
      <details>
        <summary>By criterion, and how to read these figures</summary>
        <DataTable
          label="Agreement by criterion"
          rows={[...blocks, ['all together', overall] as const]}
          columns={{
            Criterion: ([name]) => capitalised(name),
            'Jury with clinicians': ([, block]) =>
              block.jury && <EstimateText {...block.jury.icc['ICC(2,1)']} />,
            'Clinicians with each other': ([, block]) => (
              <EstimateText {...block.clinicians.icc['ICC(2,1)']} />
            ),
            'MedHELM’s figure': ([, block]) => block.jury && <EstimateText {...block.jury.medhelm} />,
          }}
        />
        <Text size="sm" c="dimmed" mt="xs">
          An ICC of 1 is perfect agreement and 0 is none; brackets hold its 95% interval. The first two
          columns are ICC(2,1), which counts a jury that is always a point too kind as disagreeing. MedHELM’s
          figure, ICC(3,k) on z-scores, does not; it is here for comparison with their paper.
        </Text>
      </details>
    </Card>
  );
}
