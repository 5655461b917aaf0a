import { Badge, Button, Progress } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { groupBy, sum } from '../../server/collections.ts';
import { raterProgress } from '../../server/report/agreement/rater-figures.ts';
import type { Scoresheet } from '../../server/report/results/scoresheet.ts';
import type { StudyView } from '../api.ts';
import { ask, useAction } from '../queries.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { Problem } from '../shell/status.tsx';
import { count } from '../text/format.ts';

export function Raters({ study, scoresheet }: { study: StudyView; scoresheet: Scoresheet }) {
  const raters = useQuery({ ...ask('raters', { study: study.id }), refetchInterval: 3000 }).data ?? [];
  const revoke = useAction('setRaterRevoked');
  const answersOf = groupBy(scoresheet.answers, ({ rater }) => rater);
  const rows = raters.map((rater) => ({ ...rater, ...raterProgress(answersOf.get(rater.code) ?? []) }));
  const planned = study.screens * study.settings.ratersPerItem;
  const done = Math.min(planned, sum(rows.map(({ screens }) => screens)));

  return (
    <Card
      title="Raters"
      hint={`${done} of ${count(planned, 'screen')} rated, at up to ${count(study.settings.ratersPerItem, 'rater')} an output. Whenever you stop, what is rated is a random sample.`}
    >
      <Progress value={(100 * done) / Math.max(planned, 1)} aria-label="Screens rated" />
      <DataTable
        label="Raters’ progress"
        rows={rows}
        columns={{
          Rater: ({ code, isLead }) => (
            <>
              {code} {isLead && <Badge>you</Badge>}
            </>
          ),
          Screens: ({ screens }) => screens,
          Minutes: ({ minutes }) => Math.round(minutes),
          'Same on repeats': ({ repeated: { scores, same, withinOne } }) =>
            scores > 0 ? `${same} of ${scores} (${withinOne} within a point)` : '–',
          Notes: ({ hasPractised, cannotAssess, deniedPatients, unblinded, isRevoked }) =>
            [
              isRevoked && 'revoked; scores kept',
              hasPractised && 'practised',
              cannotAssess > 0 && `could not assess ${cannotAssess}`,
              deniedPatients > 0 && `denied ${count(deniedPatients, 'patient')}`,
              unblinded > 0 && `${unblinded} after unblinding`,
            ]
              .filter(Boolean)
              .join('; '),
          Access: ({ code, isLead, isRevoked }) =>
            !isLead && (
              <Button
                variant="default"
                size="xs"
                onClick={() => revoke.mutate({ study: study.id, rater: code, isRevoked: !isRevoked })}
              >
                {isRevoked ? 'Restore' : 'Revoke'}
              </Button>
            ),
        }}
      />
      <Problem error={revoke.error} />
    </Card>
  );
}
