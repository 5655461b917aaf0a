import { Text, Title } from '@mantine/core';
import type { Part } from '../../server/cases/case.ts';
import { Scrollable } from '../shell/scrollable.tsx';
import { ZoomableImage } from '../shell/zoomable-image.tsx';

/** A case's messages: one, or one for each stage. */
export function SentTurns({ label, turns }: { label: string; turns: Part[][] }) {
  const isStaged = turns.length > 1;
  return turns.map((parts, at) => (
    <div key={at}>
      {isStaged && (
        <Title order={3} mt="xs" mb={4}>
          Stage {at + 1} of {turns.length}{' '}
          <Text span size="xs" c="dimmed">
            {at > 0 && `is sent once the model has answered stage ${at}, with the conversation so far.`}
          </Text>
        </Title>
      )}
      {parts
        .filter((part) => part.type === 'image')
        .map((image, index) => (
          <ZoomableImage
            key={index}
            image={image}
            label={`${isStaged ? `Stage ${at + 1}, image` : 'Image'} ${index + 1}`}
          />
        ))}
      <Scrollable
        label={isStaged ? `${label}, stage ${at + 1}` : label}
        className="exact-text"
        data-short={isStaged}
      >
        {parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n\n')}
      </Scrollable>
    </div>
  ));
}
