import { Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { sum } from '../../server/collections.ts';
import type { ReplyOf, StudyView } from '../api.ts';
import { ProtocolCard } from '../protocol/protocol-card.tsx';
import { ask, useAction } from '../queries.ts';
import { forgetFiles } from '../set-up/starting-point.ts';
import { DataTable } from '../shell/data-table.tsx';
import { ActionBar, Card, Page } from '../shell/frame.tsx';
import { Loaded, Notice, Problem } from '../shell/status.tsx';
import { stepPath } from '../shell/steps.tsx';
import { bytes, count } from '../text/format.ts';
import { CasePreview } from './case-preview.tsx';
import { budgetOf, Cost, type TypedBudget } from './cost.tsx';
import { Images } from './images.tsx';
import { Ledger } from './ledger.tsx';
import { Matches } from './matches.tsx';
import { Reading } from './reading.tsx';

export type ReviewView = ReplyOf<'review'>;

function Destinations({ hosts }: Pick<ReviewView, 'hosts'>) {
  return (
    <Card title="What leaves this server">
      {hosts.length === 0 ? (
        <Text size="sm">
          Nothing. The models and jurors that you chose are built-in rules, not LLMs, and run here.
        </Text>
      ) : (
        <DataTable
          label="Hosts"
          rows={hosts}
          columns={{
            Host: ({ host }) => <strong>{host}</strong>,
            'Gets each case for': ({ models }) => models.join(', ') || '–',
            'Gets cases and answers for': ({ jurors }) => jurors.join(', ') || '–',
            'Calls, at most': ({ calls }) => calls.toLocaleString('en'),
            'Prompt text': (host) => bytes(host.bytes),
          }}
        />
      )}
    </Card>
  );
}

export const Review = ({ study }: { study: StudyView }) =>
  study.phase === 'reading' ? <Reading study={study} /> : <Built study={study} />;

function Built({ study }: { study: StudyView }) {
  const query = useQuery(ask('review', { study: study.id }));
  const [, navigate] = useLocation();
  const start = useAction('startRun', forgetFiles);
  // Given to `mutate`, it is dropped if the lead has gone to another step meanwhile.
  const onwards = { onSuccess: () => navigate(stepPath(study.id, 'run')) };
  const [budget, setBudget] = useState<TypedBudget>(study.spending?.budget ?? '');
  const [isUnsaved, setUnsaved] = useState(false);
  return (
    <Loaded query={query}>
      {(review) => {
        const cases = sum(review.scenarios.map((scenario) => scenario.cases));
        const isOpen = review.pending > 0 || study.phase === 'review';
        const twins = review.twins > 0 ? `, of which ${review.twins} are the probes’ twins` : '';
        const uploaded = sum(review.scenarios.map((each) => (each.unit === 'row' ? each.cases : 0)));
        const origins = [
          (uploaded === 0 || review.patients > 0) &&
            `${count(cases - uploaded, 'case')} from ${count(review.patients, 'patient')}${twins}. The text is minimised, but a scrubber can miss things: read it first.`,
          uploaded > 0 && `${count(uploaded, 'case')} from your benchmarks, whose text is sent as it is.`,
        ];
        const hosts = new Intl.ListFormat('en').format(review.hosts.map(({ host }) => host));
        const what = review.hasImages ? 'this text and its images' : 'this text';
        const leaves = hosts ? `Running sends ${what} to ${hosts}.` : 'No text leaves this server.';
        const undecided = review.images.filter((decision) => !decision).length;
        const obstacle =
          (undecided > 0 && `Approve or reject ${count(undecided, 'more image')} first.`) ||
          (isUnsaved && 'Save or discard your changes to the protocol first.');
        return (
          <Page
            title={isOpen ? 'Review what will be sent' : 'What was sent'}
            lead={origins.filter(Boolean).join(' ')}
          >
            {study.phase === 'review' && study.stopped && (
              <Notice tone="caution">The reading stopped early. {study.stopped}</Notice>
            )}
            <Destinations hosts={review.hosts} />
            {review.cost && review.cost.models.length > 0 && (
              <Cost
                title="What it will cost"
                estimate={review.cost}
                spending={study.spending}
                budget={budget}
                onBudget={setBudget}
              />
            )}
            {review.checklists.calls > 0 && (
              <Notice>
                {review.checklists.author} first writes checklists of at most {review.checklists.criteria}{' '}
                criteria for {count(review.checklists.cases, 'case')}, in at most{' '}
                {count(review.checklists.calls, 'call')}. These calls, and each juror’s checks, are counted
                above.
              </Notice>
            )}
            {review.notices.map((notice) => (
              <Notice key={notice}>{notice}</Notice>
            ))}
            {review.scenarios.flatMap(({ title, skipped, unit }) =>
              Object.entries(skipped).map(([reason, number]) => (
                <Notice key={title + reason} tone="caution">
                  <strong>{title}</strong> has no case for {count(number, unit)}: {reason}
                </Notice>
              )),
            )}
            {review.exam && <Matches exam={review.exam} />}
            {review.images.length > 0 && <Images study={study.id} images={review.images} />}
            {cases > 0 && <CasePreview study={study.id} {...review} />}
            <ProtocolCard study={study.id} onUnsaved={setUnsaved} />
            <Ledger {...review} />
            <Problem error={start.error} />
            {isOpen && !start.isPending && (
              <ActionBar note={obstacle || leaves}>
                {study.phase === 'review' && (
                  <Button variant="default" component={Link} href={stepPath(study.id, 'set-up')}>
                    Back
                  </Button>
                )}
                {/* It stands where Build cases stood, and the second half of a double click must not send. */}
                <Button
                  disabled={cases === 0 || !!obstacle || study.phase === 'running'}
                  onClick={({ detail }) =>
                    detail < 2 &&
                    start.mutate({ study: study.id, batch: review.batch, budget: budgetOf(budget) }, onwards)
                  }
                >
                  Run {count(cases, 'case')}
                </Button>
              </ActionBar>
            )}
          </Page>
        );
      }}
    </Loaded>
  );
}
