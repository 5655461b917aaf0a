import { Anchor, Button, Group } from '@mantine/core';
import { keepPreviousData, useQueries, useQuery } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { takeFocus } from '../shell/focus.ts';
import { sum } from '../../server/collections.ts';
import { ApiError, call, type ReplyOf } from '../api.ts';
import { KeptScores } from '../files/kept-scores.tsx';
import { ask } from '../queries.ts';
import { Page, useMe } from '../shell/frame.tsx';
import { Notice, Problem, Waiting } from '../shell/status.tsx';
import { signInUrl } from '../tab.ts';
import { count } from '../text/format.ts';
import { useBatch } from './batch.ts';
import { GivenScreen } from './given-screen.tsx';
import { outboxFor } from '../kept/outbox.ts';
import { SavedState } from './saved-state.tsx';

const AGAIN_AFTER = 2000;
/** A lead may add patients, and a seat that another rater left may come free. */
const LOOK_FOR_MORE_AFTER = 15_000;

const whileFailing = ({ state }: { state: { error: unknown } }) => Boolean(state.error) && AGAIN_AFTER;

function Withheld({ screens, study }: { screens: number; study: string }) {
  const me = useMe().data;
  return (
    <Notice>
      {count(screens, 'screen')} cannot be shown: the EHR does not let this sign-in read the charts behind
      them.{' '}
      {me?.access === 'patient' && (
        <Anchor inherit underline="always" href={signInUrl({ iss: me.iss, access: 'user', study })}>
          Sign in for all your patients
        </Anchor>
      )}
    </Notice>
  );
}

interface ScreensProps {
  study: string;
  mine: ReplyOf<'myRatings'>;
  /** What to offer between batches, and once every screen is rated. */
  afterwards?: ReactNode;
}

export function Screens({ study, mine, afterwards }: ScreensProps) {
  const outbox = outboxFor(study, mine.rater);
  const sending = useSyncExternalStore(outbox.subscribe, outbox.state);
  const finished = Object.values(sending.answers)
    .filter(({ done }) => done)
    .sort((a, b) => a.startedAt - b.startedAt);
  const batch = useBatch(`${study}.${mine.rater}`, finished);
  const [stepsBack, setStepsBack] = useState(0);
  const hasScores = Object.keys(sending.answers).length > 0;
  // Scores are downloaded when the server is gone, and by then the code that writes their file cannot be fetched.
  useEffect(() => {
    if (hasScores) import('../../server/report/results/scores-file.ts').catch(() => {});
  }, [hasScores]);

  const work = useQuery({
    queryKey: ['nextScreens', study, sending.settled],
    queryFn: () => call('nextScreens', { study }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    refetchInterval: (query) => whileFailing(query) || (query.state.data?.left === 0 && LOOK_FOR_MORE_AFTER),
  });
  // A failed query drops its placeholder, and the screens already held must outlast a lost connection.
  const [held, hold] = useState(work.data);
  if (work.data && work.data !== held) hold(work.data);
  const queue = held?.queue.filter((id) => !sending.answers[id]?.done) ?? [];
  const left = held ? held.left - (held.queue.length - queue.length) : Infinity;

  const ids = stepsBack > 0 ? [finished.at(-stepsBack)!.screen] : queue;
  const [screen] = useQueries({
    queries: ids.map((id) => ({
      ...ask('screen', { study, screen: id }),
      staleTime: Infinity,
      refetchInterval: whileFailing,
      meta: { frozen: true },
    })),
  });
  const inBatch = Math.max(finished.length - batch.after, 0);
  const isBreak = stepsBack === 0 && (left === 0 || inBatch >= batch.size);
  const error = [sending.error, work.error, screen?.error].find(Boolean);
  const isRefused = error && !['offline', 'unavailable'].includes(ApiError.from(error).code);

  if (screen?.data && !isBreak && !isRefused) {
    const number = inBatch + 1 - stepsBack;
    return (
      <GivenScreen
        key={screen.data.id}
        screen={screen.data}
        rubric={mine.rubric}
        isUnblinded={mine.isUnblinded}
        position={
          number > 0 ? `Screen ${number} of ${Math.min(batch.size, inBatch + left)}` : 'An earlier batch'
        }
        outbox={outbox}
        sending={sending}
        onBack={stepsBack < finished.length ? () => setStepsBack(stepsBack + 1) : undefined}
        onNext={() => setStepsBack(Math.max(stepsBack - 1, 0))}
      />
    );
  }
  if (!isBreak && !error) return <Waiting />;

  const minutes = Math.max(1, Math.round(sum(finished.map(({ seconds }) => seconds)) / 60));
  const ending =
    finished.length > 0 ? 'Thank you. That was the last screen.' : 'There is nothing for you to rate';
  return (
    <Page
      title={
        !isBreak ? 'The next screen is not here' : left > 0 ? 'That is a batch. Time for a break?' : ending
      }
      lead={
        finished.length > 0 &&
        `You have rated ${count(finished.length, 'screen')} in about ${count(minutes, 'minute')}, as rater ${mine.rater}.`
      }
    >
      <Problem error={error} />
      {left === 0 && held!.withheld > 0 && <Withheld screens={held!.withheld} study={study} />}
      {sending.refused.length > 0 && (
        <Notice tone="caution">
          This study was opened from a file that lacks the outputs of{' '}
          {count(sending.refused.length, 'screen')} that you rated. Download your scores and give them to its
          lead.
        </Notice>
      )}
      {finished.length > 0 && (
        <Group gap="sm">
          {isBreak && left > 0 && (
            <Button ref={takeFocus} onClick={batch.beginNext}>
              Begin another batch
            </Button>
          )}
          <Button variant="default" onClick={() => setStepsBack(stepsBack > 0 ? 0 : 1)}>
            {stepsBack > 0 ? 'Carry on' : 'Look over your scores'}
          </Button>
          <SavedState {...sending} />
        </Group>
      )}
      {afterwards ?? <KeptScores study={study} />}
    </Page>
  );
}
