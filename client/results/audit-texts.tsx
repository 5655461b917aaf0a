import { Group, NativeSelect, Text } from '@mantine/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { ask } from '../queries.ts';
import { Pager } from '../shell/pager.tsx';
import { Scrollable } from '../shell/scrollable.tsx';
import { Loaded } from '../shell/status.tsx';

export function AuditTexts({ study, cases }: { study: string; cases: number }) {
  const [position, setPosition] = useState(0);
  const [wanted, setWanted] = useState('');
  const query = useQuery({
    ...ask('auditTexts', { study, position }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const texts = query.data?.texts ?? [];
  const shown = texts.find(({ id }) => id === wanted) ?? texts[0];
  return (
    <>
      {/* Outside the query, so that a chart the EHR refuses does not bar the next one. */}
      <Group gap="xs">
        {shown && (
          <NativeSelect
            aria-label="Test answer"
            data={texts.map(({ id, label }) => ({ value: id, label }))}
            value={shown.id}
            onChange={(event) => setWanted(event.target.value)}
          />
        )}
        <Pager noun="Case" total={cases} position={position} onChange={setPosition} />
      </Group>
      <Loaded query={query}>
        {({ patients }) => (
          <>
            <Text size="sm">
              Patient {patients.join(', ')}. {shown?.change}
            </Text>
            <Scrollable label="Text sent to jurors" className="exact-text">
              {shown?.text}
            </Scrollable>
          </>
        )}
      </Loaded>
    </>
  );
}
