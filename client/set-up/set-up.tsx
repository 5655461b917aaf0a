import { useHistoryState } from 'wouter/use-browser-location';
import { Frame } from '../shell/frame.tsx';
import { Notice } from '../shell/status.tsx';
import { Steps } from '../shell/steps.tsx';
import { OpenStudies } from './open-studies.tsx';
import { SetUpForm } from './set-up-form.tsx';

export default function SetUp() {
  const justEnded = useHistoryState<{ ended?: boolean } | null>()?.ended;
  return (
    <Frame steps={<Steps current="set-up" />}>
      <SetUpForm>
        {justEnded && <Notice>The study has ended. The server holds nothing of it.</Notice>}
        <OpenStudies />
      </SetUpForm>
    </Frame>
  );
}
