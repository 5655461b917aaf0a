import './styles/output-pane.css';
import { useWindowEvent } from '@mantine/hooks';
import { memo, useRef } from 'react';
import { sentencesOf } from '../../server/models/chart-facts.ts';
import { Scrollable } from '../shell/scrollable.tsx';
import { Notice } from '../shell/status.tsx';
import { withoutMarkup } from '../text/as-written.ts';
import { letter } from '../text/format.ts';
import { ModelText } from '../text/model-text.tsx';
import { Checklist } from './checklist.tsx';
import { Markable, type Marking } from './markable.tsx';
import type { Question } from './questions.ts';
import { replyNote, markingAt, Stage, type Staging } from './stage.tsx';
import type { Checking } from './use-checklist.ts';

const SteadyText = memo(ModelText);

const sentencesIn = (markdown: string): string[] =>
  [...new Set(sentencesOf(withoutMarkup(markdown)))].filter((sentence) => /[\p{L}\d]/u.test(sentence));

function Reply({ text, since, marking }: { text: string; since?: string; marking: Marking }) {
  const quotes = marking.isOn ? sentencesIn(text) : marking.marks.map(({ quote }) => quote);
  return (
    <>
      {!marking.isOn && <SteadyText text={text} since={since} />}
      {!marking.isOn && quotes.length > 0 && <h3>Your marks</h3>}
      {quotes.map((quote) => (
        <p key={quote}>
          <Markable quote={quote} marking={marking}>
            {quote}
          </Markable>
        </p>
      ))}
    </>
  );
}

/** In heights of the pane. */
const SCROLL_KEYS: Record<string, number> = { ArrowDown: 0.2, ArrowUp: -0.2, PageDown: 0.9, PageUp: -0.9 };

/** The output that is being asked about scrolls without the focus, unless the focus has its own use for the key. */
function useScrollKeys(isActive: boolean) {
  const ref = useRef<HTMLElement>(null);
  useWindowEvent('keydown', (event) => {
    const [text, by] = [ref.current, SCROLL_KEYS[event.key]];
    if (!isActive || !text || !by) return;
    if ((event.target as Element).closest('.pane-text, .checklist, input, textarea, [role=dialog]')) return;
    event.preventDefault();
    text.scrollBy(0, by * text.clientHeight);
  });
  return ref;
}

interface OutputPaneProps {
  place: number;
  /** One for each stage. */
  replies: string[];
  staging?: Staging;
  /** Whether it is the pane that a narrow frame shows. */
  isShown: boolean;
  questions: Question[];
  current: Question | undefined;
  onAsk: (id: string) => void;
  marking: Marking;
  checking: Checking;
  onChecklist: () => void;
  feedback?: string;
}

export function OutputPane(props: OutputPaneProps) {
  const {
    place,
    replies,
    staging,
    isShown,
    questions,
    current,
    onAsk,
    marking,
    checking,
    onChecklist,
    feedback,
  } = props;
  const isChecking = checking.asked !== undefined;
  const isActive = current?.place === place || isChecking;
  const scrolled = useScrollKeys(isActive);
  const name = `Output ${letter(place)}`;
  return (
    <article className="pane output" data-active={isActive} data-shown={isShown}>
      <h2>{name}</h2>
      {replies.length > 1 ? (
        replies.map((text, at) => (
          <Stage
            key={at}
            at={at}
            of={`output ${letter(place)}`}
            note={replyNote(replies, at)}
            staging={staging}
          >
            <Reply text={text} since={replies[at - 1]} marking={markingAt(at, marking)} />
          </Stage>
        ))
      ) : (
        <Scrollable ref={scrolled} label={name} className="pane-text">
          {feedback && <Notice>{feedback}</Notice>}
          <Reply text={replies[0]!} marking={marking} />
        </Scrollable>
      )}
      <div className="scoring">
        {checking.isOn && <Checklist name={name} {...checking} />}
        <div className="given">
          {questions
            .filter(({ isFollowUp }) => !isFollowUp)
            .map(({ id, label, shown }) => (
              <button key={id} aria-current={id === current?.id} onClick={() => onAsk(id)}>
                {label} <b>{shown ?? '–'}</b>
              </button>
            ))}
          {checking.criteria.length > 0 && (
            <button aria-current={isChecking} onClick={onChecklist}>
              Checklist{' '}
              <b>{`${checking.checks.filter((check) => check !== null).length}/${checking.criteria.length}`}</b>
            </button>
          )}
        </div>
      </div>
    </article>
  );
}
