import { useQuery } from '@tanstack/react-query';
import { useEffect, type ComponentType } from 'react';
import { Redirect } from 'wouter';
import { ApiError, type StudyView } from '../api.ts';
import { KeptScores } from '../files/kept-scores.tsx';
import { OpenStudyFile } from '../files/open-study.tsx';
import { ask } from '../queries.ts';
import { Review } from '../review/review.tsx';
import { Run } from '../run/run.tsx';
import { SetUpForm } from '../set-up/set-up-form.tsx';
import { EndStudy } from './end-study.tsx';
import { Card, Frame, useMe } from '../shell/frame.tsx';
import { onDemand } from '../shell/on-demand.tsx';
import { preloadResults } from './preload-results.ts';
import { ShutdownNotice } from '../shell/shutdown-notice.tsx';
import { Loaded, Notice } from '../shell/status.tsx';
import { stepPath, Steps, type Step } from '../shell/steps.tsx';

const SCREENS: Record<Step, ComponentType<{ study: StudyView }>> = {
  'set-up': SetUpForm,
  review: Review,
  run: Run,
  rate: onDemand(() => import('../rate/lead-rate.tsx')),
  results: onDemand(() => import('../results/results.tsx')),
  manage: onDemand(() => import('../manage/manage.tsx')),
};

/** The first of each is where a lead who comes back lands. */
const OPEN_STEPS: Record<StudyView['phase'], [Step, ...Step[]]> = {
  reading: ['review'],
  review: ['review', 'set-up'],
  running: ['run', 'review', 'manage'],
  rating: ['rate', 'review', 'run', 'results', 'manage'],
  expired: ['results', 'manage'],
};

/** A server that has restarted holds nothing. */
function Reopen({ study }: { study: string }) {
  const allowsStudyFiles = useMe().data?.allowsStudyFiles;
  return (
    <>
      {allowsStudyFiles && (
        <Card title="Open its study file" hint="Scores that open tabs hold are then sent back by themselves.">
          <OpenStudyFile />
        </Card>
      )}
      <KeptScores study={study} />
    </>
  );
}

export default function LeadStudy({ id, step }: { id: string; step: string }) {
  const query = useQuery({
    ...ask('study', { study: id }),
    refetchInterval: ({ state }) => (['reading', 'running'].includes(state.data?.phase ?? '') ? 400 : 10_000),
    // A lead who comes back to the tab must learn of a shutdown at once.
    refetchOnWindowFocus: true,
  });
  const study = query.data;
  const open = study && OPEN_STEPS[study.phase];
  const current = open?.find((each) => each === step);
  const hasResults = open?.includes('results');
  useEffect(() => {
    if (hasResults) preloadResults();
  }, [hasResults]);
  if (open && !current) return <Redirect to={stepPath(id, open[0])} replace />;

  const Screen = SCREENS[current ?? 'review'];
  // The rating screen has its own notice, and no room for a second.
  const isCutOff =
    study && query.isError && ApiError.from(query.error).code === 'offline' && current !== 'rate';
  return (
    <Frame
      steps={current && <Steps current={current} study={id} open={open} />}
      actions={study && <EndStudy study={study} />}
    >
      {typeof study?.secondsToShutdown === 'number' && !query.isError && (
        <ShutdownNotice study={id} seconds={study.secondsToShutdown} hasResults={open!.includes('manage')} />
      )}
      {isCutOff && (
        <Notice tone="caution">
          <strong>Chartjury’s server cannot be reached.</strong> This tab shows what it last received.
          {hasResults && ' Keep it open: its scores can still be downloaded.'}
        </Notice>
      )}
      <Loaded query={query} otherwise={<Reopen study={id} />}>
        {(loaded) => <Screen study={loaded} />}
      </Loaded>
    </Frame>
  );
}
