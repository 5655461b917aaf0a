import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { ApiError, call, type ReplyOf } from '../api.ts';
import { KeptScores } from '../files/kept-scores.tsx';
import { Page } from '../shell/frame.tsx';
import { onDemand } from '../shell/on-demand.tsx';
import { Loaded, Notice } from '../shell/status.tsx';
import { currentLaunch } from '../tab.ts';
import { outboxFor } from '../kept/outbox.ts';
import { Screens } from './screens.tsx';

const Practice = onDemand(() => import('./practice.tsx'));

const AGAIN_AFTER = 3000;

/** Joins where need be: a study that was opened from its file may not know this rater yet. */
async function myRatings(study: string): Promise<ReplyOf<'myRatings'>> {
  const invitation = currentLaunch()?.invitation;
  const mine = await call('myRatings', { study }).catch(async (error: unknown) => {
    if (!invitation || ApiError.from(error).code !== 'not-found') throw error;
    await call('acceptInvitation', { invitation });
    return call('myRatings', { study });
  });
  outboxFor(study, mine.rater).reconcile(mine.answers);
  return mine;
}

function Rounds({
  study,
  mine,
  afterwards,
}: {
  study: string;
  mine: ReplyOf<'myRatings'>;
  afterwards?: ReactNode;
}) {
  const hasBegun = Object.keys(outboxFor(study, mine.rater).state().answers).length > 0;
  const [isPractising, setPractising] = useState(!mine.hasPractised && !mine.isDemonstration && !hasBegun);
  if (isPractising)
    return <Practice study={study} rubric={mine.rubric} onDone={() => setPractising(false)} />;

  const isLeadInvited = mine.leads && !afterwards;
  const wrongPerson = (
    <Notice>
      You are signed in as this study’s lead. To add a second rater, open the link again and sign in as
      another clinician.
    </Notice>
  );
  return (
    <div className="rounds">
      {mine.isUnblinded && (
        <Notice tone="caution">
          You have seen results by model, so what you rate now is marked and left out by default.
        </Notice>
      )}
      <Screens study={study} mine={mine} afterwards={isLeadInvited ? wrongPerson : afterwards} />
    </div>
  );
}

export default function Rate({ study, afterwards }: { study: string; afterwards?: ReactNode }) {
  const query = useQuery({
    queryKey: ['myRatings', study],
    queryFn: () => myRatings(study),
    refetchInterval: ({ state }) => (state.error !== null || !state.data?.isReady) && AGAIN_AFTER,
  });
  return (
    <Loaded query={query} otherwise={<KeptScores study={study} />}>
      {(mine) =>
        mine.isReady ? (
          <Rounds study={study} mine={mine} afterwards={afterwards} />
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
