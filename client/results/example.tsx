import { useMemo } from 'react';
import { exampleScoresheet } from '../../server/report/scoresheets/example.ts';
import { BackButton, Frame, Page } from '../shell/frame.tsx';
import { Notice } from '../shell/status.tsx';
import { Findings } from './findings.tsx';

export default function Example() {
  const scoresheet = useMemo(() => exampleScoresheet(), []);
  return (
    <Frame actions={<BackButton />}>
      <Page title="Results: a worked example">
        <Notice tone="caution">
          <strong>Simulated.</strong> A seeded random generator made every figure on this page. No clinician,
          model or patient took part.
        </Notice>
        <Findings scoresheet={scoresheet} />
      </Page>
    </Frame>
  );
}
