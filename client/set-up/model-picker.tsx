import { Badge, Button, Checkbox, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import type { ReplyOf } from '../api.ts';
import { Choice } from './choice.tsx';

type Choices = ReplyOf<'choices'>;

interface ModelPickerProps {
  noun: 'model' | 'juror';
  providers: Choices['providers'];
  teams?: Choices['teams'];
  builtIns: Choices['baselines'];
  value: string[];
  onChange: (ids: string[]) => void;
}

export function ModelPicker({ noun, providers, teams = [], builtIns, value, onChange }: ModelPickerProps) {
  const [provider, setProvider] = useState(providers[0]?.name ?? '');
  const [name, setName] = useState('');
  const hosted = providers.flatMap(({ name: prefix, host, models }) => {
    const typed = value
      .filter((id) => id.startsWith(`${prefix}/`))
      .map((id) => (noun === 'model' ? id.replace(/\+tools$/, '') : id));
    return [...new Set([...models.map((model) => `${prefix}/${model}`), ...typed])].map((id) => ({
      id,
      host,
    }));
  });

  /** The built-ins are a stand-in: they make way for the first LLM, and can be ticked again. */
  function choose(ids: string[]): void {
    const llms = (among: string[]) => among.filter((id) => !builtIns.some((builtIn) => builtIn.id === id));
    onChange(llms(value).length === 0 && llms(ids).length > 0 ? llms(ids) : ids);
  }

  function add(): void {
    if (name.trim()) choose([...new Set([...value, `${provider}/${name.trim()}`])]);
    setName('');
  }

  return (
    <>
      <Checkbox.Group value={value} onChange={choose}>
        <Stack gap="sm">
          {hosted.map(({ id, host }) => (
            <Group key={id} justify="space-between" align="start" gap="xs" wrap="nowrap">
              <Choice value={id} label={id}>
                Sends text to {host}
              </Choice>
              {noun === 'model' && (
                <Checkbox
                  value={`${id}+tools`}
                  label="with tools"
                  aria-label={`${id.replace('/', ' ')} with tools`}
                  radius="sm"
                  flex="none"
                />
              )}
            </Group>
          ))}
          {noun === 'model' && hosted.length > 0 && (
            <Text size="xs" c="dimmed">
              With tools, a model searches the chart itself, in several calls. Tick both boxes to compare the
              two.
            </Text>
          )}
          {teams.map(({ id, host, members }) => (
            <Choice key={id} value={id} label={id} tags={<Badge component="span">team</Badge>}>
              {members.join(', ')}.{host && ` Sends text to ${host}`}
            </Choice>
          ))}
          {builtIns.map(({ id, description }) => (
            <Choice key={id} value={id} label={id} tags={<Badge component="span">not an LLM</Badge>}>
              {description}
            </Choice>
          ))}
        </Stack>
      </Checkbox.Group>
      {providers.length > 0 && (
        <details>
          <summary>Add another {noun}</summary>
          <Group gap="xs" align="end">
            <NativeSelect
              label="Provider"
              data={providers.map((each) => each.name)}
              value={provider}
              onChange={(event) => setProvider(event.target.value)}
            />
            <TextInput
              label="Model name"
              flex={1}
              value={name}
              onChange={(event) => setName(event.target.value)}
              onKeyDown={(event) => event.key === 'Enter' && add()}
            />
            <Button variant="default" onClick={add}>
              Add
            </Button>
          </Group>
        </details>
      )}
    </>
  );
}
