import { Button, Kbd, List } from '@mantine/core';
import { useState } from 'react';
import { defaultRubric } from '../../server/scoring/rubric.ts';
import { call } from '../api.ts';
import { ActionBar, Card, Page } from '../shell/frame.tsx';
import { takeFocus } from '../shell/focus.ts';
import { practiceCases } from './practice-cases.ts';
import type { Given, RaterRubric } from './questions.ts';
import { RatingScreen } from './rating-screen.tsx';
import { cannotAssessKey } from './score-keys.ts';
import type { Remarks } from './use-rating.ts';

function PracticeScreen({
  index,
  rubric,
  onNext,
}: {
  index: number;
  rubric: RaterRubric;
  onNext: () => void;
}) {
  const { content, outputs } = practiceCases[index]!;
  const [given, setGiven] = useState<Given>({
    outputs: content.outputs.map(({ item }) => ({ item, scores: {} })),
  });
  const [remarks, setRemarks] = useState<Remarks>({ comment: '', marks: [] });
  return (
    <RatingScreen
      content={content}
      rubric={rubric}
      position={`Practice ${index + 1} of ${practiceCases.length}, not counted`}
      given={given}
      onGiven={setGiven}
      remarks={remarks}
      onRemarks={setRemarks}
      feedback={outputs.map(({ lesson, scores }) =>
        rubric.id === defaultRubric.id ? `${lesson} Suggested: ${scores}.` : lesson,
      )}
      onNext={onNext}
    />
  );
}

/** Nothing given here is sent, so it can be in no figure. */
export default function Practice({
  study,
  rubric,
  onDone,
}: {
  study: string;
  rubric: RaterRubric;
  onDone: () => void;
}) {
  const [index, setIndex] = useState<number>();
  function next(): void {
    if (index !== practiceCases.length - 1) return setIndex((index ?? -1) + 1);
    // It only informs the lead, and must not hold the rater up.
    call('practised', { study }).catch(() => {});
    onDone();
  }
  if (index !== undefined) return <PracticeScreen key={index} index={index} rubric={rubric} onNext={next} />;
  return (
    <Page
      title="Before you rate"
      lead="Each screen has a chart or a prompt, and what unnamed models wrote from it."
    >
      <Card title="How it works">
        <List size="sm" spacing="xs">
          <List.Item>
            Answer one question at a time with a key or a tap, then press <Kbd>Enter</Kbd>. <Kbd>Z</Kbd>{' '}
            undoes.
          </List.Item>
          <List.Item>
            If you cannot assess an output, press <Kbd>{cannotAssessKey(rubric)}</Kbd>. Please do not guess.
          </List.Item>
          <List.Item>
            Every answer is saved at once. A batch takes about 15 minutes, and you can stop at any point.
          </List.Item>
        </List>
      </Card>
      <ActionBar
        note={`${practiceCases.length} practice screens on a made-up patient, with explanations. They are not counted.`}
      >
        <Button variant="default" onClick={onDone}>
          Skip practice
        </Button>
        <Button ref={takeFocus} onClick={next}>
          Practise first
        </Button>
      </ActionBar>
    </Page>
  );
}
