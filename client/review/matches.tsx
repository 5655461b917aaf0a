import { Badge, Button, Group, Kbd, List, SimpleGrid, Stack, Text } from '@mantine/core';
import { getHotkeyHandler } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call, type ReplyOf } from '../api.ts';
import { useAction } from '../queries.ts';
import { Card } from '../shell/frame.tsx';
import { Scrollable } from '../shell/scrollable.tsx';
import { Loaded, Problem } from '../shell/status.tsx';
import { count } from '../text/format.ts';

type ExamView = NonNullable<ReplyOf<'review'>['exam']>;

const Heading = ({ children }: { children: string }) => (
  <Text size="sm" fw={600}>
    {children}
  </Text>
);

function Pair({ item, evidence, prompt, patient }: ReplyOf<'examMatch'>) {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      <Stack gap="xs">
        <Heading>{`Exam item ${item.number}`}</Heading>
        <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
          {item.stem}
        </Text>
        <List type="ordered" size="sm" listStyleType="upper-alpha">
          {item.options.map((option, place) => (
            <List.Item key={place}>
              {place === item.right ? <strong>{option} (the key)</strong> : option}
            </List.Item>
          ))}
        </List>
        <Heading>{`Why patient ${patient} matches`}</Heading>
        <List size="sm" listStyleType="disc">
          {evidence.map(({ label, text }, place) => (
            <List.Item key={place}>
              {label}: {text}
            </List.Item>
          ))}
        </List>
      </Stack>
      <Stack gap="xs">
        <Heading>The same question, asked of the chart</Heading>
        <Scrollable label="Chart prompt" className="exact-text">
          {prompt ?? 'This case was left out.'}
        </Scrollable>
      </Stack>
    </SimpleGrid>
  );
}

function Judging({ exam }: { exam: ExamView }) {
  const { study } = exam;
  const [position, setPosition] = useState(0);
  const query = useQuery({
    queryKey: ['examMatch', study, position, exam.rejected],
    queryFn: () => call('examMatch', { study, position }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    meta: { frozen: true },
  });
  const judge = useAction('judgeMatch');
  const state = query.data?.state;
  const isRejected = state === 'rejected' || state === 'left out';
  const canJudge = state === 'waiting' || state === 'rejected';
  const move = (by: number): void => setPosition((at) => Math.min(Math.max(at + by, 0), exam.matches - 1));
  function toggle(): void {
    // While the next match loads, the last one is still on screen.
    if (canJudge && !query.isFetching && !judge.isPending)
      judge.mutate({ study, match: query.data!.id, isRejected: !isRejected });
  }
  // Only while the focus is in this card, so that no match is rejected unseen.
  const onKeyDown = getHotkeyHandler([
    ['n', () => move(1)],
    ['p', () => move(-1)],
    ['x', toggle],
  ]);
  const key = (letter: string) => ({
    variant: 'default',
    size: 'xs',
    'aria-keyshortcuts': letter,
    rightSection: (
      <Kbd aria-hidden size="xs">
        {letter}
      </Kbd>
    ),
  });
  return (
    <Stack gap="sm" onKeyDown={onKeyDown}>
      <Group justify="space-between" gap="xs">
        <Group gap="xs" aria-live="polite">
          <Heading>{`Match ${position + 1} of ${exam.matches}`}</Heading>
          {isRejected && <Badge color="red.9">Rejected</Badge>}
        </Group>
        <Group gap="xs">
          <Button {...key('P')} onClick={() => move(-1)}>
            Previous match
          </Button>
          <Button {...key('N')} onClick={() => move(1)}>
            Next match
          </Button>
          {canJudge && (
            <Button {...key('X')} onClick={toggle}>
              {isRejected ? 'Restore this match' : 'Reject this match'}
            </Button>
          )}
        </Group>
      </Group>
      <Problem error={judge.error} />
      <Loaded query={query}>{(match) => <Pair {...match} />}</Loaded>
    </Stack>
  );
}

export function Matches({ exam }: { exam: ExamView }) {
  const matched = new Set(exam.pairs.map((pair) => pair.exam)).size;
  const rejected = exam.rejected > 0 ? `, and ${exam.rejected} rejected` : '';
  return (
    <Card
      title="Exam matches"
      hint={`${exam.title}: ${matched} of ${count(exam.items, 'item')} matched, in ${count(exam.pairs.length, 'chart case')}${rejected}. Rules found them: reject any whose chart does not lead to the key.`}
    >
      <Stack gap="sm">
        {exam.matches > 0 && <Judging exam={exam} />}
        {matched < exam.items && (
          <details open={matched === 0}>
            <summary>{count(exam.items - matched, 'item')} without a match</summary>
            <List size="sm" listStyleType="disc">
              {Object.entries(exam.unmatched).map(([reason, number]) => (
                <List.Item key={reason}>
                  {count(number, 'item')}: {reason}
                </List.Item>
              ))}
            </List>
          </details>
        )}
      </Stack>
    </Card>
  );
}
