import { Button, Progress, Text } from '@mantine/core';
import { Link } from 'wouter';
import type { StudyView } from '../api.ts';
import { useAction } from '../queries.ts';
import { ActionBar, Card, Page } from '../shell/frame.tsx';
import { Notice, Problem } from '../shell/status.tsx';
import { stepPath } from '../shell/steps.tsx';
import { count } from '../text/format.ts';
import { Retry } from './retry.tsx';
import { Spending } from './spending.tsx';

function Tally({
  title,
  hint,
  tally,
}: {
  title: string;
  hint: string;
  tally: StudyView['progress']['verdicts'];
}) {
  const { planned, done, failed, faults } = tally;
  if (planned === 0) return null;
  const figures = (
    <Text fw={600}>
      {(done - failed).toLocaleString('en')} of {planned.toLocaleString('en')}
      {failed > 0 && `, ${failed} missing`}
    </Text>
  );
  return (
    <Card title={title} hint={hint} aside={figures}>
      <Progress value={(100 * done) / planned} size="lg" aria-label={title} transitionDuration={300} />
      {faults.map(({ cause, calls }) => (
        <Notice key={cause} tone="caution">
          {cause} ({count(calls, 'call')})
        </Notice>
      ))}
    </Card>
  );
}

export function Run({ study }: { study: StudyView }) {
  const cancel = useAction('cancel');
  const isRunning = study.phase === 'running';
  const { stopped, progress } = study;
  const isShort = stopped !== null || progress.answers.failed + progress.verdicts.failed > 0;
  const [next, label] =
    study.screens > 0 ? (['rate', 'Start rating'] as const) : (['results', 'See results'] as const);
  return (
    <Page
      title={isRunning ? 'Running' : study.stopped ? 'The run stopped early' : 'The run is complete'}
      lead="A call that fails is counted as missing. It never becomes a score."
    >
      {study.stopped && <Notice tone="caution">{study.stopped}</Notice>}
      <Tally
        title="Answers"
        hint={`Each model answers each case.${progress.answers.notApplicable ? ` Not applicable, as the case has an image and the model reads only text: ${progress.answers.notApplicable}.` : ''}`}
        tally={study.progress.answers}
      />
      <Tally
        title="Jury verdicts"
        hint="Each juror scores each open-ended answer, and any further criteria or checklist."
        tally={study.progress.verdicts}
      />
      {study.phase === 'rating' && isShort && <Retry study={study} />}
      <Spending study={study} />
      <Problem error={cancel.error} />
      {isRunning ? (
        <ActionBar note="You can close this page. The run carries on, and is here when you launch again.">
          <Button
            variant="default"
            loading={cancel.isPending}
            onClick={() => cancel.mutate({ study: study.id })}
          >
            Cancel the run
          </Button>
        </ActionBar>
      ) : (
        <ActionBar
          note={
            study.screens > 0
              ? `${count(study.screens, 'screen')} of outputs to rate, with the models’ names hidden.`
              : 'There is no open-ended answer to rate.'
          }
        >
          <Button component={Link} href={stepPath(study.id, next)}>
            {label}
          </Button>
        </ActionBar>
      )}
    </Page>
  );
}
