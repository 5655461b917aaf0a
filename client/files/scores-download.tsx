import type { ButtonProps } from '@mantine/core';
import { scoresFileOf } from '../../server/report/results/scores-file.ts';
import type { Scoresheet } from '../../server/report/results/scoresheet.ts';
import { personalValue } from '../tab.ts';
import { DownloadButton } from './download-button.tsx';
import { withLatestOutcomes } from './latest-outcomes.ts';

/** The revision of each screen when this tab last downloaded the scores. */
const downloaded = (study: string) => personalValue<Record<string, number>>(`downloaded.${study}`);

export function noteDownload({ study, answers }: Scoresheet): void {
  const oldestFirst = answers.toSorted((a, b) => a.revision - b.revision);
  downloaded(study).write(Object.fromEntries(oldestFirst.map(({ screen, revision }) => [screen, revision])));
}

export function screensNotDownloaded({ study, answers }: Scoresheet): number {
  const revisions = downloaded(study).read() ?? {};
  return new Set(
    answers.filter(({ screen, revision }) => revision > (revisions[screen] ?? 0)).map(({ screen }) => screen),
  ).size;
}

interface ScoresDownloadProps extends ButtonProps {
  study: string;
  latest: () => Promise<Scoresheet>;
  onDownload?: () => void;
}

/** Every score, with harms, preferences and timings, in the file that a study can merge again. */
export function ScoresDownload({ study, latest, ...button }: ScoresDownloadProps) {
  async function content(): Promise<string> {
    const scoresheet = await latest();
    const file = scoresFileOf(await withLatestOutcomes(scoresheet));
    noteDownload(scoresheet);
    return file;
  }
  return (
    <DownloadButton {...button} name={`scores-${study}.json`} content={content}>
      Download all scores
    </DownloadButton>
  );
}
