import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { StudyView } from '../api.ts';
import { ask, useAction } from '../queries.ts';
import { budgetOf, Cost, type TypedBudget } from '../review/cost.tsx';
import { Loaded, Problem } from '../shell/status.tsx';

/** For a run that stopped early, or in which calls failed. */
export function Retry({ study }: { study: StudyView }) {
  const query = useQuery({ ...ask('retryCost', { study: study.id }), gcTime: 0 });
  const retry = useAction('retryRun');
  const [budget, setBudget] = useState<TypedBudget>(study.spending?.budget ?? '');
  const action = (
    <>
      <Problem error={retry.error} />
      <Group gap="sm">
        <Button
          variant="default"
          loading={retry.isPending}
          onClick={() => retry.mutate({ study: study.id, budget: budgetOf(budget) })}
        >
          {study.stopped ? 'Carry on' : 'Retry the missing calls'}
        </Button>
        <Text size="sm" c="dimmed">
          Sends the cases that you reviewed, and only for the calls that are missing.
        </Text>
      </Group>
    </>
  );
  return (
    <Loaded query={query}>
      {(estimate) =>
        estimate.models.length > 0 ? (
          <Cost title="What is left" {...{ estimate, budget }} spending={study.spending} onBudget={setBudget}>
            {action}
          </Cost>
        ) : (
          study.stopped && action
        )
      }
    </Loaded>
  );
}
