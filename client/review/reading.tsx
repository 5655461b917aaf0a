import { Button, Progress } from '@mantine/core';
import { useEffect } from 'react';
import type { StudyView } from '../api.ts';
import { useAction } from '../queries.ts';
import { ActionBar, Card, Page } from '../shell/frame.tsx';
import { countAsActivity } from '../shell/idle.ts';
import { Problem } from '../shell/status.tsx';
import { count } from '../text/format.ts';

export function Reading({ study }: { study: StudyView }) {
  const cancel = useAction('cancel');
  // The reading needs this sign-in's token, and the screen shows no chart meanwhile.
  useEffect(countAsActivity, [study.patients]);
  return (
    <Page
      title="Reading charts"
      lead="Only what the chosen scenarios need is read. Nothing is sent to a model yet."
    >
      <Card title={`${study.patients} of ${count(study.sample, 'patient')}`}>
        <Progress value={(100 * study.patients) / study.sample} size="lg" aria-label="Charts read" />
      </Card>
      <Problem error={cancel.error} />
      <ActionBar note="Keep this page open. If you stop early, the patients so far are still a random sample.">
        <Button variant="default" onClick={() => cancel.mutate({ study: study.id })}>
          Stop here
        </Button>
      </ActionBar>
    </Page>
  );
}
