import { Button, CopyButton, Group, TextInput } from '@mantine/core';
import type { StudyView } from '../api.ts';
import { useAction } from '../queries.ts';
import { Card } from '../shell/frame.tsx';
import { Problem } from '../shell/status.tsx';
import { when } from '../text/format.ts';

export function Invite({ study: { id, invitation, phase, screens } }: { study: StudyView }) {
  const change = useAction('setInvitation');
  if (phase === 'expired' || (phase === 'rating' && screens === 0)) return null;
  const toggle = (
    <Button variant="subtle" size="xs" onClick={() => change.mutate({ study: id, isOpen: !invitation })}>
      {invitation ? 'Revoke link' : 'Make a new link'}
    </Button>
  );
  return (
    <Card
      title="Invite another clinician"
      hint={
        invitation
          ? `A fair test of the jury needs two or more. Each signs in at the EHR and sees only charts that they may read. The link works until ${when(invitation.expiresAt)}.`
          : 'The link is revoked. Raters who have joined can carry on.'
      }
      aside={toggle}
    >
      {invitation && (
        <Group gap="xs">
          <TextInput
            aria-label="Invitation link"
            readOnly
            flex="1 1 14rem"
            value={invitation.url}
            onFocus={(event) => event.target.select()}
          />
          <CopyButton value={invitation.url}>
            {({ copied, copy }) => (
              <Button variant="default" onClick={copy}>
                {copied ? 'Copied' : 'Copy link'}
              </Button>
            )}
          </CopyButton>
          <Button variant="default" component="a" href={invitation.url} target="_blank" rel="noopener">
            Rate as a second clinician
          </Button>
        </Group>
      )}
      <Problem error={change.error} />
    </Card>
  );
}
