import { Text } from '@mantine/core';
import { sum } from '../../server/collections.ts';
import { countsText, LEDGER_HINT } from '../../server/report/ledger-words.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Facts } from '../shell/facts.tsx';
import { Card } from '../shell/frame.tsx';
import { bytes, count } from '../text/format.ts';
import type { ReviewView } from './review.tsx';

export function Ledger({ ledger, cohort }: Pick<ReviewView, 'ledger' | 'cohort'>) {
  const { scopes, requests, resources, excludedPatients, excludedCases, images, sent } = ledger;
  const types = Object.keys({ ...requests, ...resources }).sort();
  const facts = {
    'Patients to draw from': cohort.offered > 1 && `${cohort.offered}, for a sample of ${cohort.size}`,
    'Patients left out': countsText(excludedPatients),
    'Cases left out at review': excludedCases,
    ...(images && { 'Images from charts': `${images.approved} approved, ${images.rejected} rejected` }),
    'Requests to the EHR': sum(Object.values(requests)).toLocaleString('en'),
    'Sent so far':
      Object.entries(sent)
        .map(([host, total]) => `${bytes(total.bytes)} in ${count(total.calls, 'call')} to ${host}`)
        .join('; ') || 'nothing',
    'Scopes asked for': scopes.asked.join(', '),
    'Scopes granted':
      scopes.granted.toSorted().join() === scopes.asked.toSorted().join()
        ? 'the same'
        : scopes.granted.join(', '),
  };
  return (
    <Card title="Minimisation ledger" hint={types.length > 0 ? LEDGER_HINT : 'No chart was read.'}>
      {types.length > 0 && (
        <DataTable
          label="Resources read, kept and dropped"
          rows={types.map((type) => ({ type, ...resources[type] }))}
          columns={{
            Resource: ({ type }) => type,
            Requests: ({ type }) => (requests[type] ?? 0).toLocaleString('en'),
            Read: ({ read }) => read?.toLocaleString('en') ?? '–',
            Kept: ({ kept }) => kept?.toLocaleString('en') ?? '–',
            Dropped: ({ dropped, unavailable = {} }) => (
              <>
                {dropped ? countsText(dropped) || '0' : '–'}
                {Object.entries(unavailable).map(([reason, patients]) => (
                  <Text key={reason} size="sm" c="var(--caution)">
                    Not available for {count(patients, 'patient')}: {reason}
                  </Text>
                ))}
              </>
            ),
          }}
        />
      )}
      <Facts facts={facts} />
    </Card>
  );
}
