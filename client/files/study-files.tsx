import { Button, FileButton, Group, PasswordInput, Text } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { answersInFile } from '../../server/report/results/scores-file.ts';
import { call } from '../api.ts';
import { inBackground } from '../in-background.ts';
import { queryClient } from '../queries.ts';
import { Card } from '../shell/frame.tsx';
import { Notice, Problem } from '../shell/status.tsx';
import { count } from '../text/format.ts';
import { DownloadButton } from './download-button.tsx';

const SHORTEST_PASSPHRASE = 12;

export function SaveStudy({ study }: { study: string }) {
  const [passphrase, setPassphrase] = useInputState('');
  const [again, setAgain] = useInputState('');
  return (
    <Card
      title="Study file"
      hint="Save it to carry on another day, or after the server restarts. It holds chart text, so it is encrypted in this browser, and your hospital keeps it. A lost passphrase cannot be recovered."
    >
      <Group gap="xs" align="end">
        <PasswordInput
          label={`Passphrase (${SHORTEST_PASSPHRASE} characters or more)`}
          autoComplete="new-password"
          flex="1 1 14rem"
          value={passphrase}
          onChange={setPassphrase}
        />
        <PasswordInput
          label="The same again"
          autoComplete="new-password"
          flex="1 1 14rem"
          value={again}
          onChange={setAgain}
        />
        <DownloadButton
          variant="default"
          name={`study-${study}.age`}
          disabled={passphrase.length < SHORTEST_PASSPHRASE || again !== passphrase}
          content={async () => inBackground().lock(await call('saveStudy', { study }), passphrase)}
        >
          Save study
        </DownloadButton>
      </Group>
      {!passphrase.startsWith(again) && (
        <Text size="sm" c="var(--danger)">
          The two passphrases differ.
        </Text>
      )}
    </Card>
  );
}

export function MergeScores({ study }: { study: string }) {
  const merge = useMutation({
    async mutationFn(files: File[]) {
      const read = await Promise.all(
        files.map(async (file) => answersInFile(await file.text(), file.name, study)),
      );
      return call('mergeAnswers', { study, answers: read.flat() });
    },
    onSuccess: () => queryClient.invalidateQueries(),
  });
  const choose = (
    <FileButton
      multiple
      accept=".json,.txt"
      onChange={(files) => files.length > 0 && merge.mutate(files)}
      inputProps={{ 'aria-label': 'Scores files', value: '' }}
    >
      {(props) => (
        <Button {...props} variant="default" loading={merge.isPending}>
          Merge scores files
        </Button>
      )}
    </FileButton>
  );
  return (
    <Card
      title="Scores from files"
      hint="Merging twice does no harm: the later revision of each screen stands."
      aside={choose}
    >
      <Problem error={merge.error} />
      {merge.data && (
        <Notice tone={merge.data.foreign > 0 ? 'caution' : undefined}>
          {count(merge.data.new, 'screen')} new or revised, {merge.data.known} already here.
          {merge.data.foreign > 0 &&
            ` ${merge.data.foreign} not merged: this copy of the study lacks their outputs. Open a later study file.`}
        </Notice>
      )}
    </Card>
  );
}
