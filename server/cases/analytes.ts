import { z } from 'zod';
import { hasCode } from '../chart/needs.ts';
import { seriesKey } from '../chart/series.ts';
import { dayOf } from '../chart/time.ts';
import { isQuantity, type ChartEvent } from '../chart/timeline.ts';
import { eventsOf, type ChartView } from '../chart/view.ts';

interface Analyte {
  label: string;
  /** LOINC, for every specimen and unit that gives the same measure. */
  codes: string[];
  unit: string;
  /** From each other unit, in lower case, to `unit`. */
  from?: Record<string, (value: number) => number>;
}

export const analytes = {
  creatinine: {
    label: 'creatinine',
    codes: ['2160-0', '38483-4', '14682-9', '59826-8'],
    unit: 'mg/dL',
    from: {
      'umol/l': (value) => value / 88.4,
      'mmol/l': (value) => value / 0.0884,
      'mg/l': (value) => value / 10,
    },
  },
  hba1c: {
    label: 'hemoglobin A1c',
    codes: ['4548-4', '17856-6', '59261-8'],
    unit: '%',
    // The NGSP-IFCC master equation.
    from: { 'mmol/mol': (value) => 0.09148 * value + 2.152 },
  },
  hemoglobin: {
    label: 'hemoglobin (not A1c)',
    codes: ['718-7'],
    unit: 'g/dL',
    from: { 'g/l': (value) => value / 10 },
  },
  ldl: {
    label: 'LDL cholesterol',
    codes: ['13457-7', '18262-6', '2089-1', '22748-8', '39469-2'],
    unit: 'mg/dL',
    from: { 'mmol/l': (value) => value * 38.67 },
  },
  potassium: {
    label: 'potassium',
    codes: ['2823-3', '6298-4'],
    unit: 'mmol/L',
    from: { 'meq/l': (value) => value },
  },
  tsh: {
    label: 'TSH (thyrotropin)',
    codes: ['3016-3', '11580-8'],
    unit: 'mIU/L',
    from: { 'uiu/ml': (value) => value, 'mu/l': (value) => value },
  },
} satisfies Record<string, Analyte>;

type AnalyteId = keyof typeof analytes;
export const analyteSchema = z.enum(Object.keys(analytes) as AnalyteId[]);

interface Measurement {
  event: ChartEvent;
  /** In the analyte's own unit. */
  value: number;
}

function exactValue({ value }: ChartEvent, { unit, from = {} }: Analyte): number | undefined {
  if (!isQuantity(value) || value.comparator) return undefined;
  const written = value.unit
    .toLowerCase()
    .replace(/[µμ]|micro|mc/, 'u')
    .replaceAll(' ', '');
  if (written === unit.toLowerCase()) return value.number;
  return Object.hasOwn(from, written) ? from[written]!(value.number) : undefined;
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
export function latestMeasurements(view: ChartView, id: AnalyteId, count: number): Measurement[] | string {
  const analyte: Analyte = analytes[id];
  let remaining = eventsOf(view).filter(
    ({ type, codes }) => type === 'Observation' && hasCode(codes, analyte.codes),
  );
  const found: Measurement[] = [];
  while (found.length < count) {
    const event = remaining.at(-1);
    if (!event) return 'too few results';
    const value = exactValue(event, analyte);
    if (value === undefined) return 'a result is not an exact number in a known unit';
    const rivals = remaining.filter((other) => other !== event && !orderIsClear(other, event, view));
    // Half a percent allows for one result given in two units.
    if (rivals.some((other) => !(Math.abs((exactValue(other, analyte) ?? NaN) - value) <= value * 0.005)))
      return 'two different results cannot be put in order';
    found.push({ event, value });
    remaining = remaining.filter((other) => other !== event && !rivals.includes(other));
  }
  return found;
}
