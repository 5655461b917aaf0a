import { Badge, Button, FileButton, Group, NumberInput, Stack, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useRef, type ReactNode } from 'react';
import { metrics } from '../../server/scoring/metrics.ts';
import { Card } from '../shell/frame.tsx';
import { Notice, Problem } from '../shell/status.tsx';
import { count } from '../text/format.ts';
import { chosenFiles, droppedFiles, type Dropped } from './dropped-files.ts';
import type { Outline, useBenchmarks } from './use-benchmarks.ts';

function Entry({ name, onRemove, children }: { name: string; onRemove: () => void; children: ReactNode }) {
  return (
    <Stack gap={4}>
      <Group gap="xs">
        <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
          {name}
        </Text>
        <Button variant="subtle" size="compact-xs" aria-label={`Remove ${name}`} onClick={onRemove}>
          Remove
        </Button>
      </Group>
      {children}
    </Stack>
  );
}

function Read({ outline, limit = Infinity }: { outline: Outline; limit?: number }) {
  const { rows, rubric, judges, skipped, notices } = outline;
  const left = Object.entries(skipped).map(([why, times]) => `${count(times, 'row')} left out: ${why}.`);
  return (
    <>
      <Group gap={6}>
        <Text size="sm">
          {limit < rows && `${limit.toLocaleString('en')} of `}
          {count(rows, 'row')}.
        </Text>
        {outline.metrics.map((id) => (
          <Badge key={id}>{metrics[id].label}</Badge>
        ))}
      </Group>
      <Text size="sm" c="dimmed">
        {rubric
          ? `Jurors and raters score it from ${rubric.scale.min} to ${rubric.scale.max}.`
          : 'It has no jury_score, so it goes to no juror or rater.'}
        {judges.length > 0 && ` It names the judges ${judges.join(', ')}: choose them under Jury.`}
      </Text>
      {[...notices, ...left].map((notice) => (
        <Notice key={notice} tone="caution">
          {notice}
        </Notice>
      ))}
    </>
  );
}

interface PickerProps {
  benchmarks: ReturnType<typeof useBenchmarks>;
  onFiles: (files: Dropped[]) => void;
}

/** The whole window takes a drop: anywhere else, the browser would leave the page to open the file. */
export function BenchmarkPicker({ benchmarks, onFiles }: PickerProps) {
  const { added, kept, error, isChecking } = benchmarks;
  const buttons = useRef<HTMLDivElement>(null);
  // The exam's card takes its own drops.
  const isForUs = ({ dataTransfer, target, defaultPrevented }: DragEvent): boolean =>
    !defaultPrevented &&
    dataTransfer?.types.includes('Files') === true &&
    !(target as Element).closest('input[type=file]');
  useWindowEvent('dragover', (event) => isForUs(event) && event.preventDefault());
  useWindowEvent('drop', (event) => {
    if (!isForUs(event)) return;
    event.preventDefault();
    buttons.current!.scrollIntoView({ block: 'center' });
    void droppedFiles(event.dataTransfer!).then(onFiles);
  });
  const choose = (label: string, inputProps: object) => (
    <FileButton
      multiple
      onChange={(files) => files.length > 0 && onFiles(chosenFiles(files))}
      inputProps={{
        ...inputProps,
        'aria-label': label,
        // The same file, corrected, can then be chosen again.
        onClick: ({ currentTarget }) => (currentTarget.value = ''),
      }}
    >
      {(props) => (
        <Button {...props} variant="default" loading={isChecking}>
          {label}
        </Button>
      )}
    </FileButton>
  );
  const lacksYaml = added.dropped.length > 0 && added.checked.length === 0 && !isChecking && !error;

  return (
    <Card
      title="Benchmarks"
      hint="Drop a MedHELM benchmark on this page: its .yaml, prompts, .csv and any images, or their folder. Its rows are sent as they are, not minimised."
      aside={
        <Group ref={buttons} gap="xs">
          {choose('Add files', {})}
          {choose('Add a folder', { webkitdirectory: '' })}
        </Group>
      }
    >
      {kept.map((outline) => (
        <Entry key={outline.id} name={outline.id} onRemove={() => benchmarks.removeKept(outline.id)}>
          <Read outline={outline} />
        </Entry>
      ))}
      {added.checked.map(({ yaml, read, fault }) => (
        <Entry key={yaml} name={read?.id ?? yaml} onRemove={() => benchmarks.remove(yaml)}>
          {read && <Read outline={read} limit={added.limit} />}
          {fault && (
            <Notice tone={fault.isMissing ? 'caution' : 'danger'}>
              <strong>{fault.problem}</strong> {fault.remedy}
            </Notice>
          )}
        </Entry>
      ))}
      {(lacksYaml || error) && (
        <Entry name={count(added.dropped.length, 'file')} onRemove={benchmarks.clear}>
          <Problem error={error} />
          {lacksYaml && (
            <Notice tone="caution">
              Add the benchmark’s .yaml, which names its prompt_file and dataset_file.
            </Notice>
          )}
        </Entry>
      )}
      {added.checked.some(({ read }) => read) && (
        <NumberInput
          label="Rows of each, at most"
          description="The same rows as HELM’s --max-eval-instances."
          placeholder="All"
          maw="20rem"
          min={1}
          allowDecimal={false}
          allowNegative={false}
          hideControls
          defaultValue={added.limit}
          onChange={(limit) => benchmarks.setLimit(Number(limit) || undefined)}
        />
      )}
    </Card>
  );
}
