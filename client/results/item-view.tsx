import './item-view.css';
import { Button, Group, Modal, NativeSelect, Stack, Text, Textarea, Title } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { judgements, type Scoresheet } from '../../server/report/results/scoresheet.ts';
import { HARMS, type Harm } from '../../server/study/answer.ts';
import type { Resolution } from '../../server/study/study.ts';
import type { ReplyOf } from '../api.ts';
import { ask, useAction } from '../queries.ts';
import { EvidencePane } from '../rate/evidence-pane.tsx';
import { replyNote, Stage } from '../rate/stage.tsx';
import { DataTable } from '../shell/data-table.tsx';
import { Scrollable } from '../shell/scrollable.tsx';
import { Loaded, Problem } from '../shell/status.tsx';
import { letter } from '../text/format.ts';
import { ModelText } from '../text/model-text.tsx';
import { ExtraVerdicts, ItemChecklist } from './further-verdicts.tsx';
import { ItemScores } from './item-scores.tsx';
import { ItemTrace } from './item-trace.tsx';

interface ItemProps {
  scoresheet: Scoresheet;
  item: string;
  onClose: () => void;
}

type Detail = ReplyOf<'item'>;

function Resolve({
  scoresheet: { study, rubric },
  item,
  onClose,
  saved,
}: ItemProps & { saved: Resolution | null }) {
  const [resolution, change] = useSetState<Resolution>(saved ?? { scores: {}, note: '' });
  const resolve = useAction('resolve', onClose);
  const others = (id: string) =>
    Object.fromEntries(Object.entries(resolution.scores).filter(([key]) => key !== id));
  return (
    <Stack gap="xs">
      <Title order={3}>Resolution</Title>
      <Group gap="xs" grow>
        {rubric.criteria.map(({ id, label, anchors }) => (
          <NativeSelect
            key={id}
            label={label}
            data={[
              '',
              ...anchors.map(({ score, text }) => ({ value: String(score), label: `${score}: ${text}` })),
            ]}
            value={resolution.scores[id] ?? ''}
            onChange={({ target: { value } }) =>
              change({ scores: { ...others(id), ...(value && { [id]: Number(value) }) } })
            }
          />
        ))}
        <NativeSelect
          label="Harm"
          data={['', ...HARMS]}
          value={resolution.harm ?? ''}
          onChange={({ target: { value } }) => change({ harm: (value || undefined) as Harm | undefined })}
        />
      </Group>
      <Textarea
        label="Reason"
        maxLength={4000}
        value={resolution.note}
        onChange={(event) => change({ note: event.target.value })}
      />
      <Problem error={resolve.error} />
      <Group justify="space-between">
        <Text size="xs" c="dimmed">
          Agreement always uses the raters’ original scores.
        </Text>
        <Button loading={resolve.isPending} onClick={() => resolve.mutate({ study, item, resolution })}>
          Record resolution
        </Button>
      </Group>
    </Stack>
  );
}

function Ratings({ scoresheet, item, detail }: ItemProps & { detail: Detail }) {
  const raters = judgements(scoresheet.answers, { withUnblinded: true }).counted.filter(
    (each) => each.item === item,
  );
  const labelOf = (id: string): string =>
    scoresheet.rubric.criteria.find((each) => each.id === id)?.label ?? id;
  const rows = [
    ...raters.map(({ rater, scores, harm, likelihood, cannotAssess }) => ({
      who: rater,
      scores,
      remarks: [
        harm && harm !== 'none' && `Harm: ${[harm, likelihood].filter(Boolean).join(', ')}.`,
        cannotAssess && `Could not assess (${cannotAssess}).`,
        ...detail.notes
          .filter((notes) => notes.rater === rater)
          .flatMap(({ marks, comment, place }) => [
            ...marks.map(({ isMajor, kind, quote }) => `${isMajor ? 'Major' : 'Minor'}, ${kind}: “${quote}”`),
            comment && `Comment (this was output ${letter(place)}): ${comment}`,
          ]),
      ],
    })),
    ...detail.verdicts.map(({ rater, scores, explanations = {}, failure }) => ({
      who: `Juror ${rater}`,
      scores,
      remarks: [
        failure,
        ...Object.entries(explanations).map(([id, reason]) => reason && `${labelOf(id)}: ${reason}`),
      ],
    })),
  ];
  type Row = (typeof rows)[number];
  if (rows.length === 0) return null;
  return (
    <DataTable
      label="Ratings of this output"
      rows={rows}
      columns={{
        By: ({ who }) => who,
        ...Object.fromEntries(
          scoresheet.rubric.criteria.map(({ id, label }) => [label, ({ scores }: Row) => scores[id] ?? '–']),
        ),
        Remarks: ({ remarks }) =>
          remarks.filter(Boolean).map((remark, index) => <div key={index}>{remark}</div>),
      }}
    />
  );
}

function Replies({ evidence, replies, text }: Detail) {
  if (replies.length === 0) return null;
  return (
    <div className="pane">
      {evidence.stages ? (
        replies.map((reply, at) => (
          <Stage key={at} at={at} of="the output" note={replyNote(replies, at)}>
            <ModelText text={reply} since={replies[at - 1]} />
          </Stage>
        ))
      ) : (
        <Scrollable label="Output" className="pane-text">
          <ModelText text={text} />
        </Scrollable>
      )}
    </div>
  );
}

/** One output with its chart, its model, and all that raters and jurors said of it. */
export default function ItemView(props: ItemProps) {
  const { scoresheet, item, onClose } = props;
  const query = useQuery({ ...ask('item', { study: scoresheet.study, item }), gcTime: 0 });
  const isRated = scoresheet.answers.some(({ outputs }) => outputs.some((each) => each.item === item));
  return (
    <Modal opened onClose={onClose} size="80rem" title={<strong>{query.data?.model ?? 'Output'}</strong>}>
      <Loaded query={query}>
        {(detail) => (
          <div className="item-view">
            <EvidencePane evidence={detail.evidence} />
            <Stack gap="sm" miw={0}>
              <Replies {...detail} />
              <ItemScores {...detail} />
              <ItemTrace {...detail} />
              <Ratings {...props} detail={detail} />
              <ExtraVerdicts {...detail} />
              <ItemChecklist {...detail} scoresheet={scoresheet} item={item} />
              {isRated && <Resolve {...props} saved={detail.resolution} />}
            </Stack>
          </div>
        )}
      </Loaded>
    </Modal>
  );
}
