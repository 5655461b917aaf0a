import { Button, FileButton, Group, Radio, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type * as ids from '../../server/cases/matching/ids.ts';
import type { RequestOf } from '../api.ts';
import { Card } from '../shell/frame.tsx';
import { Problem } from '../shell/status.tsx';
import { opened } from './dropped-files.ts';

export type ExamChoice = RequestOf<'createStudy'>['exam'];

/** The scenario that an exam adds to a study. It is not among those that the form offers. */
export const EXAM_ON_CHARTS: typeof ids.EXAM_ON_CHARTS = 'exam-chart';

interface Props {
  value: ExamChoice;
  onChange: (exam: ExamChoice) => void;
}

export function ExamPicker({ value, onChange }: Props) {
  const read = useMutation({
    mutationFn: (content: File) => opened({ name: content.name, content }),
    onSuccess: ({ name, text }) => onChange({ name, text }),
    gcTime: 0,
  });
  const own = typeof value === 'object' ? value.name : value === 'kept' && 'The exam of this study';
  return (
    <div
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        const [file] = event.dataTransfer.files;
        if (file) read.mutate(file);
      }}
    >
      <Card
        title="Exam questions on your charts"
        hint="Does an exam score hold here? Each item is asked as written, and again of the patients who match it."
      >
        <Stack gap="sm">
          <Radio.Group
            aria-label="Exam"
            value={own ? 'own' : value === 'sample' ? value : 'none'}
            onChange={(chosen) => onChange(chosen === 'sample' ? chosen : undefined)}
          >
            <Group>
              <Radio value="none" label="No exam" />
              <Radio
                value="sample"
                label="Sample exam for the synthetic patients (model-written, unvalidated)"
              />
              {own && <Radio value="own" label={own} />}
            </Group>
          </Radio.Group>
          <Group gap="sm">
            <FileButton
              key={read.submittedAt}
              accept=".jsonl,.json,.csv,.tsv,.txt"
              inputProps={{ 'aria-label': 'Exam file' }}
              onChange={(file) => file && read.mutate(file)}
            >
              {(props) => (
                <Button variant="default" loading={read.isPending} {...props}>
                  Choose an exam file
                </Button>
              )}
            </FileButton>
            <Text size="sm" c="dimmed">
              Or drop it here: MedQA’s JSON lines, or a CSV with question, A, B, C, D and answer.
            </Text>
          </Group>
          <Problem error={read.error} />
        </Stack>
      </Card>
    </div>
  );
}
