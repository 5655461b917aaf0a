import { renderChart } from '../chart/render.ts';
import type { ChartEvent } from '../chart/timeline.ts';
import { eventsOf, type ChartView } from '../chart/view.ts';
import { estimateTokens, partsTokens } from './case.ts';
import { imageParts } from './images.ts';

function without(view: ChartView, dropped: ChartEvent[]): ChartView {
  const gone = new Set(dropped);
  const sections = view.sections.map((section) => {
    const events = section.events.filter((event) => !gone.has(event));
    return { ...section, events, omitted: section.events.length - events.length };
  });
  return { ...view, sections };
}

/**
 * Drops as little as will fit: notes first, then other entries, oldest first. Allergies and what
 * the reference rests on always stay. Undefined if even those are too long.
 */
export function fitted(view: ChartView, evidence: ChartEvent[], tokens: number): ChartView | undefined {
  const fits = (candidate: ChartView): boolean =>
    estimateTokens(renderChart(candidate)) + partsTokens(imageParts(candidate)) <= tokens;
  if (fits(view)) return view;
  const kept = new Set(evidence);
  const isNote = ({ type, text }: ChartEvent): number =>
    Number(type === 'DocumentReference' || (type === 'DiagnosticReport' && text !== undefined));
  const order = eventsOf(view)
    .filter((event) => !kept.has(event) && event.type !== 'AllergyIntolerance')
    .sort((a, b) => isNote(b) - isNote(a) || a.happened.at - b.happened.at);
  const dropping = (count: number): ChartView => without(view, order.slice(0, count));
  if (!fits(dropping(order.length))) return undefined;
  let [tooFew, enough] = [0, order.length];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (fits(dropping(middle))) enough = middle;
    else tooFew = middle;
  }
  return dropping(enough);
}
