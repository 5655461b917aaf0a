import { useState } from 'react';
import type { Checks } from '../../server/scoring/checklist/checklist.ts';
import { letter } from '../text/format.ts';
import type { Action, Prompt } from './dock.tsx';
import { changed, type Given } from './questions.ts';

const CHOICES = [
  { key: 'Y', text: 'Yes, true of this output', value: 1 },
  { key: 'N', text: 'No, or only partly', value: 0 },
  { key: 'S', text: 'Skip', value: null },
] as const;

/** One output's side of the checklist. */
export interface Checking {
  criteria: string[];
  checks: Checks;
  isOn: boolean;
  /** The criterion being asked about, if it is this output's. */
  asked: number | undefined;
  ask: (index: number) => void;
}

/** The case's checklist, which a rater may open, leave at any point, or ignore. */
export function useChecklist(criteria: string[], given: Given, onGiven: (given: Given) => void) {
  // Counts through each output's criteria in turn. Null while the checklist is closed.
  const [step, setStep] = useState<number | null>(null);
  const checksOf = (place: number) => given.outputs[place]!.checks ?? criteria.map(() => null);
  const all = given.outputs.flatMap((_, place) => checksOf(place));
  const isAsking = step !== null && step < all.length;
  const [place, index] = isAsking ? [Math.floor(step / criteria.length), step % criteria.length] : [];
  const close: Action = { key: 'Escape', text: 'Back to rating', act: () => setStep(null) };

  function prompt(): Prompt {
    // It stays open at its end, so that one N too many cannot answer a question on harm.
    if (place === undefined || index === undefined)
      return { title: 'End of the checklist.', question: 'Press a line to change it.', options: [close] };
    return {
      title: `Output ${letter(place)}: checklist, ${index + 1} of ${criteria.length}.`,
      question: criteria[index]!,
      options: CHOICES.map(({ value, ...choice }) => ({
        ...choice,
        isChosen: value !== null && value === checksOf(place)[index],
        act() {
          onGiven(changed(given, place, { checks: checksOf(place).with(index, value) }));
          setStep(step! + 1);
        },
      })),
    };
  }

  const back: Action[] = step ? [{ key: 'Z', text: 'Previous line', act: () => setStep(step - 1) }] : [];
  return {
    /** Null while it is closed. */
    dock: step === null ? null : { prompt: prompt(), tools: [...back, ...(isAsking ? [close] : [])] },
    place,
    close: close.act,
    /** At the first line left unchecked, from this output on. */
    open: (from = 0): void =>
      setStep(Math.max(all.indexOf(null, from * criteria.length), from * criteria.length)),
    of: (own: number): Checking => ({
      criteria,
      checks: checksOf(own),
      isOn: step !== null,
      asked: own === place ? index : undefined,
      ask: (line) => setStep(own * criteria.length + line),
    }),
  };
}
