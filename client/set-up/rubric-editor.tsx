import { Button, Fieldset, Group, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { Rubric } from '../../server/scoring/rubric.ts';

export interface WrittenCriterion {
  label: string;
  question: string;
  anchors: string[];
}

const MOST_CRITERIA = 8;

export const writtenRubric = ({ criteria }: Rubric): WrittenCriterion[] =>
  criteria.map(({ label, question, anchors }) => ({
    label,
    question,
    anchors: anchors.map(({ text }) => text),
  }));

const resized = (anchors: string[], length: number): string[] =>
  Array.from({ length }, (_, index) => anchors[index] ?? '');

export function RubricEditor({
  value,
  onChange,
}: {
  value: WrittenCriterion[];
  onChange: (value: WrittenCriterion[]) => void;
}) {
  const top = value[0]!.anchors.length;
  const edit = (index: number, change: Partial<WrittenCriterion>) =>
    onChange(value.with(index, { ...value[index]!, ...change }));
  return (
    <Stack gap="xs">
      <SimpleGrid cols={{ base: 1, md: 3 }} spacing="xs">
        {value.map(({ label, question, anchors }, index) => (
          <Fieldset key={index} legend={`Criterion ${index + 1}`} p="sm" pt={0}>
            <Stack gap={6}>
              <TextInput
                size="xs"
                label="Name"
                maxLength={40}
                value={label}
                onChange={({ target }) => edit(index, { label: target.value })}
              />
              <TextInput
                size="xs"
                label="Question"
                maxLength={300}
                value={question}
                onChange={({ target }) => edit(index, { question: target.value })}
              />
              {anchors.map((anchor, place) => (
                <TextInput
                  key={place}
                  size="xs"
                  aria-label={`Anchor for ${place + 1}`}
                  leftSection={place + 1}
                  maxLength={200}
                  value={anchor}
                  onChange={({ target }) => edit(index, { anchors: anchors.with(place, target.value) })}
                />
              ))}
              <Button
                variant="subtle"
                size="xs"
                disabled={value.length === 1}
                onClick={() => onChange(value.toSpliced(index, 1))}
              >
                Remove
              </Button>
            </Stack>
          </Fieldset>
        ))}
      </SimpleGrid>
      <Group gap="xs" align="end">
        <NativeSelect
          label="Scale, worst to best"
          data={[2, 3, 4, 5, 6, 7, 8, 9].map((most) => ({ value: String(most), label: `1 to ${most}` }))}
          value={top}
          onChange={({ target }) =>
            onChange(value.map((each) => ({ ...each, anchors: resized(each.anchors, Number(target.value)) })))
          }
        />
        <Button
          variant="default"
          disabled={value.length === MOST_CRITERIA}
          onClick={() => onChange([...value, { label: '', question: '', anchors: resized([], top) }])}
        >
          Add a criterion
        </Button>
      </Group>
    </Stack>
  );
}
