import { Text } from '@mantine/core';
import { useCallback } from 'react';
import type { Matching } from '../../../server/cases/matching/matching.ts';
import type { BoardInput } from '../../../server/report/leaderboard/input.ts';
import {
  contentFindings,
  CRITERION_COLUMNS,
  criterionFinding,
  DROP_COLUMNS,
  dropFinding,
  rankNotes,
  TASK_COLUMNS,
  validityNotes,
} from '../../../server/report/validity/words.ts';
import { inBackground } from '../../in-background.ts';
import { DataTable } from '../../shell/data-table.tsx';
import { Card } from '../../shell/frame.tsx';
import { Notice, Pending } from '../../shell/status.tsx';
import { useJob } from '../../use-job.ts';
import { Finding, Notes, Ranks } from './ranks.tsx';

export function ExamCards({ input, matching }: { input: BoardInput; matching: Matching }) {
  const { value: validity, error } = useJob(
    useCallback(() => inBackground().validityOf(input, matching), [input, matching]),
  );
  if (!validity) return <Pending error={error} />;
  const { pairs, models, ranks, content } = validity;
  return (
    <>
      {pairs === 0 ? (
        <Notice>{dropFinding(validity)}</Notice>
      ) : (
        <>
          <Card
            title="From exam to chart"
            hint="The same questions, asked of the exam’s text and of matched charts."
          >
            <Finding>{dropFinding(validity)}</Finding>
            <DataTable label="Accuracy on the exam and on charts" rows={models} columns={DROP_COLUMNS} />
            <Notes notes={validityNotes(validity)} />
          </Card>
          <Card title="Does a right exam answer predict the chart?" hint="Criterion validity.">
            <Finding>{criterionFinding(validity)}</Finding>
            <DataTable label="Criterion validity" rows={models} columns={CRITERION_COLUMNS} />
          </Card>
          <Card title="Does the exam rank the models as the charts do?" hint="Construct validity.">
            <Ranks ranks={ranks} />
            <Notes notes={rankNotes(ranks)} />
          </Card>
        </>
      )}
      <Card title="Does the exam cover these patients?" hint="Content validity.">
        <Text>{contentFindings(validity).join(' ')}</Text>
        <DataTable label="Exam items by task" rows={content.tasks} columns={TASK_COLUMNS} />
      </Card>
    </>
  );
}
