import { z } from 'zod';
import { measures, type MeasureId } from '../../chart/measures.ts';
import { hasCode } from '../../chart/needs.ts';
import { seriesKey } from '../../chart/series.ts';
import { dayOf } from '../../chart/time.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import { eventsOf, type ChartView } from '../../chart/view.ts';
import { isExact } from '../entries.ts';

export const analyteSchema = z.enum(Object.keys(measures) as MeasureId[]);

export interface Measurement {
  event: ChartEvent;
  /** In the measure's own unit. */
  value: number;
}

export const TOO_FEW = 'too few results';
export const INEXACT = 'a result is not an exact number in a known unit';

/** Every result of a test, oldest first, whether it stands alone or, as a pressure does, in a panel. NaN is inexact. */
export function resultsOf(view: ChartView, id: MeasureId): Measurement[] {
  const { codes, unit } = measures[id];
  return eventsOf(view).flatMap((event) => {
    if (event.type !== 'Observation') return [];
    if (hasCode(event.codes, codes))
      return [{ event, value: isExact(event.value) ? (event.standard ?? NaN) : NaN }];
    const part = event.components?.find((component) => hasCode(component.codes, codes))?.value;
    if (part === undefined) return [];
    return [{ event, value: isExact(part) && part.unit === unit ? part.number : NaN }];
  });
}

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
export function latestMeasurements(view: ChartView, id: MeasureId, count: number): Measurement[] | string {
  let remaining = resultsOf(view, id);
  const found: Measurement[] = [];
  while (found.length < count) {
    const latest = remaining.pop();
    if (!latest) return TOO_FEW;
    const { event, value } = latest;
    if (Number.isNaN(value)) return INEXACT;
    const rivals = remaining.filter((other) => !orderIsClear(other.event, event, view));
    // Half a percent allows for one result given in two units.
    if (rivals.some((other) => !(Math.abs(other.value - value) <= value * 0.005)))
      return 'two different results cannot be put in order';
    found.push(latest);
    remaining = remaining.filter((other) => !rivals.includes(other));
  }
  return found;
}

/** Whether the result came back at the index time. Asking only then asks each question once. */
export const isNew = ({ known }: ChartEvent, { index }: ChartView): boolean => known.at === index.at;

/** A date known only to the month or year cannot be put on one side of a window's edge. */
export const hasDay = ({ happened }: ChartEvent): boolean => ['day', 'instant'].includes(happened.precision);

export const withUnit = (text: string, unit: string): string => `${text} ${unit}`.trim();

/** Never less than the rounding of an answer and its reference to two decimal places. */
export const percentTolerance = (value: number, percent: number): number =>
  Math.max(Number(((Math.abs(value) * percent) / 100).toFixed(4)), 0.01);
