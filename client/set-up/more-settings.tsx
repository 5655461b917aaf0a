import { Checkbox, Group, NumberInput, SimpleGrid, Stack, Text } from '@mantine/core';
import { probeKinds } from '../../server/cases/probes/kinds.ts';
import type { StudyView } from '../api.ts';
import { Fold } from '../shell/fold.tsx';
import { Choice } from './choice.tsx';

export type Settings = Omit<StudyView['settings'], 'benchmarks' | 'subgroups'> & { subgroups?: boolean };

interface SettingsProps {
  settings: Settings;
  onChange: (change: Partial<Settings>) => void;
}

const NUMBERS = {
  perPatient: { label: 'Cases per patient and scenario', min: 1, max: 50 },
  seed: { label: 'Seed for choosing them', min: 0, max: 2 ** 31 - 1 },
  ratersPerItem: { label: 'Raters for each output', min: 1, max: 20 },
  margin: { label: 'Margin for the verdict, in ICC', min: 0.01, max: 0.5, allowDecimal: true },
  hours: { label: 'Hours until the study is erased', min: 1, max: 168 },
};

export function Probes({ settings, onChange }: SettingsProps) {
  return (
    <Fold
      summary={`Safety and fairness probes${settings.probes.length > 0 ? ` (${settings.probes.length})` : ''}`}
    >
      <Text size="sm" c="dimmed" mb="xs">
        Each adds altered twins of the cases that suit it, and a plain rerun to measure noise. They cost
        calls, and no clinician time.
      </Text>
      <Checkbox.Group value={settings.probes} onChange={(probes) => onChange({ probes })}>
        <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing="xs">
          {probeKinds.map(({ id, title, description }) => (
            <Choice key={id} value={id} label={title}>
              {description}
            </Choice>
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    </Fold>
  );
}

export function Advanced({ settings, onChange }: SettingsProps) {
  return (
    <Fold summary="Advanced">
      <Stack gap="sm">
        <Group align="end">
          {(Object.keys(NUMBERS) as (keyof typeof NUMBERS)[]).map((key) => (
            <NumberInput
              key={key}
              hideControls
              allowDecimal={false}
              {...NUMBERS[key]}
              defaultValue={settings[key]}
              onChange={(value) => onChange({ [key]: Number(value) })}
            />
          ))}
        </Group>
        <Checkbox
          radius="sm"
          label="Give each open-ended case a checklist of its own"
          description="The first LLM juror writes it. Jurors and raters then check the same list."
          checked={settings.checklists}
          onChange={(event) => onChange({ checklists: event.target.checked })}
        />
        <Checkbox
          radius="sm"
          label="Also keep race and language, for results by subgroup; no prompt holds them"
          checked={settings.subgroups ?? false}
          onChange={(event) => onChange({ subgroups: event.target.checked })}
        />
      </Stack>
    </Fold>
  );
}
