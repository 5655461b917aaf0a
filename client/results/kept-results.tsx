import { useState } from 'react';
import { Redirect } from 'wouter';
import { BackButton, Frame, Page } from '../shell/frame.tsx';
import { Blindfold } from './blindfold.tsx';
import { Findings } from './findings.tsx';
import { keptScoresheet, unblindedAt } from '../kept/kept-scoresheet.ts';

/** Results from the tab's own copy of the scores, when the server has none or nobody is signed in. */
export default function KeptResults({ study }: { study: string }) {
  const [scoresheet] = useState(() => keptScoresheet(study));
  const [isBlind, setBlind] = useState(() => unblindedAt(study).read() === null);
  if (!scoresheet) return <Redirect to="/" replace />;
  function unblind(): void {
    unblindedAt(study).write(Date.now());
    setBlind(false);
  }
  return (
    <Frame actions={<BackButton />}>
      <Page title="Results" lead="From the scores that this tab holds.">
        <Findings scoresheet={scoresheet} blindfold={isBlind && <Blindfold onUnblind={unblind} />} />
      </Page>
    </Frame>
  );
}
