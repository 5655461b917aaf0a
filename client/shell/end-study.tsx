import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { Link, useLocation } from 'wouter';
import { call } from '../api.ts';
import { queryClient } from '../queries.ts';
import { when } from '../text/format.ts';
import type { StudyView } from './lead-study.tsx';
import { Problem } from './status.tsx';
import { stepPath } from './steps.tsx';

export function EndStudy({ study }: { study: StudyView }) {
  const [isOpen, { open, close }] = useDisclosure();
  const [, navigate] = useLocation();
  const end = useMutation({
    mutationFn: () => call('endStudy', { study: study.id }),
    onSuccess() {
      navigate('/', { state: { ended: true } });
      queryClient.clear();
    },
  });
  return (
    <>
      <Button variant="default" size="xs" onClick={open}>
        End study
      </Button>
      <Modal opened={isOpen} onClose={close} title={<strong>End this study?</strong>}>
        <Stack>
          <Text size="sm">
            Its chart text, outputs and ratings are erased from the server, and calls under way are cancelled.
            This cannot be undone. Left alone, it ends {when(study.endsAt)}.
          </Text>
          <Problem error={end.error} />
          <Group justify="end" gap="xs">
            {study.phase === 'rating' && (
              <Button variant="default" component={Link} href={stepPath(study.id, 'results')} onClick={close}>
                Download ratings first
              </Button>
            )}
            <Button color="red.9" loading={end.isPending} onClick={() => end.mutate()}>
              End and erase
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}
