import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { ask } from '../queries.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { stepPath } from '../shell/steps.tsx';
import { when } from '../text/format.ts';

const PHASES = { review: 'Not yet run', running: 'Running', rating: 'Open for rating' };

export function OpenStudies() {
  const studies = useQuery(ask('myStudies', {})).data;
  if (!studies?.length) return null;
  return (
    <Card title="Your open studies">
      <DataTable
        label="Open studies"
        rows={studies}
        columns={{
          Begun: (study) => when(study.createdAt),
          Cases: (study) => study.cases,
          State: (study) => PHASES[study.phase],
          Ends: (study) => when(study.endsAt),
          'Your part': ({ id, leads }) => (
            <Button
              size="xs"
              variant="default"
              component={Link}
              href={leads ? stepPath(id, 'rate') : `/rate/${id}`}
            >
              {leads ? 'Continue as lead' : 'Continue rating'}
            </Button>
          ),
        }}
      />
    </Card>
  );
}
