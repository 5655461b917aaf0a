import './styles/rating-screen.css';
import './styles/staged-screen.css';
import { Badge, SegmentedControl, Textarea, Title } from '@mantine/core';
import { useDocumentTitle, useMediaQuery } from '@mantine/hooks';
import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { takeFocus } from '../shell/focus.ts';
import type { ReplyOf } from '../api.ts';
import { letter } from '../text/format.ts';
import { Dock } from './dock.tsx';
import { EvidencePane } from './evidence-pane.tsx';
import { OutputPane } from './output-pane.tsx';
import { useRating, type RatingState } from './use-rating.ts';

export type ScreenContent = Pick<ReplyOf<'screen'>, 'title' | 'patients' | 'evidence' | 'outputs'> & {
  checklist?: string[];
};

interface RatingScreenProps extends RatingState {
  content: ScreenContent;
  position: string;
  status?: ReactNode;
  problem?: ReactNode;
  /** For each output, shown once everything is answered. */
  feedback?: string[];
  onNext: () => void;
}

export function RatingScreen({
  content,
  position,
  status,
  problem,
  feedback,
  onNext,
  ...state
}: RatingScreenProps) {
  useDocumentTitle(`${position} · Chartjury`);
  const [isCommenting, setCommenting] = useState(false);
  const rating = useRating(state, content.checklist ?? [], () => setCommenting(true));
  const { questions, current, prompt, tools, markingOf, ask } = rating;
  const { remarks, onRemarks } = state;

  // A narrow frame shows one pane: the output being asked about, until the rater looks elsewhere.
  const asked = letter(rating.place ?? 0);
  const [looked, look] = useState({ during: asked, at: asked });
  const view = looked.during === asked ? looked.at : asked;

  const isNarrow = useMediaQuery('(max-width: 52rem)', false, { getInitialValueInEffect: false });
  const stages = isNarrow ? undefined : content.evidence.stages;
  const [enlarged, enlarge] = useState<number | null>(null);
  const staging = stages && { enlarged, toggle: (at: number) => enlarge(at === enlarged ? null : at) };
  const next = (enlarged ?? -1) + 1;
  const isLast = next === stages?.length;
  const root = useRef<HTMLDivElement>(null);
  function step(): void {
    enlarge(isLast ? null : next);
    // The chart's part is the one that still overflows, so the arrow keys go to it.
    root.current!.querySelectorAll<HTMLElement>('.evidence > .stage > .pane-text')[next]?.focus();
  }
  const stepping = stages
    ? [
        {
          key: 'V',
          text: isLast ? 'All stages' : `Enlarge stage ${next + 1}`,
          act: step,
        },
      ]
    : [];
  const rows = stages?.map((_, at) => `minmax(3.25rem, ${at === enlarged ? 100 : 1}fr)`).join(' ');

  return (
    <div
      ref={root}
      className="rating"
      data-shows={view}
      data-staged={stages && ''}
      style={{ '--stage-rows': rows } as CSSProperties}
    >
      <div className="rating-bar">
        <Title order={1} fz="1rem">
          {content.title}
        </Title>
        {content.patients.length > 0 && <Badge>Patient {content.patients.join(', ')}</Badge>}
        <span className="position">{position}</span>
        {status}
        <SegmentedControl
          className="views"
          aria-label="Pane"
          fullWidth
          data={[
            {
              value: 'Chart',
              label: `${content.evidence.chart ? 'Chart' : 'Prompt'}${content.evidence.images ? ' and image' : ''}`,
            },
            ...content.outputs.map((_, place) => letter(place)),
          ]}
          value={view}
          onChange={(at) => look({ during: asked, at })}
        />
      </div>
      <EvidencePane
        evidence={content.evidence}
        judgePrompt={state.rubric.template}
        marking={markingOf()}
        staging={staging}
      />
      <div className="outputs">
        {content.outputs.map(({ item, text, earlier = [] }, place) => (
          <OutputPane
            key={item}
            place={place}
            replies={[...earlier, text]}
            staging={staging}
            isShown={view === letter(place)}
            questions={questions.filter((question) => question.place === place)}
            current={current}
            onAsk={ask}
            marking={markingOf(item)}
            checking={rating.checkingOf(place)}
            onChecklist={() => rating.openChecklist(place)}
            feedback={prompt ? undefined : feedback?.[place]}
          />
        ))}
      </div>
      <Dock prompt={prompt} tools={[...stepping, ...tools]} onNext={onNext}>
        {problem}
        {isCommenting && (
          <Textarea
            ref={takeFocus}
            label="Comment for the study’s lead (Enter to close)"
            maxLength={4000}
            value={remarks.comment}
            onChange={(event) => onRemarks({ ...remarks, comment: event.target.value })}
            onBlur={() => setCommenting(false)}
            onKeyDown={(event) => {
              if (event.key !== 'Escape' && (event.key !== 'Enter' || event.shiftKey)) return;
              event.preventDefault();
              setCommenting(false);
            }}
          />
        )}
      </Dock>
    </div>
  );
}
