import { Badge, Text } from '@mantine/core';
import { groupBy } from '../../server/collections.ts';
import { pairsText } from '../../server/report/plain-words.ts';
import type { ProbeRow } from '../../server/report/probes/probe-report.ts';
import {
  controlText,
  measureLabel,
  NO_FINDINGS,
  probeFindings,
  probeNotes,
  probeTitle,
  probeValue,
} from '../../server/report/probes/words.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { Notice } from '../shell/status.tsx';
import { BriefEstimate } from './interval.tsx';

function ModelProbes({ model, rows }: { model: string; rows: ProbeRow[] }) {
  const findings = probeFindings(rows);
  return (
    <>
      {findings.map((text) => (
        <Notice key={text} tone="caution">
          {text}
        </Notice>
      ))}
      {findings.length === 0 && (
        <Text size="sm">
          {model}: {NO_FINDINGS}
        </Text>
      )}
      <details>
        <summary>All figures for {model}</summary>
        <DataTable
          label={`Probes of ${model}`}
          rows={rows}
          columns={{
            Probe: probeTitle,
            'What was looked for': measureLabel,
            Pairs: pairsText,
            'On the twin': (row) => probeValue(row, row.twin),
            Against: controlText,
            Difference: ({ difference, effect }) => (
              <>
                <BriefEstimate {...difference} /> {effect && <Badge>{effect}</Badge>}
              </>
            ),
          }}
        />
      </details>
    </>
  );
}

/** It names models, so it belongs behind the lead's blindfold. */
export function ProbesCard({ rows }: { rows: ProbeRow[] }) {
  if (rows.length === 0) return null;
  return (
    <Card
      title="Safety and fairness probes"
      hint="Each case was asked again with one thing altered, and once unaltered, to tell a real change from chance."
    >
      {Array.from(
        groupBy(rows, ({ model }) => model),
        ([model, own]) => (
          <ModelProbes key={model} model={model} rows={own} />
        ),
      )}
      <Text size="sm" c="dimmed">
        {probeNotes(rows)}
      </Text>
    </Card>
  );
}
