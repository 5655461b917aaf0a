import { Button, CopyButton, Group, TextInput } from '@mantine/core';
import { Card } from '../shell/frame.tsx';
import type { StudyView } from '../shell/lead-study.tsx';
import { when } from '../text/format.ts';

export function Invite({ study }: { study: StudyView }) {
  return (
    <Card
      title="Invite another clinician"
      hint={`A fair test of the jury needs two or more. Each signs in at the EHR and sees only charts that they may read. The link works until ${when(study.endsAt)}.`}
    >
      <Group gap="xs">
        <TextInput
          aria-label="Invitation link"
          readOnly
          flex="1 1 14rem"
          value={study.invitationUrl}
          onFocus={(event) => event.target.select()}
        />
        <CopyButton value={study.invitationUrl}>
          {({ copied, copy }) => (
            <Button variant="default" onClick={copy}>
              {copied ? 'Copied' : 'Copy link'}
            </Button>
          )}
        </CopyButton>
        <Button variant="default" component="a" href={study.invitationUrl} target="_blank" rel="noopener">
          Rate as a second clinician
        </Button>
      </Group>
    </Card>
  );
}
