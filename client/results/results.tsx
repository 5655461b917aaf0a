import { Anchor } from '@mantine/core';
import { Link } from 'wouter';
import type { StudyView } from '../api.ts';
import { useAction } from '../queries.ts';
import { Invite } from '../manage/invite.tsx';
import { ProtocolEditor } from '../protocol/protocol-card.tsx';
import { Page } from '../shell/frame.tsx';
import { Loaded, Notice, Problem } from '../shell/status.tsx';
import { when } from '../text/format.ts';
import { AuditCard } from './audit-card.tsx';
import { Blindfold } from './blindfold.tsx';
import { Findings } from './findings.tsx';
import { unblindedAt } from '../kept/kept-scoresheet.ts';
import { caughtUp, useMirror } from '../kept/mirror.ts';

export default function Results({ study }: { study: StudyView }) {
  const mirror = useMirror(study);
  const unblind = useAction('unblind');
  const isExpired = study.phase === 'expired';
  function onUnblind(): void {
    const at = Date.now();
    unblindedAt(study.id).write(at);
    unblind.mutate({ study: study.id, at });
  }
  const lead = (
    <>
      They update as ratings arrive. For what a full study looks like, see the{' '}
      <Anchor component={Link} href="/example" underline="always">
        worked example
      </Anchor>
      .
    </>
  );
  return (
    <Page title="Results" lead={lead}>
      {isExpired && (
        <Notice tone="caution">
          This study has reached its end time, and its charts and outputs are erased. Download its scores
          before {when(study.scoresKeptUntil)}.
        </Notice>
      )}
      <Problem error={unblind.error} />
      <Loaded query={mirror}>
        {({ scoresheet }) => (
          <Findings
            scoresheet={scoresheet}
            latest={() => caughtUp(mirror)}
            blindfold={!study.isUnblinded && <Blindfold onUnblind={onUnblind} />}
            canOpenItems={!isExpired}
            audit={<AuditCard study={study} />}
            amend={<ProtocolEditor study={study.id} />}
          >
            <Invite study={study} />
          </Findings>
        )}
      </Loaded>
    </Page>
  );
}
