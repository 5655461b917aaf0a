import { z } from 'zod';
import { declares, type ChartType, type Need } from '../chart/needs.ts';
import { startOf } from '../chart/time.ts';
import type { ChartEvent, Timeline } from '../chart/timeline.ts';
import type { IndexTime } from '../chart/view.ts';

interface Selector {
  /** The type that the scenario must declare. */
  type: ChartType;
  /** Why a chart without such an event gives no case. */
  none: string;
  timeOf: (event: ChartEvent) => IndexTime;
}

/** A selector looks at one event's time, never at its value or at what follows it. */
export const selectors = {
  'visit-start': {
    type: 'Encounter',
    none: 'no suitable visit',
    timeOf: ({ happened }) => ({ ...startOf(happened), justBefore: true }),
  },
  'result-known': { type: 'Observation', none: 'no suitable result', timeOf: ({ known }) => known },
} satisfies Record<string, Selector>;

export const indexSchema = z.strictObject({
  selector: z.enum(Object.keys(selectors) as (keyof typeof selectors)[]),
  exceptCategories: z.array(z.string()).default([]),
  /** Where the selector gives no case, as in a summary without visits, asks once after the record ends. */
  orEndOfRecord: z.boolean().default(false),
});

/** Every time in the patient's life at which the scenario could be asked. */
export function indexTimes(
  { events, diedAt }: Timeline,
  { selector, exceptCategories }: z.infer<typeof indexSchema>,
  needs: Need[],
): IndexTime[] {
  const { type, timeOf }: Selector = selectors[selector];
  const times = events
    .filter((event) => event.type === type && needs.some((need) => declares(need, event)))
    .filter(({ categories }) => !categories.some((category) => exceptCategories.includes(category)))
    .map(timeOf)
    .filter(({ at }) => at < (diedAt ?? Infinity));
  return [...new Map(times.map((time) => [time.at, time])).values()];
}

/** Long enough for a last stay's own orders to have run out. */
const WEEK = 7 * 86_400_000;

/** A week after the last declared entry became known. Nothing follows the record of a patient who has died. */
export function endOfRecord({ events, diedAt }: Timeline, needs: Need[]): IndexTime | undefined {
  if (diedAt !== null) return undefined;
  const last = events
    .filter((event) => needs.some((need) => declares(need, event)))
    .flatMap(({ known, type, changes = [] }) => [
      known,
      ...(type === 'Encounter' ? changes.map((change) => change.known) : []),
    ])
    .sort((a, b) => a.at - b.at)
    .at(-1);
  return last && { ...last, at: last.at + WEEK };
}
