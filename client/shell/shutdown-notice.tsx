import { Anchor } from '@mantine/core';
import { Link } from 'wouter';
import { count } from '../text/format.ts';
import { useMe } from './frame.tsx';
import { Notice } from './status.tsx';
import { stepPath } from './steps.tsx';

interface Props {
  study: string;
  seconds: number;
  /** A study that has not been run has nothing to save. */
  hasResults: boolean;
}

export function ShutdownNotice({ study, seconds, hasResults }: Props) {
  const allowsStudyFiles = useMe().data?.allowsStudyFiles;
  const left = seconds < 60 ? 'less than a minute' : count(Math.floor(seconds / 60), 'minute');
  return (
    <Notice tone="danger">
      <strong>The server shuts down in {left}, which erases this study.</strong>{' '}
      {hasResults ? (
        <>
          <Anchor component={Link} href={stepPath(study, 'manage')} inherit underline="always">
            {allowsStudyFiles ? 'Save the study now' : 'Download the scores now'}
          </Anchor>
          , and keep this tab open: it holds a copy of the scores.
        </>
      ) : (
        'Nothing has been sent to a model. Set it up again when the server is back.'
      )}
    </Notice>
  );
}
