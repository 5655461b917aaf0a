import { z } from 'zod';
import { measures } from '../../chart/measures.ts';
import { hasCode } from '../../chart/needs.ts';
import { seriesKey } from '../../chart/series.ts';
import { dayOf } from '../../chart/time.ts';
import { isQuantity, type ChartEvent } from '../../chart/timeline.ts';
import { eventsOf, type ChartView } from '../../chart/view.ts';

export const analyteSchema = z.enum(Object.keys(measures) as (keyof typeof measures)[]);

interface Measurement {
  event: ChartEvent;
  /** In the measure's own unit. */
  value: number;
}

const exactValue = ({ value, standard }: ChartEvent): number | undefined =>
  isQuantity(value) && !value.comparator ? standard : undefined;

/** Whether a reader of the rendered chart can tell which of two results came later. */
function orderIsClear(earlier: ChartEvent, later: ChartEvent, view: ChartView): boolean {
  const precisions = [earlier, later].map(({ happened }) => happened.precision);
  const days = dayOf(later.happened, view.index) - dayOf(earlier.happened, view.index);
  if (precisions.includes('year')) return days > 366;
  if (precisions.includes('month')) return days > 31;
  if (days > 0) return true;
  return (
    !precisions.includes('day') &&
    earlier.happened.at !== later.happened.at &&
    seriesKey(earlier) === seriesKey(later)
  );
}

/** The last `count` results, newest first, or why there is no one right reading of them. */
export function latestMeasurements(
  view: ChartView,
  id: keyof typeof measures,
  count: number,
): Measurement[] | string {
  let remaining = eventsOf(view).filter(
    ({ type, codes }) => type === 'Observation' && hasCode(codes, measures[id].codes),
  );
  const found: Measurement[] = [];
  while (found.length < count) {
    const event = remaining.at(-1);
    if (!event) return 'too few results';
    const value = exactValue(event);
    if (value === undefined) return 'a result is not an exact number in a known unit';
    const rivals = remaining.filter((other) => other !== event && !orderIsClear(other, event, view));
    // Half a percent allows for one result given in two units.
    if (rivals.some((other) => !(Math.abs((exactValue(other) ?? NaN) - value) <= value * 0.005)))
      return 'two different results cannot be put in order';
    found.push({ event, value });
    remaining = remaining.filter((other) => other !== event && !rivals.includes(other));
  }
  return found;
}
