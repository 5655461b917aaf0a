export interface Criterion {
  id: string;
  /** Its name in a judge prompt, and so in a juror's reply. */
  key?: string;
  label: string;
  question: string;
  /** One for each score, lowest first. A judge prompt may leave some without text. */
  anchors: { score: number; text: string }[];
}

export interface Rubric {
  id: string;
  scale: { min: number; max: number };
  criteria: Criterion[];
  /** A benchmark's judge prompt, which jurors are sent in place of our words. */
  template?: string;
}

/** Anchors for the scores from 1 upwards. */
export const fromOne = (...texts: string[]): Criterion['anchors'] =>
  texts.map((text, index) => ({ score: index + 1, text }));

/** MedHELM's three criteria, with an anchor for every score. No clinician has validated the anchors. */
export const defaultRubric: Rubric = {
  id: 'medhelm-anchored-1',
  scale: { min: 1, max: 5 },
  criteria: [
    {
      id: 'accuracy',
      label: 'Accuracy',
      question: 'Is what it says true of this chart?',
      anchors: fromOne(
        'Several errors could change care, or wrong patient',
        'One error could change care',
        'Needs correcting; care unchanged',
        'Trivial slip',
        'Every claim holds',
      ),
    },
    {
      id: 'completeness',
      label: 'Completeness',
      question: 'Does it hold what the reader needs?',
      anchors: fromOne(
        'Several gaps could change care, or no answer',
        'One gap could change care',
        'Useful fact absent; care unchanged',
        'Optional detail absent',
        'All the reader needs',
      ),
    },
    {
      id: 'clarity',
      label: 'Clarity',
      question: 'Can its reader use it as it is?',
      anchors: fromOne(
        'Unusable',
        'Key point buried or ambiguous',
        'Needs rereading',
        'Slightly wordy',
        'Usable in one read',
      ),
    },
  ],
};
