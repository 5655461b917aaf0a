import './results.css';
import { Checkbox } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { lazy, Suspense, useMemo, useState, type ReactNode } from 'react';
import { sum } from '../../server/collections.ts';
import { ratingsToCsv } from '../../server/report/ratings-csv.ts';
import { ratingRows, type Scoresheet } from '../../server/report/scoresheet.ts';
import { DownloadButton } from '../files/download-button.tsx';
import { noteDownload } from '../files/scores-download.tsx';
import { inBackground } from '../in-background.ts';
import { ActionBar } from '../shell/frame.tsx';
import { Loaded, Notice } from '../shell/status.tsx';
import { count } from '../text/format.ts';
import { Adjudication } from './adjudication.tsx';
import { AgreementCard } from './agreement-card.tsx';
import { ClinicianTallies } from './clinician-tallies.tsx';
import { ModelScores } from './model-scores.tsx';

const ItemView = lazy(() => import('./item-view.tsx'));

interface FindingsProps {
  scoresheet: Scoresheet;
  /** Stands in for all that would tell a lead who rates which model did what. */
  blindfold?: ReactNode;
  /** Whether the server still holds the outputs. */
  canOpenItems?: boolean;
  children?: ReactNode;
}

export function Findings({ scoresheet, blindfold, canOpenItems, children }: FindingsProps) {
  const { study, answers, verdicts } = scoresheet;
  const [withUnblinded, setWithUnblinded] = useState(false);
  const [openItem, setOpenItem] = useState<string>();
  const rows = useMemo(() => ratingRows(scoresheet, { withUnblinded }), [scoresheet, withUnblinded]);
  const agreement = useQuery({
    queryKey: [
      'agreement',
      study,
      withUnblinded,
      rows.length,
      sum(answers.map(({ revision }) => revision % 1e9)),
    ],
    queryFn: () => inBackground().analyseAgreement(rows),
    placeholderData: keepPreviousData,
    meta: { frozen: true },
  });
  const missing = verdicts.filter(({ scores }) => Object.values(scores).includes(null)).length;
  const unblinded = answers.filter((answer) => answer.unblinded).length;
  return (
    <>
      {missing > 0 && (
        <Notice tone="caution">
          <strong>
            {missing} of {count(verdicts.length, 'jury verdict')} failed or could not be read.
          </strong>{' '}
          They are in no figure. The Run step gives the causes.
        </Notice>
      )}
      <Loaded query={agreement}>{(figures) => <AgreementCard agreement={figures} />}</Loaded>
      {unblinded > 0 && (
        <Checkbox
          label={`Count the ${count(unblinded, 'screen')} that the lead rated after unblinding`}
          checked={withUnblinded}
          onChange={(event) => setWithUnblinded(event.target.checked)}
        />
      )}
      {blindfold || (
        <>
          <ModelScores {...scoresheet} />
          <ClinicianTallies scoresheet={scoresheet} />
          <Adjudication scoresheet={scoresheet} onOpen={canOpenItems ? setOpenItem : undefined} />
        </>
      )}
      {children}
      <ActionBar note="The file holds scores under codes and random ids, and no chart text.">
        <DownloadButton
          name={`ratings-${study}.csv`}
          content={() => ratingsToCsv(rows)}
          onDownload={() => noteDownload(scoresheet)}
        >
          Download ratings (CSV)
        </DownloadButton>
      </ActionBar>
      <Suspense>
        {openItem && (
          <ItemView scoresheet={scoresheet} item={openItem} onClose={() => setOpenItem(undefined)} />
        )}
      </Suspense>
    </>
  );
}
