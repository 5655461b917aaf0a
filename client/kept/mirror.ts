import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { uniqBy } from 'es-toolkit';
import { latestAnswers, type Outcomes, type Scoresheet } from '../../server/report/results/scoresheet.ts';
import { call, type StudyView } from '../api.ts';
import { queryClient } from '../queries.ts';
import { keepScoresheet, keptScoresheet, unblindedAt } from './kept-scoresheet.ts';

const POLL_EVERY = 3000;

interface Mirror {
  scoresheet: Scoresheet;
  outlastsReload: boolean;
  /** The server's count of saves that this copy has caught up with. */
  saves: number;
}

/** Adds the items that only the tab still has. One that a retry has replaced goes, unless someone rated it. */
function withKept(outcomes: Outcomes, kept: Scoresheet | null): Outcomes {
  if (!kept) return outcomes;
  const slotOf = (item: Outcomes['items'][number]): string => `${item.case} ${item.model}`;
  const [ids, slots] = [new Set(outcomes.items.map(({ id }) => id)), new Set(outcomes.items.map(slotOf))];
  const rated = new Set(kept.answers.flatMap(({ outputs }) => outputs.map(({ item }) => item)));
  const own = kept.items.filter(
    (item) => !ids.has(item.id) && (rated.has(item.id) || !slots.has(slotOf(item))),
  );
  for (const { id } of own) ids.add(id);
  return {
    ...outcomes,
    items: [...outcomes.items, ...own],
    verdicts: uniqBy(
      [...outcomes.verdicts, ...kept.verdicts.filter(({ item }) => ids.has(item))],
      ({ item, juror }) => `${item} ${juror}`,
    ),
  };
}

/** The study may have been opened from an older file, so the tab's copy is added to and sent back, never replaced. */
async function catchUp(study: string, known: Mirror | undefined, signal: AbortSignal): Promise<Mirror> {
  const kept = known?.scoresheet ?? keptScoresheet(study);
  const at = unblindedAt(study).read();
  if (!known && at) await call('unblind', { study, at });
  if (!known && kept?.answers.length) await call('mergeAnswers', { study, answers: kept.answers });
  if (!known && kept?.protocol) await call('mergeProtocol', { study, record: kept.protocol });
  const [outcomes, { saves, answers, resolutions }] = await Promise.all([
    known?.scoresheet ?? call('outcomes', { study }),
    call('answers', { study, since: known?.saves }),
  ]);
  if (known?.saves === saves) return known;

  // An amendment counts as a save.
  const { record: protocol } = await call('protocol', { study });
  // A later catch-up has taken over, and this one must not replace its copy with an older one.
  signal.throwIfAborted();
  const scoresheet = {
    ...(known ? outcomes : withKept(outcomes, kept)),
    protocol,
    plan: { ...outcomes.plan, margin: protocol.current.margin },
    answers: latestAnswers([...(kept?.answers ?? []), ...answers]),
    resolutions: uniqBy([...resolutions, ...(kept?.resolutions ?? [])], ({ item }) => item),
  };
  return { scoresheet, saves, outlastsReload: keepScoresheet(scoresheet) };
}

function mirrorQuery({ id, phase, screens, openedAt, runs }: StudyView) {
  // Outcomes are fetched again only when a run has ended.
  const queryKey = ['mirror', id, openedAt, screens, runs];
  return queryOptions({
    queryKey,
    queryFn: ({ signal }): Promise<Mirror> => catchUp(id, queryClient.getQueryData(queryKey), signal),
    retry: false,
    enabled: phase !== 'reading' && phase !== 'review',
    refetchInterval: POLL_EVERY,
    refetchIntervalInBackground: true,
    structuralSharing: false,
  });
}

export const useMirror = (study: StudyView) => useQuery(mirrorQuery(study));

/** A copy that has loaded can be a few seconds behind the raters, and a file should not be. */
export const caughtUp = async (mirror: UseQueryResult<Mirror>): Promise<Scoresheet> =>
  ((await mirror.refetch()).data ?? mirror.data!).scoresheet;
