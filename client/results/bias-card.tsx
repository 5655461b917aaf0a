import { Text } from '@mantine/core';
import { useMemo } from 'react';
import { juryBias, type JurorBias } from '../../server/report/audit/jury-bias.ts';
import type { Writer } from '../../server/report/audit/model-family.ts';
import type { RatingRow } from '../../server/report/ratings/rating-row.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { Notice } from '../shell/status.tsx';
import { figure } from '../text/format.ts';
import { EstimateText } from './interval.tsx';
import { ModelName } from './model-name.tsx';

type Row = Pick<JurorBias, 'id' | 'verbosity'> & Partial<JurorBias>;

const TITLE = 'Does the jury play favourites?';
const HINT =
  'Whether a juror gives extra points to long answers, or to answers from models of its own family. Zero means no favour.';

const points = (estimate: number | null): string => `${figure(Math.abs(estimate!))} points`;

function leanings({ id, verbosity, selfPreference, family }: Row): string[] {
  const found = [];
  if (verbosity.leaning) {
    const which = verbosity.leaning === 'for' ? 'longer' : 'shorter';
    found.push(
      `${id} favours ${which} answers more than the clinicians do, by ${points(verbosity.estimate)} when one is twice the length of another.`,
    );
  }
  if (selfPreference?.leaning) {
    const { leaning, againstClinicians, againstJurors, peersHaveStake } = selfPreference;
    const { estimate } = againstJurors.lower === null ? againstClinicians : againstJurors;
    const doubt = peersHaveStake && againstClinicians.lower === null;
    found.push(
      `${id} ${leaning === 'for' ? 'favours' : 'is harder on'} answers from its own model family (${family}), by ${points(estimate)}.${doubt ? ' Or the other jurors lean to theirs: only clinicians’ ratings can tell.' : ''}`,
    );
  }
  return found;
}

/** It tells how jurors scored each model family, so it belongs behind the lead's blindfold. */
export function BiasCard({ rows, models }: { rows: RatingRow[]; models?: Writer[] }) {
  const { jurors, verbosity, ruleBased, unit } = useMemo(() => juryBias(rows, models), [rows, models]);
  if (jurors.length === 0) return null;
  const table: Row[] = [...jurors, ...(verbosity ? [{ id: 'The jury as a whole', verbosity }] : [])];
  const found = table.flatMap(leanings);
  const figures = jurors.flatMap(({ verbosity: length, selfPreference: own }) => [
    length,
    own.againstClinicians,
    own.againstJurors,
  ]);
  const isMeasured = figures.some(({ lower }) => lower !== null);
  if (!isMeasured) {
    const { verbosity: length, selfPreference: own } = jurors[0]!;
    return (
      <Card title={TITLE} hint={HINT}>
        <Text size="sm">
          This cannot be measured yet. For length: {length.reason} For model family ({jurors[0]!.id}):{' '}
          {own.againstClinicians.reason}
        </Text>
      </Card>
    );
  }
  return (
    <Card title={TITLE} hint={HINT}>
      {found.map((text) => (
        <Notice key={text} tone="caution">
          {text}
        </Notice>
      ))}
      {found.length === 0 && (
        <Text size="sm">
          No favour stands out from chance. The intervals show how much could still be hidden.
        </Text>
      )}
      <DataTable
        label="Extra points given by each juror"
        rows={table}
        columns={{
          Juror: ({ id, family }) => <ModelName model={id} isLlm={!(ruleBased && family)} />,
          'Twice the length, against clinicians': (row) => <EstimateText {...row.verbosity} />,
          'Own family, against clinicians': ({ selfPreference: own }) =>
            own ? <EstimateText {...own.againstClinicians} /> : '–',
          'Own family, against other jurors': ({ selfPreference: own }) =>
            own ? <EstimateText {...own.againstJurors} /> : '–',
        }}
      />
      <Text size="sm" c="dimmed">
        Points on the rubric’s scale, with 95% intervals. Some figures miss zero by chance, so a favour is
        named only on stronger evidence.
        {unit === 'cases' && ' With under five patients, they speak for these cases only.'}
      </Text>
    </Card>
  );
}
