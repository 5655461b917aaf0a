import { Button, FileInput, Group, PasswordInput, Stack, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { ApiError, call } from '../api.ts';
import { inBackground } from '../in-background.ts';
import { queryClient, useAction } from '../queries.ts';
import { Problem } from '../shell/status.tsx';
import { stepPath } from '../shell/steps.tsx';
import { currentLaunch, keepSignedIn } from '../tab.ts';
import { MOST_BYTES } from './limit.ts';

const FAULTS = {
  'too-large': ['This file is over 200 MB.', 'Check that it is a study file.'],
  'not-a-study': ['This is not a Chartjury study file.', 'Choose the .age file that Save study gave you.'],
  'wrong-passphrase': ['That passphrase does not open this file.', 'Check its spelling and capitals.'],
  damaged: ['This study file is damaged or incomplete.', 'Open another copy of it.'],
} as const;

async function openStudy(file: File, passphrase: string) {
  const unlocked =
    file.size > MOST_BYTES
      ? { fault: 'too-large' as const }
      : await inBackground().unlock(await file.text(), passphrase);
  if (!('fault' in unlocked)) return call('openStudy', { file: unlocked.content });
  const [problem, remedy] = FAULTS[unlocked.fault];
  throw new ApiError('bad-input', problem, remedy);
}

export function OpenStudyFile() {
  const [file, setFile] = useState<File | null>(null);
  const [passphrase, setPassphrase] = useInputState('');
  const [, navigate] = useLocation();
  const open = useMutation({
    mutationFn: () => openStudy(file!, passphrase),
    onSuccess: () => void queryClient.invalidateQueries(),
  });
  return (
    <Stack gap="xs">
      <Group gap="xs" align="end">
        <FileInput
          label="Study file"
          placeholder="Choose…"
          flex="1 1 12rem"
          value={file}
          onChange={setFile}
        />
        <PasswordInput
          label="Passphrase"
          autoComplete="off"
          flex="1 1 12rem"
          value={passphrase}
          onChange={setPassphrase}
        />
        <Button
          variant="default"
          disabled={!file || !passphrase}
          loading={open.isPending}
          onClick={() =>
            open.mutate(undefined, { onSuccess: ({ study }) => navigate(stepPath(study, 'manage')) })
          }
        >
          Open study
        </Button>
      </Group>
      <Problem error={open.error} />
    </Stack>
  );
}

/** For a rater who launched from the EHR, where a link cannot be opened. */
export function PasteInvitation() {
  const [link, setLink] = useInputState('');
  const [, navigate] = useLocation();
  const invitation = link.split('invite=').at(-1)!.trim();
  // Kept, so that the rater can join again should the study be opened from an older file.
  const accept = useAction('acceptInvitation', () => keepSignedIn({ ...currentLaunch()!, invitation }));
  const join = () => accept.mutate({ invitation }, { onSuccess: ({ study }) => navigate(`/rate/${study}`) });
  return (
    <Stack gap="xs">
      <Group gap="xs" align="end">
        <TextInput
          label="Invitation link"
          autoComplete="off"
          flex="1 1 12rem"
          value={link}
          onChange={setLink}
        />
        <Button variant="default" disabled={!link} onClick={join}>
          Join as a rater
        </Button>
      </Group>
      <Problem error={accept.error} />
    </Stack>
  );
}
