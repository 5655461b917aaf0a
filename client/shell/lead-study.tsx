import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ComponentType } from 'react';
import { Redirect } from 'wouter';
import type { ReplyOf } from '../api.ts';
import { ask } from '../queries.ts';
import { Review } from '../review/review.tsx';
import { Run } from '../run/run.tsx';
import { SetUpForm } from '../set-up/set-up-form.tsx';
import { EndStudy } from './end-study.tsx';
import { Frame } from './frame.tsx';
import { Loaded, Waiting } from './status.tsx';
import { stepPath, Steps, type Step } from './steps.tsx';

export type StudyView = ReplyOf<'study'>;

const SCREENS: Record<Step, ComponentType<{ study: StudyView }>> = {
  'set-up': SetUpForm,
  review: Review,
  run: Run,
  rate: lazy(() => import('../rate/lead-rate.tsx')),
  results: lazy(() => import('../results/results.tsx')),
};

/** The first of each is where a lead who comes back lands. */
const OPEN_STEPS: Record<StudyView['phase'], [Step, ...Step[]]> = {
  reading: ['review'],
  review: ['review', 'set-up'],
  running: ['run', 'review'],
  rating: ['rate', 'review', 'run', 'results'],
};

export default function LeadStudy({ id, step }: { id: string; step: string }) {
  const query = useQuery({
    ...ask('study', { study: id }),
    refetchInterval: ({ state }) => ['reading', 'running'].includes(state.data?.phase ?? '') && 400,
  });
  const study = query.data;
  const open = study && OPEN_STEPS[study.phase];
  const current = open?.find((each) => each === step);
  if (open && !current) return <Redirect to={stepPath(id, open[0])} replace />;

  const Screen = SCREENS[current ?? 'review'];
  return (
    <Frame
      steps={current && <Steps current={current} study={id} open={open} />}
      actions={study && <EndStudy study={study} />}
    >
      <Suspense fallback={<Waiting />}>
        <Loaded query={query}>{(loaded) => <Screen study={loaded} />}</Loaded>
      </Suspense>
    </Frame>
  );
}
