import './styles/markable.css';
import type { ReactNode } from 'react';
import type { Mark } from '../../server/study/answer.ts';

export interface Marking {
  isOn: boolean;
  marks: Mark[];
  /** Marks the quote, or takes its mark away. */
  toggle: (quote: string) => void;
}

export function Markable({
  quote,
  marking,
  children,
}: {
  quote: string;
  marking: Marking;
  children: ReactNode;
}) {
  const mark = marking.marks.find((each) => each.quote === quote);
  const tag = mark && (
    <small>
      {' '}
      {mark.isMajor ? 'major' : 'minor'}, {mark.kind}
    </small>
  );
  return marking.isOn ? (
    <button className="markable" aria-pressed={mark !== undefined} onClick={() => marking.toggle(quote)}>
      {children}
      {tag}
    </button>
  ) : (
    <span className={mark && 'marked'}>
      {children}
      {tag}
    </span>
  );
}
