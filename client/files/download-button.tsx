import { Button, CopyButton, Group, Modal, Stack, Text, Textarea, type ButtonProps } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Problem } from '../shell/status.tsx';

/** A text area cannot show a very large file, but the clipboard can hold it. */
const MOST_SHOWN = 2_000_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface DownloadButtonProps extends ButtonProps {
  name: string;
  content: () => string | Promise<string>;
  onDownload?: () => void;
}

/** A frame that blocks downloads does so in silence, so the same text is then offered for copying. */
export function DownloadButton({ name, content, onDownload, ...button }: DownloadButtonProps) {
  const [isCopying, setCopying] = useState(false);
  const file = useMutation({
    mutationFn: async () => content(),
    gcTime: 0,
    onSuccess(text) {
      download(name, text);
      onDownload?.();
    },
  });
  const text = file.data ?? '';
  return (
    <>
      <Button {...button} loading={file.isPending} onClick={() => file.mutate()} />
      {file.isSuccess && (
        <Button variant="subtle" size="compact-sm" onClick={() => setCopying(true)}>
          No file? Copy as text
        </Button>
      )}
      <Problem error={file.error} />
      <Modal
        opened={isCopying}
        onClose={() => setCopying(false)}
        title={<strong>Copy as text</strong>}
        zIndex={300}
      >
        <Stack>
          <Text size="sm">Paste it into a text editor, and save it as {name}.</Text>
          {text.length <= MOST_SHOWN && (
            <Textarea
              aria-label={name}
              readOnly
              rows={8}
              value={text}
              onFocus={(event) => event.target.select()}
            />
          )}
          <Group justify="end">
            <CopyButton value={text}>
              {({ copied, copy }) => <Button onClick={copy}>{copied ? 'Copied' : 'Copy'}</Button>}
            </CopyButton>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}
