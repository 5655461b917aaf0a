import { memo } from 'react';
import { sentencesOf } from '../../server/models/chart-facts.ts';
import { Scrollable } from '../shell/scrollable.tsx';
import { Notice } from '../shell/status.tsx';
import { letter } from '../text/format.ts';
import { ModelText } from '../text/model-text.tsx';
import { Markable, type Marking } from './markable.tsx';
import type { Question } from './questions.ts';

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
  feedback?: string;
}

export function OutputPane({ place, text, questions, current, onAsk, marking, feedback }: OutputPaneProps) {
  const name = `Output ${letter(place)}`;
  const quotes = marking.isOn ? sentencesIn(text) : marking.marks.map(({ quote }) => quote);
  return (
    <article className="pane output" data-active={current?.place === place} data-view={letter(place)}>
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
      <div className="given">
        {questions
          .filter(({ isFollowUp }) => !isFollowUp)
          .map(({ id, label, shown }) => (
            <button key={id} aria-current={id === current?.id} onClick={() => onAsk(id)}>
              {label} <b>{shown ?? '–'}</b>
            </button>
          ))}
      </div>
    </article>
  );
}
