import { Badge, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { upperFirst } from 'es-toolkit';
import type { AgreementBlock, Verdict } from '../../server/report/agreement/agreement.ts';
import { describeAgreement } from '../../server/report/agreement/words.ts';
import { undefinedBecause, type Estimate } from '../../server/stats/estimate.ts';
import { Card } from '../shell/frame.tsx';
import { Notice } from '../shell/status.tsx';
import { count } from '../text/format.ts';
import { EstimateText, IntervalBar } from './interval.tsx';

const ANSWERS: Record<Verdict, { text: string; colour: string }> = {
  'non-inferior': { text: 'Yes. The jury is non-inferior.', colour: 'var(--accent)' },
  inferior: { text: 'No. The jury is inferior.', colour: 'var(--danger)' },
  'insufficient evidence': { text: 'Not known: insufficient evidence.', colour: 'var(--caution)' },
};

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

export function VerdictCard({ block }: { block: AgreementBlock }) {
  const { clinicians, jury, warning, caveats } = block;
  const basis = [
    count(clinicians.raters, 'rater'),
    count(clinicians.items, 'output'),
    clinicians.patients > 0 && count(clinicians.patients, 'patient'),
  ];
  return (
    <Card
      title="Can this jury stand in for your clinicians?"
      hint={`${basis.filter(Boolean).join(', ')}.`}
      aside={jury?.isProvisional && <Badge size="lg">Provisional: ratings are still to come</Badge>}
    >
      {jury?.verdict && (
        <div>
          <Text fz="1.375rem" fw={650} c={ANSWERS[jury.verdict].colour}>
            {ANSWERS[jury.verdict].text}
          </Text>
          <Text>{jury.verdictReason}</Text>
        </div>
      )}
      {warning && <Text c="var(--danger)">{warning}</Text>}
      <Text size={jury?.verdict ? 'sm' : 'lg'}>{describeAgreement(block)}</Text>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Headline
          label="Jury with clinicians (ICC)"
          icc={jury?.icc['ICC(2,1)'] ?? undefinedBecause('There is no jury score.')}
        />
        <Headline label="Clinicians with each other (ICC)" icc={clinicians.icc['ICC(2,1)']} />
      </SimpleGrid>
      <Text size="xs" c="dimmed">
        The ICC measures agreement: 1 is perfect, and 0 is no better than chance. Brackets hold its 95%
        interval.
      </Text>
      {caveats.length > 0 && (
        <Notice tone="caution">
          {caveats.map(({ label, text }) => (
            <div key={label}>
              <strong>{upperFirst(label)}.</strong> {text}
            </div>
          ))}
          {jury && !jury.verdict && <div>{jury.verdictReason}</div>}
        </Notice>
      )}
    </Card>
  );
}
