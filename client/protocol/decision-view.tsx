import { List, Text } from '@mantine/core';
import { useCallback, type ReactNode } from 'react';
import {
  answerOf,
  cheapestOf,
  CHECK_COLUMNS,
  GUIDANCE_RULE,
  RISK_COLUMNS,
  STATUS_WORDS,
} from '../../server/report/guidance/words.ts';
import { guidanceOf, type Guidance, type RiskGuidance } from '../../server/report/guidance/guidance.ts';
import {
  amendmentColumns,
  DEFAULTS_NOTE,
  protocolFacts,
  protocolStanding,
  SCORE_SCALE,
} from '../../server/report/protocol-words.ts';
import { ratingRows, type Scoresheet } from '../../server/report/results/scoresheet.ts';
import { agreementOptions } from '../../server/report/agreement/study-design.ts';
import { inBackground } from '../in-background.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Facts } from '../shell/facts.tsx';
import { Card } from '../shell/frame.tsx';
import { Pending } from '../shell/status.tsx';
import { useJob } from '../use-job.ts';
import { SubgroupsCard } from './subgroups-card.tsx';

/** From blind ratings alone. */
async function decide(scoresheet: Scoresheet): Promise<Guidance> {
  const { ranked, items, notLlms } = scoresheet;
  const [agreement, board] = await Promise.all([
    inBackground().analyseAgreement(ratingRows(scoresheet), agreementOptions(scoresheet)),
    inBackground().leaderboardOf({ scenarios: ranked, items, notLlms }),
  ]);
  return guidanceOf(scoresheet, agreement, board);
}

const listed = (sentences: string[]): ReactNode =>
  sentences.length > 0 && (
    <List size="sm">
      {sentences.map((sentence) => (
        <List.Item key={sentence}>{sentence}</List.Item>
      ))}
    </List>
  );

function Grounds({ guidance }: { guidance: RiskGuidance }) {
  const { risk, answer, reasons, remedies, cautions, models } = guidance;
  return (
    <>
      <Facts
        facts={{
          Cheapest: answer === 'met' && cheapestOf(guidance),
          Why: listed(reasons),
          [answer === 'none' ? 'What to try' : 'What would settle it']: listed(remedies),
          'Bear in mind': listed(cautions),
        }}
      />
      <div>
        {models.map(({ model, status, checks }) => (
          <details key={model}>
            <summary>
              {model}: thresholds {STATUS_WORDS[status].toLowerCase()}
            </summary>
            <DataTable
              label={`Thresholds of ${model} for a ${risk}-risk use`}
              rows={checks}
              columns={{ ...CHECK_COLUMNS, Why: ({ reason }) => reason ?? '–' }}
            />
          </details>
        ))}
      </div>
    </>
  );
}

/** `amend` needs the server, which holds the protocol. */
export default function DecisionView({ scoresheet, amend }: { scoresheet: Scoresheet; amend?: ReactNode }) {
  const { value: guidance, error } = useJob(useCallback(() => decide(scoresheet), [scoresheet]));
  if (!guidance) return <Pending error={error} />;
  const { decision, classes, protocol } = guidance;
  return (
    <>
      <Card title={`For a ${decision.risk}-risk use`} hint={protocol.current.use}>
        <Text size="xl" fw={600}>
          {answerOf(decision)}
        </Text>
        <Grounds guidance={decision} />
      </Card>
      <Card title="By risk class" hint={GUIDANCE_RULE}>
        <DataTable label="Guidance by risk class" rows={classes} columns={RISK_COLUMNS} />
        <div>
          {classes
            .filter((each) => each !== decision)
            .map((each) => (
              <details key={each.risk}>
                <summary>The grounds for a {each.risk}-risk use</summary>
                <Grounds guidance={each} />
              </details>
            ))}
        </div>
      </Card>
      <SubgroupsCard {...scoresheet} />
      <Card title="Protocol" hint={protocolStanding(protocol)}>
        <Facts facts={protocolFacts(protocol, scoresheet.scenarios)} />
        <Text size="sm" c="dimmed">
          {SCORE_SCALE} {DEFAULTS_NOTE}
        </Text>
        {protocol.amendments.length > 0 && (
          <DataTable
            label="Later changes"
            rows={protocol.amendments}
            columns={amendmentColumns(scoresheet.scenarios)}
          />
        )}
        {amend}
      </Card>
    </>
  );
}
