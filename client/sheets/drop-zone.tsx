import './drop-zone.css';
import { Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';

interface Props {
  label: string;
  isCompact: boolean;
  onFiles: (files: File[]) => void;
}

/** The whole window takes a drop: beside the zone, the browser would leave the page to open the file. */
export function DropZone({ label, isCompact, onFiles }: Props) {
  const [isOver, setOver] = useState(false);
  useWindowEvent('dragover', (event) => {
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent('dragleave', () => setOver(false));
  useWindowEvent('drop', (event) => {
    event.preventDefault();
    setOver(false);
    onFiles([...(event.dataTransfer?.files ?? [])]);
  });
  return (
    <label className="drop-zone" data-over={isOver || undefined} data-compact={isCompact || undefined}>
      <Text span fw={600} c="var(--accent)">
        {label}
      </Text>
      {!isCompact && (
        <Text span size="sm" c="dimmed">
          CSV, TSV, Excel (.xlsx) or a Chartjury scores file. Several are merged.
        </Text>
      )}
      <input
        type="file"
        multiple
        title=""
        onChange={({ target }) => {
          onFiles([...target.files!]);
          // The same file, corrected, can then be chosen again.
          target.value = '';
        }}
      />
    </label>
  );
}
