import { Button, Group } from '@mantine/core';
import { signInUrl, type Launch } from '../tab.ts';
import { Frame, Page } from './frame.tsx';

export function SignedOut({ launch }: { launch: Launch }) {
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
      </Page>
    </Frame>
  );
}
