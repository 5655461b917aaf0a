import { Anchor } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { ask } from '../queries.ts';
import { Invite } from '../rate/invite.tsx';
import { Page } from '../shell/frame.tsx';
import type { StudyView } from '../shell/lead-study.tsx';
import { Loaded } from '../shell/status.tsx';
import { Findings } from './findings.tsx';

export default function Results({ study }: { study: StudyView }) {
  const query = useQuery({ ...ask('scoresheet', { study: study.id }), refetchInterval: 3000 });
  const lead = (
    <>
      They update as ratings arrive. For what a full study looks like, see the{' '}
      <Anchor component={Link} href="/example" underline="always">
        worked example
      </Anchor>
      .
    </>
  );
  return (
    <Page title="Results" lead={lead}>
      <Loaded query={query}>
        {(scoresheet) => (
          <Findings scoresheet={scoresheet}>{study.screens > 0 && <Invite study={study} />}</Findings>
        )}
      </Loaded>
    </Page>
  );
}
