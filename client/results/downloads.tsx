import { ratingsToCsv } from '../../server/report/ratings/ratings-csv.ts';
import { ratingRows, type Scoresheet } from '../../server/report/results/scoresheet.ts';
import { DownloadButton } from '../files/download-button.tsx';
import { withLatestOutcomes } from '../files/latest-outcomes.ts';
import { noteDownload } from '../files/scores-download.tsx';
import { inBackground } from '../in-background.ts';
import { ActionBar } from '../shell/frame.tsx';

interface DownloadsProps {
  study: string;
  latest: () => Promise<Scoresheet>;
  withUnblinded: boolean;
  isBlind: boolean;
}

export function Downloads({ study, latest, withUnblinded, isBlind }: DownloadsProps) {
  async function ratings(): Promise<string> {
    const scoresheet = await latest();
    const csv = ratingsToCsv(ratingRows(scoresheet, { withUnblinded }));
    noteDownload(scoresheet);
    return csv;
  }
  const report = async (): Promise<string> =>
    inBackground().committeeReport(await withLatestOutcomes(await latest()), Date.now());
  return (
    <ActionBar
      note={`Downloads hold scores under codes, and no chart text.${isBlind ? ' Unblind to get the committee report.' : ''}`}
    >
      <DownloadButton
        variant={isBlind ? 'filled' : 'default'}
        name={`ratings-${study}.csv`}
        content={ratings}
      >
        Download ratings (CSV)
      </DownloadButton>
      {!isBlind && (
        <DownloadButton name={`report-${study}.html`} content={report}>
          Download committee report
        </DownloadButton>
      )}
    </ActionBar>
  );
}
