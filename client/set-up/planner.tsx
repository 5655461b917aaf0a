import { Group, NativeSelect, Stack } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { planStudy } from '../../server/report/agreement/planner.ts';
import { Notice } from '../shell/status.tsx';
import { count, figure } from '../text/format.ts';

const WISHES = {
  halfWidth: {
    label: 'Know the ICC to within',
    values: [0.05, 0.1, 0.15, 0.2],
    shown: (value: number) => `± ${figure(value)}`,
  },
  expectedIcc: { label: 'ICC that you expect', values: [0.3, 0.4, 0.5, 0.6, 0.7, 0.8], shown: figure },
  minutesPerItem: { label: 'Minutes to rate an output', values: [1, 2, 3, 5, 10], shown: String },
};

export default function Planner({
  ratersPerItem,
  itemsPerPatient,
}: {
  ratersPerItem: number;
  itemsPerPatient: number;
}) {
  const [wishes, change] = useSetState({ halfWidth: 0.1, expectedIcc: 0.5, minutesPerItem: 2 });
  const raters = Math.max(2, ratersPerItem);
  const each = Math.max(1, itemsPerPatient);
  const { items, patients, ratings, hours } = planStudy({
    ...wishes,
    ratersPerItem: raters,
    itemsPerPatient: each,
  });
  return (
    <Stack gap="xs">
      <Group gap="xs" align="end">
        {(Object.keys(WISHES) as (keyof typeof WISHES)[]).map((key) => (
          <NativeSelect
            key={key}
            label={WISHES[key].label}
            data={WISHES[key].values.map((value) => ({
              value: String(value),
              label: WISHES[key].shown(value),
            }))}
            value={wishes[key]}
            onChange={(event) => change({ [key]: Number(event.target.value) })}
          />
        ))}
      </Group>
      <Notice>
        <output>
          Plan for <strong>{count(patients, 'patient')}</strong>, which at {each} each is{' '}
          {count(items, 'output')}. With {raters} raters an output, that is {count(ratings, 'rating')}, or
          about <strong>{count(Math.ceil(hours), 'clinician hour')}</strong> in all.
          {each > 4 && ' Fewer cases from each of more patients would take less.'}
        </output>
      </Notice>
    </Stack>
  );
}
