import { measures, type Measure, type MeasureId } from '../../chart/measures.ts';
import { dayOf, HOUR, OLDEST_AGE } from '../../chart/time.ts';
import type { ChartEvent } from '../../chart/timeline.ts';
import type { ChartView } from '../../chart/view.ts';
import { isNew, latestMeasurements, type Measurement } from './analytes.ts';
import type { Calculator } from './calculators.ts';
import { inHospital, type Inputs } from './limits.ts';

const ADULT = 18;

/** The fewest years that the age's label allows: "90+" and "69 or 70" still tell an adult. */
export const leastAge = ({ age }: ChartView): number => age.years ?? Number.parseInt(age.label);

export const isOldest = (view: ChartView): boolean => leastAge(view) > OLDEST_AGE;

function isFresh(id: MeasureId, { happened }: ChartEvent, view: ChartView): boolean {
  const days = -dayOf(happened, view.index);
  // Height is seldom measured again, and keeps once growth is over.
  if (id === 'height') return days <= 365 * Math.min(10, Math.max(1, leastAge(view) - ADULT));
  if (!inHospital(view)) return days <= 365;
  return happened.precision === 'instant' ? view.index.at - happened.at <= 24 * HOUR : days === 0;
}

function inputFor(id: MeasureId, view: ChartView): Measurement | string {
  const found = latestMeasurements(view, id, 1);
  if (typeof found === 'string') return found;
  const latest = found[0]!;
  const { label, plausible: [least, most] = [0, Infinity] }: Measure = measures[id];
  if (latest.value < least || latest.value > most) return `the ${label} is implausible`;
  return isFresh(id, latest.event, view) ? latest : `the ${label} is too old`;
}

function hoursSpanned(events: ChartEvent[]): number {
  const times = events.map(({ happened }) => happened.at);
  return (Math.max(...times) - Math.min(...times)) / HOUR;
}

/** The latest value of each input and the results that gave them, or why they cannot be used. */
export function inputsFor(
  calculator: Calculator,
  view: ChartView,
): { inputs: Inputs; evidence: ChartEvent[] } | string {
  const { uses = [], withinHours = Infinity } = calculator;
  const { sex } = view;
  const age = leastAge(view);
  if (Number.isNaN(age) || (uses.includes('age') && view.age.years === null))
    return 'the exact age is unknown, or hidden as 90+';
  if (age < ADULT) return 'the formula is for adults';
  if (uses.includes('sex') && sex !== 'female' && sex !== 'male')
    return 'the formula needs female or male sex';

  const inputs = { age, female: sex === 'female' } as Inputs;
  const evidence: ChartEvent[] = [];
  for (const specimen of calculator.inputs) {
    for (const id of specimen) {
      const input = inputFor(id, view);
      if (typeof input === 'string') return input;
      inputs[id] = input.value;
      evidence.push(input.event);
    }
    if (hoursSpanned(evidence.slice(-specimen.length)) > 0)
      return 'the latest inputs are not from one specimen or reading';
  }
  if (evidence.length === 0) return { inputs, evidence };
  if (hoursSpanned(evidence) > withinHours) return 'the latest inputs are too far apart';
  return evidence.some((event) => isNew(event, view)) ? { inputs, evidence } : 'no input is new';
}
