import { Text } from '@mantine/core';
import { useMemo } from 'react';
import type { Scoresheet } from '../../../server/report/results/scoresheet.ts';
import { ComparisonCard } from './comparison-card.tsx';
import { ExamCards } from './exam-cards.tsx';

/** It names models, so it belongs behind the lead's blindfold. */
export function ValidityView({
  scoresheet: { ranked, items, notLlms, matching },
}: {
  scoresheet: Scoresheet;
}) {
  const input = useMemo(() => ({ scenarios: ranked, items, notLlms }), [ranked, items, notLlms]);
  return (
    <>
      {matching && <ExamCards input={input} matching={matching} />}
      <ComparisonCard input={input} />
      {!matching && (
        <Text size="sm" c="dimmed">
          This study has no exam. Add one on the Set-up screen to see whether exam scores hold on matched
          charts.
        </Text>
      )}
    </>
  );
}
