import { Stack } from '@mantine/core';
import { useHistoryState } from 'wouter/use-browser-location';
import { OpenStudyFile, PasteInvitation } from '../files/open-study.tsx';
import { Fold } from '../shell/fold.tsx';
import { Frame, useMe } from '../shell/frame.tsx';
import { Notice } from '../shell/status.tsx';
import { Steps } from '../shell/steps.tsx';
import { OpenStudies } from './open-studies.tsx';
import { SetUpForm } from './set-up-form.tsx';

export default function SetUp({ onBuild }: { onBuild: () => void }) {
  const justEnded = useHistoryState<{ ended?: boolean } | null>()?.ended;
  const allowsStudyFiles = useMe().data?.allowsStudyFiles;
  const above = (draft: string | undefined) => (
    <>
      {justEnded && <Notice>The study has ended. The server holds nothing of it.</Notice>}
      <OpenStudies except={draft} />
      <Fold summary={`Have an invitation${allowsStudyFiles ? ' or a study file' : ''}?`}>
        <Stack gap="sm">
          <PasteInvitation />
          {allowsStudyFiles && <OpenStudyFile />}
        </Stack>
      </Fold>
    </>
  );
  return (
    <Frame steps={<Steps current="set-up" />}>
      <SetUpForm above={above} onBuild={onBuild} />
    </Frame>
  );
}
