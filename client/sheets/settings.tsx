import { Checkbox, Group, NativeSelect, NumberInput, Stack } from '@mantine/core';
import { useState } from 'react';
import type { Choices } from '../../server/report/sheets/choices.ts';
import type { Preview } from '../../server/report/sheets/preview.ts';
import { figure } from '../text/format.ts';

const MARGINS = [0.05, 0.1, 0.15, 0.2];
/** Any more, and the rater column is surely the wrong one. */
const MOST_BOXES = 300;

interface SettingsProps {
  preview: Preview;
  choices: Choices;
  onChange: (change: Choices) => void;
  margin: number;
  onMargin: (margin: number) => void;
}

export function Settings({
  preview: { sheets, reading },
  choices,
  onChange,
  margin,
  onMargin,
}: SettingsProps) {
  const { raters = [], scenarios = [] } = reading ?? {};
  const [ends, setEnds] = useState<Record<'min' | 'max', number | string>>(
    choices.scale ?? { min: '', max: '' },
  );
  function setScale({ min, max }: typeof ends): void {
    setEnds({ min, max });
    const isScale = typeof min === 'number' && typeof max === 'number' && min < max;
    onChange({ scale: isScale ? { min, max } : undefined });
  }
  const picked = new Map(choices.roles);
  return (
    <Stack gap="sm">
      {raters.length > 0 && (
        <Checkbox.Group
          label="Jurors"
          description="Tick the models. Everyone else is a clinician."
          value={raters.flatMap(({ name, role }) => ((picked.get(name) ?? role) === 'jury' ? name : []))}
          onChange={(jurors) =>
            onChange({
              roles: raters.map(({ name }) => [name, jurors.includes(name) ? 'jury' : 'clinician']),
            })
          }
        >
          <Boxes names={raters.map(({ name }) => name).sort()} />
        </Checkbox.Group>
      )}
      {scenarios.length > 1 && (
        <Checkbox.Group
          label="Scenarios"
          value={choices.only ?? scenarios}
          onChange={(only) => onChange({ only: only.length % scenarios.length === 0 ? undefined : only })}
        >
          <Boxes names={scenarios} />
        </Checkbox.Group>
      )}
      <Group gap="sm" align="end">
        {(['min', 'max'] as const).map((end) => (
          <NumberInput
            key={end}
            label={end === 'min' ? 'Lowest score' : 'Highest score'}
            placeholder="Automatic"
            hideControls
            w="8rem"
            value={ends[end]}
            onChange={(value) => setScale({ ...ends, [end]: value })}
          />
        ))}
        <NativeSelect
          label="Margin for the verdict"
          data={[...new Set([...MARGINS, margin])].map((each) => ({
            value: String(each),
            label: figure(each),
          }))}
          value={String(margin)}
          onChange={({ target }) => onMargin(Number(target.value))}
        />
        {sheets.length > 1 && (
          <Checkbox
            mb={8}
            label="Each sheet is named after its criterion"
            checked={choices.sheetPerCriterion ?? false}
            onChange={({ target }) => onChange({ sheetPerCriterion: target.checked || undefined })}
          />
        )}
      </Group>
    </Stack>
  );
}

const Boxes = ({ names }: { names: string[] }) => (
  <Group gap="xs" mt={6} style={{ columnGap: '1.25rem' }}>
    {names.slice(0, MOST_BOXES).map((name) => (
      <Checkbox key={name} value={name} label={name} />
    ))}
  </Group>
);
