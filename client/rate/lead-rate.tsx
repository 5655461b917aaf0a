import { Button } from '@mantine/core';
import { Link } from 'wouter';
import type { StudyView } from '../api.ts';
import { Invite } from '../manage/invite.tsx';
import { ActionBar } from '../shell/frame.tsx';
import { stepPath } from '../shell/steps.tsx';
import Rate from './rate.tsx';

export default function LeadRate({ study }: { study: StudyView }) {
  const afterwards = (
    <>
      <Invite study={study} />
      <ActionBar note="Results update as more ratings arrive.">
        <Button component={Link} href={stepPath(study.id, 'results')}>
          See results
        </Button>
      </ActionBar>
    </>
  );
  return <Rate study={study.id} afterwards={afterwards} />;
}
