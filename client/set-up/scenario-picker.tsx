import { Badge, Button, Checkbox, Group, SimpleGrid, Stack, Text, Textarea, Title } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import type { ReplyOf } from '../api.ts';
import { useAction } from '../queries.ts';
import { Card } from '../shell/frame.tsx';
import { Problem } from '../shell/status.tsx';
import { count } from '../text/format.ts';
import { Choice } from './choice.tsx';

type Choices = ReplyOf<'choices'>;
export type Offered = Choices['scenarios'][number];
export type Pasted = Offered & { yaml: string };

interface ScenarioPickerProps {
  taxonomy: Choices['taxonomy'];
  scenarios: Offered[];
  value: string[];
  onChange: (ids: string[]) => void;
  onPaste: (scenario: Pasted) => void;
  /** By scenario, once the lead has asked for them. */
  counts?: Record<string, { cases: number; skipped: Record<string, number> }>;
  aside: ReactNode;
}

function Boxes({ scenarios, counts }: Pick<ScenarioPickerProps, 'scenarios' | 'counts'>) {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} verticalSpacing="sm">
      {scenarios.map(({ id, title, description, isRated, risk }) => {
        const found = counts?.[id];
        const tags = (
          <>
            <Badge component="span">{isRated ? 'jury and clinicians' : 'scored automatically'}</Badge>
            {risk === 'high' && <Badge component="span">high risk</Badge>}
          </>
        );
        return (
          <Choice key={id} value={id} label={title} tags={tags}>
            {description}{' '}
            {found && (
              <Text span inherit fw={600} c={found.cases > 0 ? 'var(--accent)' : 'var(--caution)'}>
                {found.cases > 0
                  ? `${count(found.cases, 'case')}.`
                  : `No case: ${Object.keys(found.skipped)[0] ?? 'no chart was read'}.`}
              </Text>
            )}
          </Choice>
        );
      })}
    </SimpleGrid>
  );
}

function Paste({ onPaste }: Pick<ScenarioPickerProps, 'onPaste'>) {
  const [yaml, setYaml] = useInputState('');
  const check = useAction('checkScenario', (scenario) => onPaste({ ...scenario, yaml }));
  return (
    <Stack gap="xs" align="start">
      <Textarea
        label="A scenario as YAML"
        w="100%"
        rows={10}
        spellCheck={false}
        styles={{ input: { fontFamily: 'monospace' } }}
        value={yaml}
        onChange={setYaml}
      />
      <Problem error={check.error} />
      <Button
        variant="default"
        disabled={!yaml.trim()}
        loading={check.isPending}
        onClick={() => check.mutate({ yaml })}
      >
        Check and add
      </Button>
    </Stack>
  );
}

export function ScenarioPicker({
  taxonomy,
  scenarios,
  value,
  onChange,
  onPaste,
  counts,
  aside,
}: ScenarioPickerProps) {
  const [browsing, setBrowsing] = useState<string>();
  // An unticked scenario stays where it was, so that nothing moves under the pointer.
  const [shown, setShown] = useState(value);
  if (value.some((id) => !shown.includes(id))) setShown([...new Set([...shown, ...value])]);
  const inSubcategories = (names: string[]): Offered[] =>
    scenarios.filter(({ subcategory }) => names.includes(subcategory));
  const tab = (name: string | undefined, label: string) => (
    <Button
      key={label}
      size="compact-sm"
      fw={500}
      radius="xl"
      variant={browsing === name ? 'filled' : 'default'}
      aria-pressed={browsing === name}
      onClick={() => setBrowsing(name)}
    >
      {label}
    </Button>
  );
  const subcategories = taxonomy[browsing ?? ''];
  const listed = subcategories && inSubcategories(Object.keys(subcategories)).map(({ id }) => id);

  return (
    <Card
      title="Scenarios"
      hint="Only the parts of the chart that the ticked ones need are read. No clinician has validated them."
      aside={aside}
    >
      <Group gap={6}>
        {tab(undefined, `Chosen (${value.length})`)}
        {Object.entries(taxonomy).map(([name, own]) =>
          tab(name, `${name} (${inSubcategories(Object.keys(own)).length})`),
        )}
        {tab('', 'Your own')}
      </Group>
      <Checkbox.Group value={value} onChange={onChange}>
        <Stack gap="sm">
          {browsing === undefined && (
            <Boxes scenarios={scenarios.filter(({ id }) => shown.includes(id))} counts={counts} />
          )}
          {Object.entries(subcategories ?? {}).map(([name, tasks]) => (
            <Stack key={name} gap={6}>
              <Title order={3} c="var(--accent)">
                {name}{' '}
                <Text span size="xs" c="dimmed" fw={400}>
                  {tasks.join(', ')}
                </Text>
              </Title>
              <Boxes scenarios={inSubcategories([name])} counts={counts} />
            </Stack>
          ))}
        </Stack>
      </Checkbox.Group>
      {listed && (
        <Group>
          <Button variant="subtle" size="xs" onClick={() => onChange([...new Set([...value, ...listed])])}>
            Tick all {listed.length}
          </Button>
        </Group>
      )}
      {browsing === '' && (
        <Paste
          onPaste={(scenario) => {
            onPaste(scenario);
            setBrowsing(undefined);
          }}
        />
      )}
    </Card>
  );
}
