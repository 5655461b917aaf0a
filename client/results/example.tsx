import { Button } from '@mantine/core';
import { useMemo } from 'react';
import { exampleScoresheet } from '../../server/report/example-scoresheet.ts';
import { Frame, Page } from '../shell/frame.tsx';
import { Notice } from '../shell/status.tsx';
import { Findings } from './findings.tsx';

export default function Example() {
  const scoresheet = useMemo(() => exampleScoresheet(), []);
  const back = (
    <Button variant="default" size="xs" onClick={() => history.back()}>
      Back
    </Button>
  );
  return (
    <Frame actions={back}>
      <Page title="Results: a worked example">
        <Notice tone="caution">
          <strong>Simulated.</strong> A seeded random generator made every rating on this page. No clinician,
          model or patient took part.
        </Notice>
        <Findings scoresheet={scoresheet} />
      </Page>
    </Frame>
  );
}
