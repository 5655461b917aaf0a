import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useDisclosure, useForceUpdate } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useLocation } from 'wouter';
import { call, type StudyView } from '../api.ts';
import { ScoresDownload, screensNotDownloaded } from '../files/scores-download.tsx';
import { queryClient } from '../queries.ts';
import { keptAnswers } from '../kept/outbox.ts';
import { forgetScoresheet } from '../kept/kept-scoresheet.ts';
import { caughtUp, useMirror } from '../kept/mirror.ts';
import { count, when } from '../text/format.ts';
import { Notice, Problem } from '../shell/status.tsx';

/** On every step of a study, so it is also what keeps the lead's copy of the scores up to date. */
export function EndStudy({ study }: { study: StudyView }) {
  const mirror = useMirror(study);
  const [isOpen, { open, close }] = useDisclosure(false, {
    onOpen: () => mirror.data && void mirror.refetch(),
  });
  const [, navigate] = useLocation();
  const countAgain = useForceUpdate();
  const end = useMutation({
    mutationFn: () => call('endStudy', { study: study.id }),
    onSuccess() {
      navigate('/', { state: { ended: true } });
      queryClient.clear();
      forgetScoresheet(study.id);
      keptAnswers(study.id).forget();
    },
  });
  const scoresheet = mirror.data?.scoresheet;
  const unsaved = scoresheet && isOpen ? screensNotDownloaded(scoresheet) : 0;
  return (
    <>
      <Button variant="default" size="xs" onClick={open}>
        End study
      </Button>
      <Modal opened={isOpen} onClose={close} title={<strong>End this study?</strong>}>
        <Stack>
          <Text size="sm">
            Its chart text, outputs and ratings are erased, and calls under way are cancelled. This cannot be
            undone.
            {study.phase !== 'expired' && ` Left alone, it ends ${when(study.endsAt)}.`}
          </Text>
          {unsaved > 0 && (
            <Notice tone="danger">
              <strong>Scores from {count(unsaved, 'screen')} have not been downloaded.</strong> They would be
              lost.
            </Notice>
          )}
          <Problem error={end.error} />
          <Group justify="end" gap="xs">
            {scoresheet && (
              <ScoresDownload
                study={study.id}
                latest={() => caughtUp(mirror)}
                variant={unsaved > 0 ? 'filled' : 'default'}
                onDownload={countAgain}
              />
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
