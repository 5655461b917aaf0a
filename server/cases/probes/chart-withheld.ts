import { textPart } from '../case.ts';
import { materialTexts } from '../draft.ts';
import { metricReferences } from '../metric-ids.ts';
import type { Prober } from './alteration.ts';

/** A model that declined for want of a chart would hide how much the question gives away. */
const NOTICE =
  'The chart is withheld for this question. Do not decline: give your best guess, in the form that is asked for.';

/**
 * The chart's images go with it. Material that comes with the question, such as a message, stays.
 * No twin goes to a jury, so a judged case has none.
 */
export const chartWithheld: Prober = ({ main, makings }) => {
  if (!metricReferences[main.metrics[0]!]) return [];
  const { instructions, materials, question, view } = makings;
  const chart = [NOTICE, ...materialTexts(materials, view.index)].join('\n\n');
  const parts = [
    textPart('instructions', instructions),
    textPart('chart', chart),
    textPart('question', question),
  ];
  return [{ makings, turns: [{ parts, indexTime: view.index.at }], changesAnswer: true }];
};
