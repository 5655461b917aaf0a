import { Checkbox, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

interface ChoiceProps {
  value: string;
  label: string;
  tags?: ReactNode;
  children?: ReactNode;
}

/** One box of a Checkbox.Group. */
export function Choice({ value, label, tags, children }: ChoiceProps) {
  return (
    <Checkbox
      value={value}
      radius="sm"
      label={
        <Group component="span" gap="2px 8px">
          <Text span inherit fw={550}>
            {label}
          </Text>
          {tags}
        </Group>
      }
      description={children}
      styles={{ description: { fontSize: '0.8125rem', lineHeight: 1.4, marginTop: 2 } }}
    />
  );
}
