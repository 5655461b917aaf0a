import './results.css';
import { Button } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { ratingsToCsv } from '../../server/report/ratings-csv.ts';
import { ratingRows, type Scoresheet } from '../../server/report/scoresheet.ts';
import { ActionBar } from '../shell/frame.tsx';
import { Loaded, Notice } from '../shell/status.tsx';
import { download } from '../text/download.ts';
import { count } from '../text/format.ts';
import { AgreementCard } from './agreement-card.tsx';
import { analyse } from './analyse.ts';
import { ModelScores } from './model-scores.tsx';

export function Findings({ scoresheet, children }: { scoresheet: Scoresheet; children?: ReactNode }) {
  const rows = useMemo(() => ratingRows(scoresheet), [scoresheet]);
  const agreement = useQuery({
    queryKey: [
      'agreement',
      scoresheet.study,
      rows.length,
      scoresheet.answers.map(({ revision }) => revision),
    ],
    queryFn: () => analyse(rows),
    placeholderData: keepPreviousData,
    networkMode: 'always',
    meta: { frozen: true },
  });
  const missing = scoresheet.verdicts.filter(({ scores }) => Object.values(scores).includes(null)).length;
  return (
    <>
      {missing > 0 && (
        <Notice tone="caution">
          <strong>
            {missing} of {count(scoresheet.verdicts.length, 'jury verdict')} failed or could not be read.
          </strong>{' '}
          They are in no figure. The Run step gives the causes.
        </Notice>
      )}
      <Loaded query={agreement}>{(figures) => <AgreementCard agreement={figures} />}</Loaded>
      <ModelScores {...scoresheet} />
      {children}
      <ActionBar note="The file holds scores under codes and random ids, and no chart text.">
        <Button onClick={() => download(`ratings-${scoresheet.study}.csv`, ratingsToCsv(rows), 'text/csv')}>
          Download ratings (CSV)
        </Button>
      </ActionBar>
    </>
  );
}
