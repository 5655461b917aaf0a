import { memo } from 'react';
import { sentencesOf } from '../../server/models/chart-facts.ts';
import { Scrollable } from '../shell/scrollable.tsx';
import { Notice } from '../shell/status.tsx';
import { letter } from '../text/format.ts';
import { ModelText } from '../text/model-text.tsx';
import { Checklist } from './checklist.tsx';
import { Markable, type Marking } from './markable.tsx';
import type { Question } from './questions.ts';
import type { Checking } from './use-checklist.ts';

const SteadyText = memo(ModelText);

/** Without the signs of headings, lists, bold and tables. */
function sentencesIn(markdown: string): string[] {
  const plain = markdown.replace(/^[ \t]*(?:#+|[-*+]|\d+\.|\|) |\*\*| ?\|$/gm, '');
  return [...new Set(sentencesOf(plain))].filter((sentence) => /[\p{L}\d]/u.test(sentence));
}

interface OutputPaneProps {
  place: number;
  text: string;
  questions: Question[];
  current: Question | undefined;
  onAsk: (id: string) => void;
  marking: Marking;
  checking: Checking;
  onChecklist: () => void;
  feedback?: string;
}

export function OutputPane(props: OutputPaneProps) {
  const { place, text, questions, current, onAsk, marking, checking, onChecklist, feedback } = props;
  const isChecking = checking.asked !== undefined;
  const name = `Output ${letter(place)}`;
  const quotes = marking.isOn ? sentencesIn(text) : marking.marks.map(({ quote }) => quote);
  return (
    <article
      className="pane output"
      data-active={current?.place === place || isChecking}
      data-view={letter(place)}
    >
      <h2>{name}</h2>
      <Scrollable label={name} className="pane-text">
        {feedback && <Notice>{feedback}</Notice>}
        {!marking.isOn && <SteadyText text={text} />}
        {!marking.isOn && quotes.length > 0 && <h3>Your marks</h3>}
        {quotes.map((quote) => (
          <p key={quote}>
            <Markable quote={quote} marking={marking}>
              {quote}
            </Markable>
          </p>
        ))}
      </Scrollable>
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
    </article>
  );
}
