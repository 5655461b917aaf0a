import { Checkbox, Stack, Tabs } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import { ratingRows, type Scoresheet } from '../../server/report/results/scoresheet.ts';
import { disputes } from '../../server/report/agreement/rater-figures.ts';
import { agreementOptions, preferencesOf } from '../../server/report/agreement/study-design.ts';
import { onDemand } from '../shell/on-demand.tsx';
import { Notice } from '../shell/status.tsx';
import { count } from '../text/format.ts';
import { Adjudication } from './adjudication.tsx';
import { AgreementView } from './agreement-view.tsx';
import { BiasCard } from './bias-card.tsx';
import { ChecklistsCard } from './checklists-card.tsx';
import { Downloads } from './downloads.tsx';
import { Harms } from './harms.tsx';
import { LeaderboardView } from './leaderboard/leaderboard-view.tsx';
import { ModelScores } from './model-scores.tsx';
import { PreferencesCard } from './preferences-card.tsx';
import { ProbesCard } from './probes-card.tsx';
import { ValidityView } from './validity/validity-view.tsx';

const DecisionView = onDemand(() => import('../protocol/decision-view.tsx'));
const ItemView = onDemand(() => import('./item-view.tsx'), null);

interface FindingsProps {
  scoresheet: Scoresheet;
  /** Asks the server for the scores that have arrived since. */
  latest?: () => Promise<Scoresheet>;
  /** Stands in for all that would tell a lead who rates which model did what. */
  blindfold?: ReactNode;
  /** Whether the server still holds the outputs. */
  canOpenItems?: boolean;
  /** Needs the server, which runs it. */
  audit?: ReactNode;
  /** Needs the server, which holds the protocol. */
  amend?: ReactNode;
  children?: ReactNode;
}

export function Findings({
  scoresheet,
  latest,
  blindfold,
  canOpenItems,
  audit,
  amend,
  children,
}: FindingsProps) {
  const { study, answers, verdicts } = scoresheet;
  const [withUnblinded, setWithUnblinded] = useState(false);
  const [openItem, setOpenItem] = useState<string>();
  const rows = useMemo(() => ratingRows(scoresheet, { withUnblinded }), [scoresheet, withUnblinded]);
  const options = useMemo(() => agreementOptions(scoresheet), [scoresheet]);
  const preferences = useMemo(() => preferencesOf(scoresheet), [scoresheet]);
  const onOpen = canOpenItems ? setOpenItem : undefined;
  const missing = verdicts.filter(({ scores }) => Object.values(scores).includes(null)).length;
  const unblinded = answers.filter((answer) => answer.unblinded).length;
  const unresolved = useMemo(
    () => disputes(scoresheet).filter(({ isResolved }) => !isResolved).length,
    [scoresheet],
  );

  const tabs = {
    agreement: {
      label: 'Jury and clinicians',
      content: (
        <>
          <AgreementView
            rows={rows}
            options={options}
            titles={scoresheet.scenarios}
            isBlind={Boolean(blindfold)}
            onOpen={onOpen}
          >
            {unblinded > 0 && (
              <Checkbox
                label={`Count the ${count(unblinded, 'screen')} that the lead rated after unblinding`}
                checked={withUnblinded}
                onChange={(event) => setWithUnblinded(event.target.checked)}
              />
            )}
          </AgreementView>
          {blindfold}
        </>
      ),
    },
    models: {
      label: 'Models',
      content: blindfold || (
        <>
          <LeaderboardView scoresheet={scoresheet} onOpen={onOpen} isItemOpen={openItem !== undefined} />
          <ModelScores {...scoresheet} />
          <ProbesCard rows={scoresheet.probes} />
          <PreferencesCard preferences={preferences} />
          <Harms scoresheet={scoresheet} />
          {canOpenItems && <ChecklistsCard scoresheet={scoresheet} />}
        </>
      ),
    },
    validity: { label: 'Validity', content: blindfold || <ValidityView scoresheet={scoresheet} /> },
    audit: {
      label: 'Jury audit',
      content: (
        <>
          {audit}
          {blindfold || <BiasCard rows={rows} models={scoresheet.methods?.models} />}
        </>
      ),
    },
    adjudication: {
      label: unresolved > 0 && !blindfold ? `Adjudication (${unresolved})` : 'Adjudication',
      content: blindfold || <Adjudication scoresheet={scoresheet} onOpen={onOpen} />,
    },
    decision: {
      label: 'Decision',
      content: blindfold || <DecisionView scoresheet={scoresheet} amend={amend} />,
    },
  };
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
      <Tabs defaultValue="agreement" keepMounted={false}>
        <Tabs.List mb="md">
          {Object.entries(tabs).map(([name, { label }]) => (
            <Tabs.Tab key={name} value={name}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {Object.entries(tabs).map(([name, { content }]) => (
          <Tabs.Panel key={name} value={name}>
            <Stack>{content}</Stack>
          </Tabs.Panel>
        ))}
      </Tabs>
      {children}
      <Downloads
        study={study}
        latest={latest ?? (async () => scoresheet)}
        withUnblinded={withUnblinded}
        isBlind={Boolean(blindfold)}
      />
      {openItem && (
        <ItemView scoresheet={scoresheet} item={openItem} onClose={() => setOpenItem(undefined)} />
      )}
    </>
  );
}
