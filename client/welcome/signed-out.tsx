import { Button, Group } from '@mantine/core';
import { useLocation } from 'wouter';
import { KeptScores } from '../files/kept-scores.tsx';
import { signInUrl, type Launch } from '../tab.ts';
import { Frame, Page } from '../shell/frame.tsx';

export function SignedOut({ launch }: { launch: Launch }) {
  const study = /^\/(?:study|rate)\/(\w+)/.exec(useLocation()[0])?.[1];
  return (
    <Frame>
      <Page
        title="You are signed out"
        lead="The chart is gone from this page. Your studies and scores are kept."
      >
        <Group>
          <Button component="a" href={signInUrl(launch)}>
            Sign in again
          </Button>
        </Group>
        {study && <KeptScores study={study} />}
      </Page>
    </Frame>
  );
}
