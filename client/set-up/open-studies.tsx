import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link, useLocation } from 'wouter';
import { ask, useAction } from '../queries.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { Problem } from '../shell/status.tsx';
import { stepPath } from '../shell/steps.tsx';
import { when } from '../text/format.ts';

const PHASES = {
  reading: 'Reading charts',
  review: 'Not yet run',
  running: 'Running',
  rating: 'Open for rating',
  expired: 'Ended; scores to collect',
};

export function OpenStudies({ except }: { except?: string }) {
  const studies = useQuery(ask('myStudies', {})).data?.filter(({ id }) => id !== except);
  const [, navigate] = useLocation();
  const add = useAction('addLaunchedPatient');
  if (!studies?.length) return null;
  return (
    <Card title="Your open studies">
      <DataTable
        label="Open studies"
        rows={studies}
        columns={{
          Begun: (study) => when(study.createdAt),
          About: ({ scenarios, models }) => (
            <>
              {scenarios.join(', ')}
              <Text size="xs" c="dimmed">
                {models.join(', ')}
              </Text>
            </>
          ),
          Patients: ({ patients, holdsThisPatient }) =>
            holdsThisPatient === null
              ? patients
              : `${patients}, ${holdsThisPatient ? 'with' : 'without'} this one`,
          State: (study) => PHASES[study.phase],
          'Your part': ({ id, leads, phase, holdsThisPatient }) => (
            <Group gap="xs">
              <Button
                size="xs"
                variant="default"
                component={Link}
                href={leads ? stepPath(id, 'rate') : `/rate/${id}`}
              >
                {leads ? 'Continue as lead' : 'Continue rating'}
              </Button>
              {leads && phase !== 'expired' && holdsThisPatient === false && (
                <Button
                  size="xs"
                  variant="default"
                  loading={add.isPending && add.variables.study === id}
                  onClick={() =>
                    add.mutate({ study: id }, { onSuccess: () => navigate(stepPath(id, 'review')) })
                  }
                >
                  Add this patient
                </Button>
              )}
            </Group>
          ),
        }}
      />
      <Problem error={add.error} />
    </Card>
  );
}
