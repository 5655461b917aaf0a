import './results.css';
import { Button } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { ratingsToCsv } from '../../server/report/ratings-csv.ts';
import { ratingRows, type Scoresheet } from '../../server/report/scoresheet.ts';
import { ActionBar } from '../shell/frame.tsx';
import { Loaded } from '../shell/status.tsx';
import { download } from '../text/download.ts';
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
  return (
    <>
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
