import type { StudyView } from '../api.ts';
import { ScoresDownload } from '../files/scores-download.tsx';
import { MergeScores, SaveStudy } from '../files/study-files.tsx';
import { caughtUp, useMirror } from '../kept/mirror.ts';
import { ActionBar, Page, useMe } from '../shell/frame.tsx';
import { Loaded, Notice } from '../shell/status.tsx';
import { when } from '../text/format.ts';
import { Invite } from './invite.tsx';
import { Raters } from './raters.tsx';

export default function Manage({ study }: { study: StudyView }) {
  const mirror = useMirror(study);
  const canSave = useMe().data?.allowsStudyFiles && study.phase !== 'expired';
  return (
    <Page
      title="Raters and files"
      lead={
        study.phase !== 'expired' &&
        `Charts and outputs are erased ${when(study.endsAt)}. Scores can be collected for a week after that.`
      }
    >
      <Invite study={study} />
      <Loaded query={mirror}>
        {({ scoresheet, outlastsReload }) => (
          <>
            <Raters study={study} scoresheet={scoresheet} />
            {canSave && <SaveStudy study={study.id} />}
            <MergeScores study={study.id} />
            {!outlastsReload && (
              <Notice tone="caution">
                This tab’s copy of the scores is too large to outlast a reload. Download it now and then.
              </Notice>
            )}
            <ActionBar note="While it is open, this tab keeps a copy of every score.">
              <ScoresDownload study={study.id} latest={() => caughtUp(mirror)} />
            </ActionBar>
          </>
        )}
      </Loaded>
    </Page>
  );
}
