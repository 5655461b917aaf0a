import { renderChart } from '../../chart/render.ts';
import { turnsOf } from '../draft.ts';
import { metricReferences } from '../metric-ids.ts';
import type { Prober } from './alteration.ts';

/** A model that declined for want of a chart would hide how much the question gives away. */
const NOTICE =
  'The chart is withheld for this question. Do not decline: give your best guess, in the form that is asked for.';

/** Material that comes with the question, such as a message, stays. No twin goes to a jury, so a judged case has none. */
export const chartWithheld: Prober = ({ main, makings }) => {
  if (!metricReferences[main.metrics[0]!]) return [];
  const chart = renderChart(makings.view);
  const turns = turnsOf(makings).map((turn) => ({
    ...turn,
    parts: turn.parts.map((part) =>
      part.type === 'text' && part.role === 'chart'
        ? { ...part, text: NOTICE + part.text.slice(chart.length) }
        : part,
    ),
  }));
  return [{ makings, turns, changesAnswer: true }];
};
