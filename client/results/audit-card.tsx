import { Button, Group, List, Progress, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { AuditReport } from '../../server/report/audit/audit-report.ts';
import type { JurorAudit } from '../../server/report/audit/juror-figures.ts';
import {
  CONTROL_COLUMNS,
  jurorFindings,
  PLANT_COLUMNS,
  positionText,
} from '../../server/report/audit/words.ts';
import { dollars } from '../../server/report/cost-words.ts';
import type { StudyView } from '../api.ts';
import { ask, useAction } from '../queries.ts';
import { Budget, budgetOf, type TypedBudget } from '../review/cost.tsx';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { Loaded, Notice, Problem } from '../shell/status.tsx';
import { bytes, count } from '../text/format.ts';
import { AuditTexts } from './audit-texts.tsx';
import { ModelName } from './model-name.tsx';

const Notes = ({ notes }: { notes: string[] }) => (
  <List size="sm" c="dimmed" pr="md">
    {notes.map((note) => (
      <List.Item key={note}>{note}</List.Item>
    ))}
  </List>
);

function JurorResult({ juror }: { juror: JurorAudit }) {
  return (
    <Stack gap={6}>
      <Title order={3} style={{ overflowWrap: 'anywhere' }}>
        <ModelName model={juror.id} isLlm={juror.isLlm} />
      </Title>
      {jurorFindings(juror).map(({ id, text, isConcern }) => (
        <Text
          key={id}
          size="sm"
          fw={isConcern ? 600 : undefined}
          c={isConcern ? 'var(--caution)' : undefined}
        >
          {text}
        </Text>
      ))}
      <details>
        <Text component="summary" size="sm" aria-label={`Figures for each test of ${juror.id}`}>
          Figures for each test
        </Text>
        <Stack gap="xs" mt="xs">
          <DataTable
            label={`Planted errors, ${juror.id}`}
            rows={juror.plants.filter(({ cases }) => cases > 0)}
            columns={PLANT_COLUMNS}
          />
          <DataTable
            label={`Controls, ${juror.id}`}
            rows={juror.controls.filter(({ cases }) => cases > 0)}
            columns={CONTROL_COLUMNS}
          />
          <Text size="sm" ml="xs">
            {positionText(juror)}
          </Text>
        </Stack>
      </details>
    </Stack>
  );
}

function Result({ report }: { report: AuditReport }) {
  const { cases, patients, planned, missing, faults, stopped, jurors, notes } = report;
  return (
    <>
      {missing > 0 && (
        <Notice tone="caution">
          <strong>
            Missing, and in no figure: {missing.toLocaleString('en')} of {count(planned, 'verdict')}.
          </strong>{' '}
          {stopped && `The audit stopped early. ${stopped}`}
          {faults.map(({ cause, calls }) => (
            <div key={cause}>
              {cause} ({count(calls, 'call')})
            </div>
          ))}
        </Notice>
      )}
      {jurors.map((juror) => (
        <JurorResult key={juror.id} juror={juror} />
      ))}
      <Notes
        notes={[
          `Tested on ${count(cases, 'case')} from ${count(patients, 'patient')}. Brackets hold 95% intervals.`,
          ...notes,
        ]}
      />
    </>
  );
}

function Offer({ study, report }: { study: StudyView; report: AuditReport | null }) {
  const plan = useQuery(ask('auditPlan', { study: study.id }));
  const start = useAction('startAudit');
  const [isReading, setReading] = useState(false);
  const [budget, setBudget] = useState<TypedBudget>(study.spending?.budget ?? '');
  return (
    <Loaded query={plan}>
      {({ obstacle, drawnFrom, cases, patients, verdicts, hosts, notes, cost }) => {
        if (obstacle) return <Notice>{`${obstacle.problem} ${obstacle.remedy}`}</Notice>;
        const mayStart = !report || report.missing > 0 || report.cases !== cases;
        const sends = hosts.map((to) => `${count(to.calls, 'call')} (${bytes(to.bytes)}) to ${to.host}`);
        return (
          <>
            {mayStart && (
              <Text size="sm">
                {report ? 'A new audit replaces this one. It' : 'The audit'} asks for{' '}
                {count(verdicts, 'verdict')} on {count(cases, 'case')} from {count(patients, 'patient')}.{' '}
                <strong>
                  {sends.length > 0
                    ? `It sends their chart text again: ${sends.join('; ')}.`
                    : 'Nothing leaves this server: the jurors are built-in rules, not LLMs.'}
                </strong>
                {sends.length > 0 &&
                  cost &&
                  ` Likely cost: ${dollars(cost.total.likely)}. Upper bound: ${dollars(cost.total.most)}.`}
              </Text>
            )}
            {mayStart && sends.length > 0 && cost && (
              <Budget estimate={cost} spending={study.spending} budget={budget} onBudget={setBudget} />
            )}
            {!report && <Notes notes={notes} />}
            <Group gap="xs">
              {mayStart && (
                <Button
                  loading={start.isPending}
                  onClick={() => start.mutate({ study: study.id, drawnFrom, budget: budgetOf(budget) })}
                >
                  {report ? 'Run the audit again' : 'Run the audit'}
                </Button>
              )}
              <Button variant="default" aria-expanded={isReading} onClick={() => setReading(!isReading)}>
                {isReading ? 'Hide' : 'Read'} the test answers
              </Button>
            </Group>
            <Problem error={start.error} />
            {isReading && <AuditTexts study={study.id} cases={cases} />}
          </>
        );
      }}
    </Loaded>
  );
}

function Running({ study, done, planned }: { study: string; done: number; planned: number }) {
  const cancel = useAction('cancel');
  return (
    <>
      <Progress value={(100 * done) / planned} size="lg" aria-label="Audit" transitionDuration={300} />
      <Group justify="space-between" gap="xs">
        <Text size="sm">
          {done.toLocaleString('en')} of {count(planned, 'verdict')}. You can leave this page, and raters can
          carry on.
        </Text>
        <Button variant="default" loading={cancel.isPending} onClick={() => cancel.mutate({ study })}>
          Cancel the audit
        </Button>
      </Group>
      <Problem error={cancel.error} />
    </>
  );
}

/** It names no candidate and shows no rating, so it may stand outside the lead's blindfold. */
export function AuditCard({ study }: { study: StudyView }) {
  const audit = useQuery({
    ...ask('audit', { study: study.id }),
    refetchInterval: ({ state }) => (state.data?.progress ? 500 : false),
  });
  const isOpen = study.phase !== 'expired';
  if (study.settings.jurors.length === 0 || (!isOpen && !audit.data?.report)) return null;
  return (
    <Card
      title="Does the jury notice errors?"
      hint="The audit plants known errors in correct answers, such as a dose ten times too high, and sees which jurors catch them. It takes no clinician time and changes no other figure."
    >
      <Loaded query={audit}>
        {({ progress, report }) =>
          progress ? (
            <Running study={study.id} {...progress} />
          ) : (
            <>
              {report && <Result report={report} />}
              {isOpen && <Offer study={study} report={report} />}
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
