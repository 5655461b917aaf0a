import { NativeSelect } from '@mantine/core';
import { useState } from 'react';
import { unique } from '../../server/collections.ts';
import type { Outcomes } from '../../server/report/results/scoresheet.ts';
import { SUBGROUP_NOTE, subgroupColumns } from '../../server/report/subgroup-words.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';

export function SubgroupsCard({ subgroups = [], notLlms }: Pick<Outcomes, 'subgroups' | 'notLlms'>) {
  const models = unique(subgroups.map(({ model }) => model));
  const [chosen, choose] = useState<string>();
  if (models.length === 0) return null;
  if (subgroups.every(({ group }) => group === null))
    return <Card title="Subgroups" hint="None can be shown: each would tell of fewer than 11 patients." />;
  const shown = chosen ?? models.find((model) => !notLlms.includes(model)) ?? models[0]!;
  return (
    <Card
      title="Subgroups"
      hint={SUBGROUP_NOTE}
      aside={
        <NativeSelect
          label="Model"
          data={models}
          value={shown}
          onChange={(event) => choose(event.target.value)}
        />
      }
    >
      <DataTable
        label="Scores by subgroup"
        rows={subgroups.filter(({ model }) => model === shown)}
        columns={subgroupColumns(notLlms)}
      />
    </Card>
  );
}
