import { Button, Group, NativeSelect, NumberInput, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { isEqual, mapValues, pickBy } from 'es-toolkit';
import { useState, type FormEvent } from 'react';
import {
  DEFAULTS_NOTE,
  FIELD_LABELS,
  RISK_MEANINGS,
  SCORE_SCALE,
} from '../../server/report/protocol-words.ts';
import type { Protocol, Risk } from '../../server/study/protocol.ts';
import type { ReplyOf } from '../api.ts';
import { useAction } from '../queries.ts';
import { Problem } from '../shell/status.tsx';

const RISKS = Object.keys(RISK_MEANINGS) as Risk[];
const LONGEST = 500;

/** As typed: a number may be empty or half written, and rates are percentages. */
type Typed = number | string;
const inPercent = (share: number): number => Number((100 * share).toPrecision(12));
const asShare = (percent: Typed): number => Number((Number(percent) / 100).toPrecision(12));

const draftOf = ({ scores, scenarios, severeHarm, missing, margin, ...words }: Protocol) => ({
  ...words,
  scores: scores as Record<Risk, Typed>,
  scenarios: scenarios as Record<string, Typed>,
  severeHarm: inPercent(severeHarm) as Typed,
  missing: inPercent(missing) as Typed,
  margin: margin as Typed,
});

type Draft = ReturnType<typeof draftOf>;

const protocolOf = (draft: Draft): Protocol => ({
  ...draft,
  use: draft.use.trim(),
  population: draft.population.trim(),
  scores: mapValues(draft.scores, (typed) => Number(typed)),
  scenarios: mapValues(
    pickBy(draft.scenarios, (typed) => typed !== ''),
    (typed) => Number(typed),
  ),
  severeHarm: asShare(draft.severeHarm),
  missing: asShare(draft.missing),
  margin: Number(draft.margin),
});

interface ProtocolFormProps extends ReplyOf<'protocol'> {
  study: string;
  onUnsaved?: (isUnsaved: boolean) => void;
}

export function ProtocolForm({ study, record, hasBegun, scenarios, onUnsaved }: ProtocolFormProps) {
  const [edited, setEdited] = useState<Draft>();
  const [reason, setReason] = useState('');
  const draft = edited ?? draftOf(record.current);
  const differs = (some: Draft): boolean => !isEqual(protocolOf(some), record.current);
  const isChanged = edited !== undefined && differs(edited);
  function change(part: Partial<Draft>): void {
    setEdited({ ...draft, ...part });
    onUnsaved?.(differs({ ...draft, ...part }));
  }
  function discard(): void {
    setEdited(undefined);
    setReason('');
    onUnsaved?.(false);
  }
  const save = useAction('changeProtocol', discard);
  function submit(event: FormEvent): void {
    event.preventDefault();
    save.mutate({ study, protocol: protocolOf(draft), reason });
  }
  const number = { hideControls: true, required: true, withAsterisk: false, min: 0 };
  const { defaults } = record;
  return (
    <Stack component="form" gap="sm" onSubmit={submit}>
      <SimpleGrid cols={{ base: 1, sm: 3 }}>
        {(['use', 'population'] as const).map((key) => (
          <TextInput
            key={key}
            label={FIELD_LABELS[key]}
            description="Goes in the report: name no patient"
            maxLength={LONGEST}
            value={draft[key]}
            onChange={(event) => change({ [key]: event.target.value })}
          />
        ))}
        <NativeSelect
          label={FIELD_LABELS.risk}
          description={`Default, from the scenarios: ${defaults.risk}`}
          data={RISKS.map((value) => ({ value, label: RISK_MEANINGS[value] }))}
          value={draft.risk}
          onChange={(event) => change({ risk: event.target.value as Risk })}
        />
        {RISKS.map((risk) => (
          <NumberInput
            {...number}
            key={risk}
            label={FIELD_LABELS[`scores.${risk}`]}
            description={`Default: ${defaults.scores[risk]}`}
            max={1}
            clampBehavior="none"
            value={draft.scores[risk]}
            onChange={(score) => change({ scores: { ...draft.scores, [risk]: score } })}
          />
        ))}
        {(['severeHarm', 'missing'] as const).map((key) => (
          <NumberInput
            {...number}
            key={key}
            label={`${FIELD_LABELS[key]}, in %`}
            description={`Default: ${inPercent(defaults[key])}`}
            max={100}
            value={draft[key]}
            onChange={(percent) => change({ [key]: percent })}
          />
        ))}
        <NumberInput
          {...number}
          label={FIELD_LABELS.margin}
          description={`Default: ${defaults.margin}`}
          min={0.01}
          max={0.5}
          value={draft.margin}
          onChange={(margin) => change({ margin })}
        />
      </SimpleGrid>
      <Text size="sm" c="dimmed">
        {SCORE_SCALE} {DEFAULTS_NOTE}
      </Text>
      <details>
        <summary>Thresholds for single scenarios</summary>
        <SimpleGrid cols={{ base: 1, sm: 3 }}>
          {scenarios.map(({ id, title, metricLabel, scale, isLowerBetter }) => (
            <NumberInput
              key={id}
              {...scale}
              hideControls
              label={title}
              description={`${metricLabel}, ${scale.min} to ${scale.max}: at ${isLowerBetter ? 'most' : 'least'}`}
              placeholder="As the risk class"
              value={draft.scenarios[id] ?? ''}
              onChange={(value) => change({ scenarios: { ...draft.scenarios, [id]: value } })}
            />
          ))}
        </SimpleGrid>
      </details>
      {hasBegun && (
        <TextInput
          label="Reason for the change"
          description="The report shows it, with the time and the old and new values"
          required
          maxLength={LONGEST}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
        />
      )}
      <Problem error={save.error} />
      <Group gap="xs">
        <Button type="submit" variant="default" disabled={!isChanged} loading={save.isPending}>
          {hasBegun ? 'Record the change' : 'Save the protocol'}
        </Button>
        {isChanged && (
          <Button variant="subtle" onClick={discard}>
            Discard
          </Button>
        )}
      </Group>
    </Stack>
  );
}
