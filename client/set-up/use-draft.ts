import { useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { call, type RequestOf } from '../api.ts';
import { ask } from '../queries.ts';

type Request = Omit<RequestOf<'createStudy'>, 'replaces'>;

/** Counting cases builds the study, so going on to Review with the same settings reads no chart again. */
export function useDraft({ upload, exam, ...request }: Request, replaces: string | undefined) {
  const [draft, setDraft] = useState<{ study: string; request: string } & Pick<Request, 'upload' | 'exam'>>();
  // Nothing on screen is out of date once it ends, so Review need not wait for a refetch.
  const create = useMutation({ mutationFn: (whole: RequestOf<'createStudy'>) => call('createStudy', whole) });
  const written = JSON.stringify(request);
  // An upload can be 200 MB, so it is compared by identity.
  const current =
    draft?.request === written && draft.upload === upload && draft.exam === exam ? draft.study : undefined;
  const review = useQuery({
    ...ask('review', { study: current ?? '' }),
    enabled: current !== undefined,
    refetchInterval: ({ state }) => state.data?.isReading === true && 500,
  }).data;

  function build(onBuilt?: (study: string) => void): void {
    if (current) return onBuilt?.(current);
    create.mutate(
      { ...request, upload, exam, replaces: draft?.study ?? replaces },
      {
        onSuccess({ study }) {
          setDraft({ study, request: written, upload, exam });
          onBuilt?.(study);
        },
      },
    );
  }

  return {
    study: draft?.study,
    build,
    error: create.error,
    isCreating: create.isPending,
    isReading: review?.isReading ?? false,
    counts: review && Object.fromEntries(review.scenarios.map((scenario) => [scenario.id, scenario])),
  };
}
