import { Button, Group, List, Pill, Stack } from '@mantine/core';
import { useCallback, useMemo, useState } from 'react';
import type { Choices, Use } from '../../server/report/sheets/choices.ts';
import type { Preview } from '../../server/report/sheets/preview.ts';
import { ApiError } from '../api.ts';
import { inBackground } from '../in-background.ts';
import { AgreementView } from '../results/agreement-view.tsx';
import { PreferencesCard } from '../results/preferences-card.tsx';
import { Card, Frame, Page } from '../shell/frame.tsx';
import { Problem, Waiting } from '../shell/status.tsx';
import { useJob } from '../use-job.ts';
import { DropZone } from './drop-zone.tsx';
import { Settings } from './settings.tsx';
import { SheetTable } from './sheet-table.tsx';

/** Messages name a command-line flag in brackets. Here a control does its work. */
const withoutFlags = (text: string): string => text.replace(/ \(--[^)]*\)/g, '');

const asError = ({ problem, remedy }: NonNullable<Preview['fault']>): ApiError =>
  new ApiError('bad-input', problem, withoutFlags(remedy));

/** Kept out of the query cache, so that a file's rows go when the page does. */
function usePreview(files: File[], choices: Choices): { preview?: Preview; isStale: boolean } {
  const { value: last } = useJob(
    useCallback(async () => {
      if (files.length === 0) return undefined;
      const preview = await inBackground()
        .previewFiles(files, choices)
        .catch((error: unknown): Preview => ({ sheets: [], fault: ApiError.from(error) }));
      return { files, choices, preview };
    }, [files, choices]),
  );
  return {
    preview: last?.files === files ? last.preview : undefined,
    isStale: last?.choices !== choices,
  };
}

export default function Sheets() {
  const [files, setFiles] = useState<File[]>([]);
  const [choices, setChoices] = useState<Choices>({});
  const [chosenMargin, setMargin] = useState<number>();
  const { preview, isStale } = usePreview(files, choices);
  const { reading, fault, sheets = [] } = preview ?? {};
  const margin = chosenMargin ?? reading?.options?.margin ?? 0.1;
  const options = useMemo(() => ({ ...reading?.options, margin }), [reading, margin]);

  const change = (changed: Choices): void => setChoices({ ...choices, ...changed });
  // Raters and scenarios come from the columns, so choices among them do not outlive a change of columns.
  const reshape = (changed: Choices): void => change({ ...changed, roles: undefined, only: undefined });
  const pick = (picks: [string, Use][]): void =>
    reshape({ columns: [...new Map([...(choices.columns ?? []), ...picks])] });
  function skipOf(source: string) {
    const others = choices.skippedSheets?.filter((each) => each !== source) ?? [];
    const isSkipped = choices.skippedSheets?.includes(source) ?? false;
    return { isSkipped, toggle: () => reshape({ skippedSheets: isSkipped ? others : [...others, source] }) };
  }
  function remove(file: File): void {
    setFiles(files.filter((each) => each !== file));
    // A choice that names something in the file would now name nothing.
    const staying = sheets.filter(({ fileName }) => fileName !== file.name);
    const headings = new Set(staying.flatMap(({ columns }) => columns.map(({ heading }) => heading)));
    if (files.length === 1) setChoices({});
    else
      reshape({
        columns: choices.columns?.filter(([heading]) => headings.has(heading)),
        skippedSheets: choices.skippedSheets?.filter((name) => staying.some(({ source }) => source === name)),
      });
  }
  const add = (added: File[]): void =>
    setFiles([...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added]);

  return (
    <Frame>
      <Page
        title="Agreement from your own ratings"
        lead="See how well your clinicians agree, and whether an LLM jury can stand in for them. The files are read in this browser and sent nowhere."
      >
        <Card
          title="Files"
          hint={
            files.length === 0 &&
            'One score a row, or a column for each rater or criterion, or one file for each rater. Tables of preferences between two models work too.'
          }
        >
          <DropZone
            label={files.length > 0 ? 'Drop or choose more files' : 'Drop rating files here, or choose them'}
            isCompact={files.length > 0}
            onFiles={add}
          />
          {files.length > 0 && (
            <Group gap="xs">
              {files.map((file) => (
                <Pill
                  key={file.name}
                  size="md"
                  withRemoveButton
                  removeButtonProps={{
                    'aria-label': `Remove ${file.name}`,
                    'aria-hidden': false,
                    tabIndex: 0,
                  }}
                  onRemove={() => remove(file)}
                >
                  {file.name}
                </Pill>
              ))}
            </Group>
          )}
        </Card>
        {files.length > 0 && !preview && <Waiting />}
        {preview && (
          <Card
            title="How they were read"
            hint={sheets.length > 0 && 'Check what each column holds, and correct any that is wrong.'}
            aside={
              Boolean(choices.columns ?? choices.roles ?? choices.only ?? choices.skippedSheets) && (
                <Button
                  variant="subtle"
                  size="compact-sm"
                  onClick={() => setChoices({ scale: choices.scale })}
                >
                  Undo my changes
                </Button>
              )
            }
          >
            <Problem error={fault && asError(fault)} />
            {sheets.map((sheet) => (
              <SheetTable
                key={sheet.source}
                sheet={sheet}
                onPick={pick}
                skip={sheets.length > 1 ? skipOf(sheet.source) : undefined}
              />
            ))}
            {(reading ?? sheets.length > 0) && (
              <Settings
                preview={preview}
                choices={choices}
                onChange={change}
                margin={margin}
                onMargin={setMargin}
              />
            )}
            {reading && (
              <List size="sm" c="dimmed" aria-label="Summary" style={{ overflowWrap: 'anywhere' }}>
                {reading.notes.map((note) => (
                  <List.Item key={note}>{withoutFlags(note)}</List.Item>
                ))}
              </List>
            )}
          </Card>
        )}
        {reading && (
          <Stack aria-busy={isStale}>
            {reading.ratings.length > 0 && <AgreementView rows={reading.ratings} options={options} />}
            {reading.preferences.length > 0 && <PreferencesCard preferences={reading.preferences} />}
          </Stack>
        )}
      </Page>
    </Frame>
  );
}
