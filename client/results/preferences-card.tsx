import { Text } from '@mantine/core';
import { useMemo } from 'react';
import { analysePreferences, type Preference } from '../../server/report/agreement/preferences.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Card } from '../shell/frame.tsx';
import { BriefEstimate, EstimateText } from './interval.tsx';

export function PreferencesCard({ preferences }: { preferences: Preference[] }) {
  const { tallies, davidson, reason, position } = useMemo(
    () => analysePreferences(preferences),
    [preferences],
  );
  if (tallies.length === 0) return null;
  const strengths = new Map(davidson?.models.map(({ model, strength }) => [model, strength]));
  const rank = (model: string): number => strengths.get(model)?.estimate ?? 0;
  return (
    <Card
      title="Which do raters prefer?"
      hint={
        reason ?? 'Strength is from a Bradley-Terry model with ties. A lead of 0.7 is two wins for each loss.'
      }
    >
      <DataTable
        label="Preferences by model"
        rows={tallies.toSorted((a, b) => rank(b.model) - rank(a.model))}
        columns={{
          Model: ({ model }) => model,
          Wins: ({ wins }) => wins,
          Ties: ({ ties }) => ties,
          Losses: ({ losses }) => losses,
          Strength: ({ model }) =>
            strengths.has(model) ? <BriefEstimate {...strengths.get(model)!} /> : 'undefined',
        }}
      />
      <Text size="sm">
        Share of choices that went to the output shown first, where a half is no bias:{' '}
        <EstimateText {...position.shareFirst} />
      </Text>
    </Card>
  );
}
