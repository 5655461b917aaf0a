import { Text, Title } from '@mantine/core';
import { checksOfItem, extraRows } from '../../server/report/results/further-verdicts.ts';
import { judgements, type Scoresheet } from '../../server/report/results/scoresheet.ts';
import type { ReplyOf } from '../api.ts';
import { checkText } from '../rate/checklist.tsx';
import { DataTable } from '../shell/data-table.tsx';
import { figure } from '../text/format.ts';

type Detail = ReplyOf<'item'>;

export function ExtraVerdicts({ furtherVerdicts }: Detail) {
  const rows = extraRows(furtherVerdicts);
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
  const { counted } = judgements(scoresheet.answers, { withUnblinded: true });
  const { clinicians, jurors } = checksOfItem(
    criteria,
    counted.filter((each) => each.item === item),
    furtherVerdicts,
  );
  const columns = [...clinicians, ...jurors].map(({ rater, checks, score, reasons }) => {
    const cell = (index: number) => {
      const said = checkText(checks[index]);
      const reason = reasons?.[index];
      if (!reason) return said;
      return (
        <details className="why">
          <summary>{said}</summary>
          {reason}
        </details>
      );
    };
    return [
      `${reasons ? 'Juror ' : ''}${rater} (${score === null ? 'no score' : figure(score)})`,
      cell,
    ] as const;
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
