import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { Scoresheet } from '../../server/report/results/scoresheet.ts';
import { call } from '../api.ts';
import { DataTable } from '../shell/data-table.tsx';
import { Facts } from '../shell/facts.tsx';
import { Card } from '../shell/frame.tsx';
import { Loaded } from '../shell/status.tsx';
import { count } from '../text/format.ts';
import { BriefEstimate, EstimateText } from './interval.tsx';

/** Shown once a rater has checked something. The server holds the jurors' checks, so it computes this. */
export function ChecklistsCard({ scoresheet: { study, answers } }: { scoresheet: Scoresheet }) {
  const checked = answers.filter(({ outputs }) => outputs.some(({ checks }) => checks));
  const query = useQuery({
    queryKey: ['checklistFigures', study, checked.map(({ revision }) => revision)],
    queryFn: () => call('checklistFigures', { study }),
    placeholderData: keepPreviousData,
    enabled: checked.length > 0,
  });
  if (checked.length === 0) return null;
  return (
    <Card
      title="Checklists"
      hint="Points met over points possible, on the outputs that both sides checked in full. Brackets hold 95% intervals."
    >
      <Loaded query={query}>
        {({ outputs, label, agreement, models }) => (
          <>
            {models.length > 0 && (
              <DataTable
                label="Checklist scores by model"
                rows={models}
                columns={{
                  Model: ({ model }) => model,
                  Outputs: (row) => row.outputs,
                  Clinicians: ({ clinicians }) => <BriefEstimate {...clinicians} />,
                  Jury: ({ jury }) => <BriefEstimate {...jury} />,
                }}
              />
            )}
            <Facts
              facts={{
                'Checked by clinicians': count(outputs, 'output') + (label ? `, ${label}` : ''),
                'Share of checks on which a juror agrees': <EstimateText {...agreement.withJurors} />,
                'Share on which two clinicians agree': <EstimateText {...agreement.amongClinicians} />,
              }}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
