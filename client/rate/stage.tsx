import './styles/stage.css';
import type { ReactNode } from 'react';
import { Scrollable } from '../shell/scrollable.tsx';
import { withoutBold } from '../text/as-written.ts';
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
  note?: string;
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

/** A ranked answer ends a reply, often out of sight, so its first entry stands in the stage's heading. */
export function replyNote(replies: string[], at: number): string {
  const first = [...withoutBold(replies[at]!).matchAll(/^ *1[.)] +(.+)/gm)].at(-1)?.[1];
  const isSame = replies[at]!.trim() === replies[at - 1]?.trim();
  return [isSame && 'unchanged', first && `ranked first: ${first}`].filter(Boolean).join(' · ');
}

/** What every stage asks, which is shown once, and what each says before that. */
export function splitQuestions(questions: string[]): { shared: string; own: string[] } {
  const sentences = questions.map((text) => text.split(/(?<=[.?!:]\s)/));
  const unlike = sentences[0]!
    .toReversed()
    .findIndex((sentence, back) => sentences.some((each) => each.at(-1 - back) !== sentence));
  const shared = sentences[0]!.slice(unlike < 0 ? 0 : sentences[0]!.length - unlike).join('');
  return { shared, own: questions.map((text) => text.slice(0, text.length - shared.length).trim()) };
}
