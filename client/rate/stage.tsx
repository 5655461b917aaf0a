import type { ReactNode } from 'react';
import { Scrollable } from '../shell/scrollable.tsx';
import type { Marking } from './markable.tsx';

/** Which stage has most of the room, in every pane at once. */
export interface Staging {
  enlarged: number | null;
  toggle: (stage: number) => void;
}

interface StageProps {
  /** From 0. */
  at: number;
  /** Whose stage it is: "chart", "output A". */
  of: string;
  note?: string | false;
  staging?: Staging;
  children: ReactNode;
}

/** One stage of a conversation in one pane. On the rating screen it is a row that all panes share. */
export function Stage({ at, of, note, staging, children }: StageProps) {
  const title = (
    <>
      Stage {at + 1} {note && <small>{note}</small>}
    </>
  );
  return (
    <div className="stage">
      <h3>
        {staging ? (
          <button aria-pressed={staging.enlarged === at} onClick={() => staging.toggle(at)}>
            {title}
          </button>
        ) : (
          <span>{title}</span>
        )}
      </h3>
      <Scrollable label={`Stage ${at + 1} of ${of}`} className="pane-text">
        {children}
      </Scrollable>
    </div>
  );
}

/** The same words can be right at one stage and wrong at the next, so a mark's quote names its stage. */
export function markingAt(at: number, { isOn, marks, toggle }: Marking): Marking {
  const prefix = `Stage ${at + 1}: `;
  return {
    isOn,
    marks: marks
      .filter(({ quote }) => quote.startsWith(prefix))
      .map((mark) => ({ ...mark, quote: mark.quote.slice(prefix.length) })),
    toggle: (quote) => toggle(prefix + quote),
  };
}

export const changeNote = (replies: string[], at: number): string | false =>
  at > 0 && (replies[at]!.trim() === replies[at - 1]!.trim() ? 'unchanged' : 'new words are underlined');
