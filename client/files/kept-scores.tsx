import { Button, Group } from '@mantine/core';
import { Link } from 'wouter';
import type { SignedAnswer } from '../../server/study/answer.ts';
import { keptAnswers } from '../kept/outbox.ts';
import { keptScoresheet } from '../kept/kept-scoresheet.ts';
import { Card } from '../shell/frame.tsx';
import { count } from '../text/format.ts';
import { DownloadButton } from './download-button.tsx';

async function fileOf(scores: { study: string; answers: SignedAnswer[] }): Promise<string> {
  return (await import('../../server/report/results/scores-file.ts')).scoresFileOf(scores);
}

/** What this tab holds needs neither the server nor a sign-in. */
export function KeptScores({ study }: { study: string }) {
  const own = Object.entries(keptAnswers(study).read() ?? {}).flatMap(([rater, answers]) =>
    Object.values(answers).map((answer) => ({ ...answer, rater })),
  );
  const mirror = keptScoresheet(study);
  const answers = [...(mirror?.answers ?? []), ...own];
  if (answers.length === 0) return null;
  return (
    <Card
      title="Scores in this tab"
      hint={`${count(new Set(answers.map(({ screen }) => screen)).size, 'screen')}, as numbers only. If the server loses them, this tab sends them again while it stays open; a file does the same later.`}
    >
      <Group gap="xs">
        <DownloadButton
          variant="default"
          name={`scores-${study}${mirror ? '' : `-${own[0]!.rater}`}.json`}
          content={() => fileOf({ ...mirror, study, answers })}
        >
          Download scores
        </DownloadButton>
        {mirror && (
          <Button variant="default" component={Link} href={`/kept/${study}`}>
            See results from this tab
          </Button>
        )}
      </Group>
    </Card>
  );
}
