import { Stack, Text, Title } from '@mantine/core';
import type { ToolUse } from '../../server/models/candidate.ts';
import type { ReplyOf } from '../api.ts';
import { Scrollable } from '../shell/scrollable.tsx';
import { count } from '../text/format.ts';

const inWords = ({ calls, badCalls, steps, hitBound, cited, badCitations }: ToolUse): string =>
  [
    `${count(calls, 'tool call')} in ${count(steps, 'step')}, ${badCalls} in error.`,
    cited > 0 && `${count(cited, 'citation')}, ${badCitations} not borne out.`,
    hitBound && 'It was stopped at its bound.',
  ]
    .filter(Boolean)
    .join(' ');

/** An agent's tool calls, or a team's drafts, as plain text. */
export function ItemTrace({ trace, toolUse, evidence }: ReplyOf<'item'>) {
  if (trace.length === 0 && !toolUse) return null;
  return (
    <Stack gap={2} component="section" aria-label="How it was answered">
      <Title order={3}>How it was answered</Title>
      <Text size="xs" c="dimmed">
        {toolUse && inWords(toolUse)} Raters and jurors see none of this.
      </Text>
      {trace.map(({ turn, by, kind, name, input, output, isError }, index) => (
        <details key={index}>
          <summary>
            {index + 1}. {evidence.stages && `Stage ${turn + 1}: `}
            {name} {kind === 'member' && `(${by})`} {isError && '(error)'}
          </summary>
          <Scrollable label={`Step ${index + 1}`} className="exact-text">
            {input && (
              <>
                <strong>{kind === 'tool' ? 'Call' : 'Asked'}</strong>
                {`\n${input}\n\n`}
              </>
            )}
            <strong>{kind === 'tool' ? 'Result' : 'Wrote'}</strong>
            {`\n${output}`}
          </Scrollable>
        </details>
      ))}
    </Stack>
  );
}
