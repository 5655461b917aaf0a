import { Button, Group, NativeSelect, Tabs, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call } from '../api.ts';
import { useAction } from '../queries.ts';
import { Card } from '../shell/frame.tsx';
import { Pager } from '../shell/pager.tsx';
import { Scrollable } from '../shell/scrollable.tsx';
import { Loaded, Notice, Problem } from '../shell/status.tsx';
import type { ReviewView } from './review.tsx';
import { SentTurns } from './sent-turns.tsx';

const inTurn = (prompts: string[]): string | null =>
  prompts
    .map((text, index) => `——— Call ${index + 1} of at most ${prompts.length} ———\n\n${text}`)
    .join('\n\n') || null;

export function CasePreview({ study, scenarios, pending }: { study: string } & ReviewView) {
  const filled = scenarios.filter(({ cases }) => cases > 0);
  const [wanted, setPlace] = useState({ scenario: '', position: 0 });
  // Leaving cases out can take away the one that was wanted, or its whole scenario.
  const { id: scenario, cases } = filled.find(({ id }) => id === wanted.scenario) ?? filled[0]!;
  const place = { scenario, position: Math.min(wanted.position, cases - 1) };
  const [tab, setTab] = useState<string | null>(null);
  const query = useQuery({
    queryKey: ['casePreview', study, place, pending],
    queryFn: () => call('casePreview', { study, ...place }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    meta: { frozen: true },
  });
  const leaveOut = useAction('leaveOutCase');

  const controls = (
    <Group gap="xs">
      <NativeSelect
        aria-label="Scenario"
        data={filled.map(({ id, title }) => ({ value: id, label: title }))}
        value={place.scenario}
        onChange={(event) => setPlace({ scenario: event.target.value, position: 0 })}
      />
      <Pager
        noun="Case"
        total={cases}
        position={place.position}
        onChange={(position) => setPlace({ scenario, position })}
      />
    </Group>
  );

  return (
    <Card title="The exact text" aside={controls}>
      <Loaded query={query}>
        {({ id, turns, jurorPrompt, reference, omitted, patients, ...further }) => {
          const sent = turns.map(({ parts }) => parts);
          const texts = [
            { name: 'models', label: 'Sent to models', text: sent },
            { name: 'agents', label: 'Sent to models with tools', text: further.agentTurns },
            { name: 'tools', label: 'Their instructions', text: further.agentInstructions },
            { name: 'teams', label: 'Added for teams', text: further.teamBriefs },
            { name: 'jurors', label: 'Sent to jurors', text: jurorPrompt },
            { name: 'extras', label: 'Jurors’ further call', text: further.extraPrompt },
            { name: 'writing', label: 'Writing the checklist', text: inTurn(further.writingPrompts) },
            { name: 'checking', label: 'Checking it', text: further.checkPrompt },
            { name: 'reference', label: 'Reference answer', text: reference || null },
          ].filter(({ text }) => text !== null);
          return (
            <Tabs value={texts.some(({ name }) => name === tab) ? tab : 'models'} onChange={setTab}>
              <Tabs.List mb="sm">
                {texts.map(({ name, label }) => (
                  <Tabs.Tab key={name} value={name}>
                    {label}
                  </Tabs.Tab>
                ))}
              </Tabs.List>
              {omitted.length > 0 && <Notice tone="caution">Shortened to fit: {omitted.join(' ')}</Notice>}
              {texts.map(({ name, label, text }) => (
                <Tabs.Panel key={name} value={name}>
                  {name === 'agents' && (
                    <Notice>
                      “Their instructions” go with this text. The tools can look up only what is under “Sent
                      to models”
                      {sent.length > 1 && ', as far as the stage that has been reached'}.
                    </Notice>
                  )}
                  {name === 'jurors' && sent.flat().some(({ type }) => type === 'image') && (
                    <Notice>The images go with this text, and only to jurors that see images.</Notice>
                  )}
                  {Array.isArray(text) ? (
                    <SentTurns key={id} label={label} turns={text} />
                  ) : (
                    <Scrollable label={label} className="exact-text">
                      {text}
                    </Scrollable>
                  )}
                </Tabs.Panel>
              ))}
              <Group justify="space-between" mt="xs" gap="xs">
                <Text size="xs" c="dimmed">
                  {patients.length > 0
                    ? `Patient ${patients.join(', ')}, case ${place.position + 1} of ${cases}. ${sent.length > 1 ? 'No stage includes anything that became known after its own moment.' : 'Day 0 is the moment of the question; nothing that became known later is included.'}`
                    : `Case ${place.position + 1} of ${cases}. It comes from no chart, and is sent as it was written.`}
                </Text>
                {pending > 0 && (
                  <Button
                    variant="default"
                    size="xs"
                    disabled={query.isFetching}
                    loading={leaveOut.isPending}
                    onClick={() => leaveOut.mutate({ study, case: id })}
                  >
                    Leave this case out
                  </Button>
                )}
              </Group>
              <Problem error={leaveOut.error} />
            </Tabs>
          );
        }}
      </Loaded>
    </Card>
  );
}
