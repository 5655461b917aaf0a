import {
  Button,
  Checkbox,
  Group,
  NativeSelect,
  NumberInput,
  Pill,
  SimpleGrid,
  Text,
  TextInput,
} from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { SubmitEvent } from 'react';
import { call } from '../api.ts';
import { ask } from '../queries.ts';
import { Card, useMe } from '../shell/frame.tsx';
import { Problem } from '../shell/status.tsx';
import { signInUrl } from '../tab.ts';
import { count } from '../text/format.ts';
import { Choice } from './choice.tsx';

export interface ChosenPatients {
  /** Names by id, for this screen only. */
  picked: Record<string, string>;
  cohort: string | null;
  sample: number;
}

interface PickerProps {
  value: ChosenPatients;
  onChange: (change: Partial<ChosenPatients>) => void;
}

function Search({ value: { picked }, onChange }: PickerProps) {
  const search = useMutation({
    mutationFn: (criteria: Record<string, string>) => call('findPatients', criteria),
  });
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = [...new FormData(event.currentTarget)] as [string, string][];
    search.mutate(Object.fromEntries(fields.filter(([, text]) => text.trim())));
  }
  const found = search.data?.patients ?? [];
  const names = { ...picked, ...Object.fromEntries(found.map(({ id, name }) => [id, name])) };
  const ids = Object.keys(picked);
  const pick = (chosen: string[]) =>
    onChange({ picked: Object.fromEntries(chosen.map((id) => [id, names[id]!])) });

  return (
    <>
      <form onSubmit={submit} autoComplete="off">
        <Group gap="xs" align="end">
          <TextInput name="name" label="Or find patients by name" flex="2 1 12rem" />
          <TextInput name="birthdate" type="date" label="Birth date" flex="1 1 9rem" />
          <TextInput name="identifier" label="Record number" flex="1 1 9rem" />
          <Button type="submit" variant="default" loading={search.isPending}>
            Search
          </Button>
        </Group>
      </form>
      <Problem error={search.error} />
      <Checkbox.Group value={ids} onChange={pick}>
        <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} verticalSpacing="xs">
          {found.map(({ id, name, birthDate, sex }) => (
            <Choice key={id} value={id} label={name}>
              {[birthDate && `Born ${birthDate}`, sex].filter(Boolean).join(', ')}
            </Choice>
          ))}
        </SimpleGrid>
      </Checkbox.Group>
      {search.data && (found.length === 0 || search.data.isTruncated) && (
        <Text size="sm" c="dimmed">
          {found.length === 0
            ? 'No patient that you may see matches.'
            : 'More patients match. Narrow the search.'}
        </Text>
      )}
      {ids.length > 0 && (
        <Pill.Group>
          {ids.map((id) => (
            <Pill key={id} withRemoveButton onRemove={() => pick(ids.filter((other) => other !== id))}>
              {picked[id]}
            </Pill>
          ))}
        </Pill.Group>
      )}
    </>
  );
}

function Cohort({ value, onChange }: PickerProps) {
  const cohorts = useQuery({ ...ask('cohorts', {}), meta: { frozen: true } });
  const lists = (cohorts.data ?? []).map(({ reference, name, size }) => ({
    value: reference,
    label: size === null ? name : `${name} (${count(size, 'patient')})`,
  }));
  return (
    <Card title="Patients" hint="To pass, a jury needs at least 30. Only charts that you may open are read.">
      <Group gap="xs" align="end">
        <NativeSelect
          label="A patient list in the EHR"
          flex="3 1 14rem"
          data={[
            { value: '', label: cohorts.data?.length === 0 ? 'This EHR offers none' : 'None' },
            ...lists,
          ]}
          value={value.cohort ?? ''}
          onChange={(event) => onChange({ cohort: event.target.value || null })}
        />
        <NumberInput
          label="Draw at random, at most"
          flex="1 1 10rem"
          min={1}
          max={5000}
          allowDecimal={false}
          hideControls
          defaultValue={value.sample}
          onChange={(sample) => onChange({ sample: Number(sample) })}
        />
      </Group>
      <Problem error={cohorts.error} />
      <Search value={value} onChange={onChange} />
    </Card>
  );
}

/** A launch may read one patient. Wider scopes are asked for only when the lead wants a cohort. */
export function PatientPicker(props: PickerProps) {
  const me = useMe().data;
  if (!me) return null;
  if (me.access === 'user') return <Cohort {...props} />;
  const more = (
    <Button variant="default" component="a" href={signInUrl({ iss: me.iss, access: 'user' })}>
      Choose more patients
    </Button>
  );
  return (
    <Card
      title="Patient"
      hint={
        me.patient
          ? `Cases come from the chart of ${me.patient.name}, as it stood at several points in time.`
          : 'This launch has no patient.'
      }
      aside={more}
    />
  );
}
