import type { Scoresheet } from '../../server/report/results/scoresheet.ts';
import { DownloadButton } from '../files/download-button.tsx';
import { withLatestOutcomes } from '../files/latest-outcomes.ts';
import { inBackground } from '../in-background.ts';

export const ReportDownload = ({ scoresheet }: { scoresheet: Scoresheet }) => (
  <DownloadButton
    name={`report-${scoresheet.study}.html`}
    content={async () => inBackground().committeeReport(await withLatestOutcomes(scoresheet), Date.now())}
  >
    Download committee report
  </DownloadButton>
);
