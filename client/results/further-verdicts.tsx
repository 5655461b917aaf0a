import { Text, Title } from '@mantine/core';
import { judgements, type Scoresheet } from '../../server/report/scoresheet.ts';
import {
  CHECKLIST_RUBRIC_ID,
  checklistScore,
  checksIn,
  criterionId,
} from '../../server/scoring/checklist.ts';
import { EXTRA_RUBRIC_ID, fullExtraRubric } from '../../server/scoring/extra-rubric.ts';
import type { ReplyOf } from '../api.ts';
import { DataTable } from '../shell/data-table.tsx';
import { figure } from '../text/format.ts';

type Detail = ReplyOf<'item'>;

export function ExtraVerdicts({ furtherVerdicts }: Detail) {
  const rows = furtherVerdicts
    .filter(({ rubric }) => rubric === EXTRA_RUBRIC_ID)
    .flatMap(({ rater, scores, explanations, failure }) =>
      fullExtraRubric()
        .criteria.filter(({ id }) => id in scores)
        .map(({ id, label, anchors }) => ({
          rater,
          label,
          anchor: anchors.find(({ score }) => score === scores[id]),
          remark: failure ?? explanations?.[id],
        })),
    );
  if (rows.length === 0) return null;
  return (
    <DataTable
      label="Further verdicts of the jurors"
      rows={rows}
      columns={{
        Juror: ({ rater }) => rater,
        'Also asked': ({ label }) => label,
        'Score (5 is best)': ({ anchor }) => (anchor ? `${anchor.score}: ${anchor.text}` : '–'),
        Remarks: ({ remark }) => remark,
      }}
    />
  );
}

export function ItemChecklist(props: Detail & { scoresheet: Scoresheet; item: string }) {
  const { checklist, furtherVerdicts, scoresheet, item } = props;
  if (!checklist?.criteria.length) return null;
  const { author, criteria, scenarios, perspectives } = checklist;
  const raters = judgements(scoresheet.answers, { withUnblinded: true }).counted.flatMap((each) =>
    each.item === item && each.checks ? { who: each.rater, checks: each.checks, reasons: undefined } : [],
  );
  const jurors = furtherVerdicts
    .filter(({ rubric }) => rubric === CHECKLIST_RUBRIC_ID)
    .map(({ rater, scores, explanations }) => ({
      who: `Juror ${rater}`,
      checks: checksIn(scores, criteria),
      reasons: explanations,
    }));

  const columns = [...raters, ...jurors].map(({ who, checks, reasons }) => {
    const score = checklistScore(criteria, checks);
    const cell = (index: number) => {
      const said = ['No', 'Yes'][checks[index] ?? -1] ?? '–';
      const reason = reasons?.[criterionId(index)];
      if (!reason) return said;
      return (
        <details className="why">
          <summary>{said}</summary>
          {reason}
        </details>
      );
    };
    return [`${who} (${score === null ? 'no score' : figure(score)})`, cell] as const;
  });
  return (
    <>
      <Title order={3}>Checklist</Title>
      <DataTable
        label="Checks of this output"
        rows={[...criteria.keys()]}
        columns={{
          Criterion: (index) => criteria[index]!.text,
          Points: (index) => criteria[index]!.points,
          ...Object.fromEntries(columns),
        }}
      />
      <details className="why">
        <summary>The scenarios and perspectives from which {author} wrote it</summary>
        {[...scenarios, ...perspectives].map((text, index) => (
          <Text key={index} size="sm">
            {text}
          </Text>
        ))}
      </details>
    </>
  );
}
