import { z } from 'zod';
import { DAY, dayOf } from '../../chart/time.ts';
import type { Builder } from '../references/builder.ts';
import { isIn, isIncomplete, justEnded, ofType, STAY_CLASSES } from '../entries.ts';

export const nextVisitSchema = z.strictObject({
  builder: z.literal('next-visit'),
  /** An appointment that is made later than this was not this visit's doing. */
  bookedWithinDays: z.int().nonnegative().default(3),
  tolerancePercent: z.number().nonnegative(),
  toleranceAtLeastDays: z.int().nonnegative(),
});

/** What was booked counts, kept or not. Without a booking, it is the next visit of the same class. */
export const nextVisit: Builder<z.infer<typeof nextVisitSchema>> = (options, view) => {
  const { index } = view;
  const visit = justEnded(view);
  if (!visit) return 'no suitable visit';
  if (isIncomplete(view, 'Encounter')) return 'the visits are incomplete';
  return {
    evidence: [visit],
    reference({ events }) {
      const ahead = ofType(events, 'Appointment', 'Encounter').filter(
        ({ happened }) => dayOf(happened, index) > 0,
      );
      const booked = ofType(ahead, 'Appointment').find(
        ({ known }) => known.at <= index.at + options.bookedWithinDays * DAY,
      );
      const held = ofType(ahead, 'Encounter').find((each) =>
        isIn(each, [...visit.categories, ...STAY_CLASSES]),
      );
      const next = booked ?? held;
      if (!next) return 'censored: no later visit is on record';
      if (!booked && isIn(next, STAY_CLASSES)) return 'censored: admitted before the next visit';
      const value = dayOf(next.happened, index);
      const tolerance = Math.max(options.toleranceAtLeastDays, (value * options.tolerancePercent) / 100);
      return { type: 'number', text: `${value} days`, value, unit: 'days', tolerance };
    },
  };
};
