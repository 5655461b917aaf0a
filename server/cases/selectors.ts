import { z } from 'zod';
import { declares, needSchema, type ChartType, type Need } from '../chart/needs.ts';
import { DAY, endOfDay, HOUR, startOf } from '../chart/time.ts';
import { endingOf, type ChartEvent, type Timeline } from '../chart/timeline.ts';
import type { IndexTime } from '../chart/view.ts';
import { declaredBy, isIn } from './entries.ts';

/** Each looks at one event's time, never at its value or at what follows it. */
const moments = {
  'before-start': ({ happened }) => ({ ...startOf(happened), justBefore: true }),
  start: ({ happened }) => startOf(happened),
  'before-known': ({ known }) => ({ ...known, justBefore: true }),
  known: ({ known }) => known,
  end: (event) => endingOf(event)?.known,
} satisfies Record<string, (event: ChartEvent) => IndexTime | undefined>;

export const indexSchema = z.strictObject({
  /** The events that give index times, among those that the scenario declares. */
  of: z.strictObject({
    type: needSchema.shape.type,
    categories: needSchema.shape.categories,
    codes: needSchema.shape.codes,
  }),
  at: z.enum(Object.keys(moments) as (keyof typeof moments)[]),
  plusHours: z.number().default(0),
  endOfDay: z.boolean().default(false),
  exceptCategories: z.array(z.string()).default([]),
  /** Where no event gives a case, as in a summary without visits, asks once after the record ends. */
  orEndOfRecord: z.boolean().default(false),
});

const NOUNS: Partial<Record<ChartType, string>> = {
  Encounter: 'visit',
  Observation: 'result',
  DocumentReference: 'note',
};

/** Why a chart without such an event gives no case. */
export const noneSuitable = (type: ChartType): string => `no suitable ${NOUNS[type] ?? type}`;

interface Occasion {
  index: IndexTime;
  anchor: ChartEvent;
}

/** Every time in the patient's life at which the scenario could be asked. */
export function occasions(
  { events, diedAt }: Timeline,
  rule: z.infer<typeof indexSchema>,
  needs: Need[],
): Occasion[] {
  const found = declaredBy(needs, events)
    .filter((event) => !event.isPart && declares({ ...rule.of, includeRestricted: true }, event))
    .filter((event) => !isIn(event, rule.exceptCategories))
    .flatMap((anchor): Occasion[] => {
      const moment: IndexTime | undefined = moments[rule.at](anchor);
      if (!moment) return [];
      const moved = { ...moment, at: moment.at + rule.plusHours * HOUR };
      return [{ index: rule.endOfDay ? endOfDay(moved) : moved, anchor }];
    })
    .filter(({ index }) => index.at < (diedAt ?? Infinity));
  return [...new Map(found.map((occasion) => [occasion.index.at, occasion])).values()];
}

/** Long enough for a last stay's own orders to have run out. */
const WEEK = 7 * DAY;

/** A week after the last declared entry became known. Nothing follows the record of a patient who has died. */
export function endOfRecord({ events, diedAt }: Timeline, needs: Need[]): IndexTime | undefined {
  if (diedAt !== null) return undefined;
  const last = declaredBy(needs, events)
    .flatMap(({ known, type, changes = [] }) => [
      known,
      ...(type === 'Encounter' ? changes.map((change) => change.known) : []),
    ])
    .sort((a, b) => a.at - b.at)
    .at(-1);
  return last && { ...last, at: last.at + WEEK };
}
