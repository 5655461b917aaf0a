import { useState } from 'react';
import type { Mark, Notes } from '../../server/study/answer.ts';
import { letter } from '../text/format.ts';
import type { Action, Prompt } from './dock.tsx';
import type { Marking } from './markable.tsx';
import { markPrompt, type MarkDraft } from './marking.ts';
import { cannotAssessOptions, questionsOf, type Given, type Option, type RaterRubric } from './questions.ts';
import { cannotAssessKey } from './score-keys.ts';
import { useChecklist } from './use-checklist.ts';

export type Remarks = Pick<Notes, 'comment' | 'marks'>;

export interface RatingState {
  rubric: RaterRubric;
  given: Given;
  remarks: Remarks;
  onGiven: (given: Given) => void;
  onRemarks: (remarks: Remarks) => void;
  /** Undoing past the screen's first answer. */
  onBack?: () => void;
}

/** Marking has nothing to pick until a line is chosen. */
const MARKING_PROMPT: Prompt = {
  title: 'Marking.',
  question:
    'Press a wrong sentence in an output, or a chart line that an output leaves out. Press a mark to remove it.',
  options: [],
};

/** What the dock asks next, and what each key does. */
export function useRating(
  { rubric, given, remarks, onGiven, onRemarks, onBack }: RatingState,
  criteria: string[],
  onComment: () => void,
) {
  const [askedAgain, ask] = useState<string>();
  const [earlier, setEarlier] = useState<Given[]>([]);
  const [mode, setMode] = useState<'rating' | 'skipping' | 'marking'>('rating');
  const [draft, setDraft] = useState<MarkDraft>();
  const checklist = useChecklist(criteria, given, onGiven);
  const questions = questionsOf(given, rubric);
  const current = questions.find(({ id }) => id === askedAgain) ?? questions.find(({ isOpen }) => isOpen);
  const items = given.outputs.map(({ item }) => item);

  function reset(nextMode: typeof mode = 'rating'): void {
    setMode(nextMode);
    setDraft(undefined);
    checklist.close();
  }
  function openChecklist(place?: number): void {
    reset();
    checklist.open(place);
  }
  function give(next: Given, history = [...earlier, given]): void {
    setEarlier(history);
    onGiven(next);
    ask(undefined);
    reset();
  }
  function addMarks(marks: Mark[]): void {
    onRemarks({ ...remarks, marks: [...remarks.marks, ...marks] });
    setDraft(undefined);
  }
  const actions = (options: Option<Given>[]): Action[] =>
    options.map(({ value, ...option }) => ({ ...option, act: () => give(value) }));

  function prompt(): Prompt | null {
    if (mode === 'marking') return draft ? markPrompt(draft, items, setDraft, addMarks) : MARKING_PROMPT;
    if (!current) return null;
    const { id, place, label, question, options, isTyped } = current;
    if (place === null) return { title: label, question, options: actions(options) };
    const name = `Output ${letter(place)}`;
    return mode === 'skipping'
      ? {
          title: `${name}: cannot assess`,
          question: 'Why not? What is unscored is left missing.',
          options: actions(cannotAssessOptions(given, place, id)),
        }
      : { title: `${name}: ${label}`, question, options: actions(options), isTyped };
  }

  // Checks are changed in the checklist alone: undoing a score must not take them with it.
  const withChecks = (before: Given): Given => ({
    ...before,
    outputs: before.outputs.map((output, place) => ({ ...output, checks: given.outputs[place]!.checks })),
  });
  const undo = earlier.length > 0 ? () => give(withChecks(earlier.at(-1)!), earlier.slice(0, -1)) : onBack;
  const preference = questions.find(({ place, shown }) => place === null && shown);
  const tools: (Action | false | undefined)[] =
    mode === 'rating'
      ? [
          typeof current?.place === 'number' && {
            key: cannotAssessKey(rubric),
            text: 'Cannot assess',
            act: () => reset('skipping'),
          },
          preference &&
            !current && {
              key: 'R',
              text: `Change preference (${preference.shown})`,
              act: () => ask(preference.id),
            },
          criteria.length > 0 && {
            key: 'X',
            text: 'Checklist (optional)',
            act: () => openChecklist(current?.place ?? 0),
          },
          { key: 'E', text: 'Mark errors', act: () => reset('marking') },
          { key: 'K', text: remarks.comment ? 'Edit comment' : 'Comment', act: onComment },
          undo && { key: 'Z', text: earlier.length > 0 ? 'Undo' : 'Previous screen', act: undo },
        ]
      : [
          {
            key: 'Escape',
            text: mode === 'marking' && !draft ? 'Done marking' : 'Cancel',
            act: () => reset(draft && 'marking'),
          },
        ];

  /** For an output, or with no item for the chart, whose marks are omissions. */
  function markingOf(item?: string): Marking {
    const isOwn = (mark: Mark): boolean =>
      item ? mark.item === item && mark.kind !== 'omitted' : mark.kind === 'omitted';
    return {
      isOn: mode === 'marking',
      marks: remarks.marks.filter(isOwn),
      toggle(quote) {
        const others = remarks.marks.filter((mark) => !isOwn(mark) || mark.quote !== quote);
        if (others.length < remarks.marks.length) onRemarks({ ...remarks, marks: others });
        else setDraft(item ? { quote, items: [item] } : { quote, kind: 'omitted' });
      },
    };
  }

  return {
    questions,
    current: checklist.dock ? undefined : current,
    /** The output that the dock is asking about. */
    place: checklist.place ?? current?.place,
    prompt: checklist.dock?.prompt ?? prompt(),
    tools: checklist.dock?.tools ?? tools.filter((tool): tool is Action => Boolean(tool)),
    checkingOf: checklist.of,
    openChecklist,
    markingOf,
    ask: (id: string): void => {
      ask(id);
      reset();
    },
  };
}
