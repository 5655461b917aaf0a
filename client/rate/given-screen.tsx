import { useInterval } from '@mantine/hooks';
import { useRef, useState } from 'react';
import type { ReplyOf } from '../api.ts';
import { secondsSinceActivity } from '../shell/idle.ts';
import { Problem } from '../shell/status.tsx';
import type { Outbox, OutboxState } from '../kept/outbox.ts';
import type { Given, RaterRubric } from './questions.ts';
import { RatingScreen } from './rating-screen.tsx';
import { SavedState } from './saved-state.tsx';

/** Longer than this without a key or a movement, and the rater has been called away. */
const LONGEST_PAUSE_SECONDS = 120;

interface GivenScreenProps {
  screen: ReplyOf<'screen'>;
  rubric: RaterRubric;
  isUnblinded: boolean;
  position: string;
  outbox: Outbox;
  sending: OutboxState;
  onBack?: () => void;
  onNext: () => void;
}

/** A screen of the study itself: every keystroke is saved. */
export function GivenScreen({ screen, outbox, sending, isUnblinded, onNext, ...rest }: GivenScreenProps) {
  const [blank] = useState(() => ({
    screen: screen.id,
    startedAt: Date.now(),
    seconds: 0,
    done: false,
    outputs: screen.outputs.map(({ item }) => ({ item, scores: {} })),
  }));
  const answer = sending.answers[screen.id] ?? blank;
  const notes = sending.notes[screen.id] ?? screen.notes ?? { screen: screen.id, comment: '', marks: [] };

  const seconds = useRef(answer.seconds);
  const tick = (): void => {
    if (!document.hidden && secondsSinceActivity() < LONGEST_PAUSE_SECONDS) seconds.current += 1;
  };
  useInterval(tick, 1000, { autoInvoke: true });
  const save = ({ outputs, preferred }: Given, done = answer.done): void =>
    outbox.give({
      ...answer,
      outputs,
      preferred,
      done,
      seconds: seconds.current,
      unblinded: isUnblinded || undefined,
    });

  return (
    <RatingScreen
      {...rest}
      content={screen}
      given={answer}
      onGiven={(given) => save(given)}
      remarks={notes}
      onRemarks={({ comment, marks }) => outbox.note({ ...notes, comment, marks })}
      status={<SavedState {...sending} />}
      problem={sending.error?.code !== 'offline' && <Problem error={sending.error} />}
      onNext={() => {
        if (!answer.done) save(answer, true);
        onNext();
      }}
    />
  );
}
