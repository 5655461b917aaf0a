import type { Methods } from '../results/methods.ts';
import type { Dossier } from './dossier.ts';

type Label = [heading: string, text: string];

export const DATA_LABELS: Record<Methods['data'], Label> = {
  synthetic: ['Synthetic data', 'The patients are invented. Such data tests software, not models.'],
  mixed: ['Partly synthetic data', 'Some patients are marked as invented, and they count in every figure.'],
  sandbox: ['Sandbox data', 'The charts are files loaded into the test EHR. They may be real or synthetic.'],
  simulated: ['Simulated', 'A random generator made every figure. No clinician, model or patient took part.'],
  none: ['No charts', 'The cases come from no patient’s chart in this study.'],
  unknown: ['Data origin not verified', 'Chartjury cannot tell whether these charts are real or synthetic.'],
};

function rulesLabel({ board, jurors, isRule }: Dossier): Label[] {
  const parts = Object.entries({ model: board.models.map(({ model }) => model), juror: jurors }).flatMap(
    ([noun, ids]) => {
      const rules = ids.filter(isRule).length;
      if (rules === 0) return [];
      return rules === ids.length ? `every ${noun}` : `${rules} of ${ids.length} ${noun}s`;
    },
  );
  return parts.length > 0
    ? [['Not an LLM', `Built-in baseline rules stand for ${parts.join(' and ')}.`]]
    : [];
}

/** What no reader of a single page may miss. */
export const labelsOf = (dossier: Dossier): Label[] => [
  DATA_LABELS[dossier.methods.data],
  ...rulesLabel(dossier),
];
