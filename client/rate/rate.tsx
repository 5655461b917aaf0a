import './rate.css';
import { Anchor, Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import { call, type ReplyOf } from '../api.ts';
import { ask, queryClient } from '../queries.ts';
import { Page, useMe } from '../shell/frame.tsx';
import { Loaded, Notice, Problem } from '../shell/status.tsx';
import { signInUrl } from '../tab.ts';
import { count } from '../text/format.ts';
import { outboxFor } from './outbox.ts';
import { RatingScreen } from './rating-screen.tsx';
import { SavedState } from './saved-state.tsx';

interface RateProps {
  study: string;
  /** What to offer once every screen is rated. */
  afterwards?: ReactNode;
}

export default function Rate({ study, afterwards }: RateProps) {
  const query = useQuery({
    queryKey: ['myScreens', study],
    async queryFn() {
      const work = await call('myScreens', { study });
      outboxFor(study, work.rater).reconcile(work.screens.flatMap(({ answer }) => answer ?? []));
      return work;
    },
    refetchInterval: ({ state }) => state.data?.ready === false && 2000,
  });
  return (
    <Loaded query={query}>
      {(work) =>
        work.ready ? (
          <Screens study={study} work={work} afterwards={afterwards} />
        ) : (
          <Page
            title="The models are still answering"
            lead="Rating begins here as soon as they have finished."
          />
        )
      }
    </Loaded>
  );
}

const screenQuery = (study: string, screen: string) => ({
  ...ask('screen', { study, screen }),
  staleTime: Infinity,
  meta: { frozen: true },
});

function Screens({ study, work, afterwards }: RateProps & { work: ReplyOf<'myScreens'> }) {
  const me = useMe().data;
  const outbox = outboxFor(study, work.rater);
  const sending = useSyncExternalStore(outbox.subscribe, outbox.state);
  const ids = work.screens.map(({ id }) => id);
  const [place, setPlace] = useState(() => [...ids, ''].findIndex((id) => !sending.answers[id]?.done));
  const [current, next] = ids.slice(place);
  const query = useQuery({ ...screenQuery(study, current ?? ''), enabled: current !== undefined });
  useEffect(() => {
    if (next) void queryClient.prefetchQuery(screenQuery(study, next));
  }, [study, next]);

  if (current === undefined) {
    return (
      <Page
        title={ids.length > 0 ? 'Thank you. That was the last screen.' : 'There is nothing for you to rate'}
        lead={ids.length > 0 && `You rated ${count(ids.length, 'screen')} as rater ${work.rater}.`}
      >
        {work.withheld > 0 && (
          <Notice>
            {count(work.withheld, 'screen')} cannot be shown, because the EHR does not let this sign-in read
            the charts behind them.{' '}
            {me?.access === 'patient' && (
              <Anchor inherit underline="always" href={signInUrl({ iss: me.iss, access: 'user' })}>
                Sign in for all your patients
              </Anchor>
            )}
          </Notice>
        )}
        {ids.length > 0 && (
          <Group>
            <SavedState {...sending} />
            <Button variant="subtle" size="xs" onClick={() => setPlace(place - 1)}>
              Look over your scores
            </Button>
          </Group>
        )}
        <Problem error={sending.error} />
        {afterwards}
      </Page>
    );
  }
  return (
    <Loaded query={query}>
      {(screen) => (
        <RatingScreen
          key={screen.id}
          screen={screen}
          rubric={work.rubric}
          position={`Screen ${place + 1} of ${ids.length}`}
          sending={sending}
          onAnswer={(answer) => outbox.give(answer)}
          onBack={place > 0 ? () => setPlace(place - 1) : undefined}
          onNext={() => setPlace(place + 1)}
        />
      )}
    </Loaded>
  );
}
