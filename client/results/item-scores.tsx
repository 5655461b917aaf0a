import { Text } from '@mantine/core';
import type { MetricId } from '../../server/cases/case.ts';
import { metrics } from '../../server/scoring/metrics.ts';
import type { ReplyOf } from '../api.ts';
import { Notice } from '../shell/status.tsx';
import { figure } from '../text/format.ts';

/** How one output was scored, and what became of its call. */
export function ItemScores({ status, failure, scores, isUnparsed, expected }: ReplyOf<'item'>) {
  const remark = {
    failed: `The call failed, so this case is missing. ${failure ?? ''}`,
    'not-applicable':
      'The case has an image, and this model reads only text. It was not asked, and is not scored.',
    truncated: 'The output was cut off at its token limit.',
    refused: 'The model refused. That is its answer, and is scored.',
    ok: isUnparsed && 'No answer could be read from the output, so it scored 0.',
  }[status];
  return (
    <>
      {remark && <Notice tone="caution">{remark}</Notice>}
      <Text component="div" size="sm">
        {expected && (
          <div className="expected">
            Expected answer: <strong>{expected}</strong>
          </div>
        )}
        {Object.entries(scores).map(([id, score]) => (
          <div key={id}>
            {metrics[id as MetricId].label}: <strong>{score === null ? 'missing' : figure(score)}</strong>
          </div>
        ))}
      </Text>
    </>
  );
}
