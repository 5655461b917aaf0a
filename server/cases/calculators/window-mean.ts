import { z } from 'zod';
import { measures } from '../../chart/measures.ts';
import { dayOf } from '../../chart/time.ts';
import { average, groupBy } from '../../collections.ts';
import { shuffled } from '../../random.ts';
import type { Builder } from '../references/builder.ts';
import { analyteSchema, hasDay, INEXACT, isNew, percentTolerance, resultsOf, TOO_FEW } from './analytes.ts';
import { windowInWords } from './rules.ts';

export const windowMeanSchema = z.strictObject({
  builder: z.literal('window-mean'),
  analytes: z.array(analyteSchema).min(1),
  /** Today is one of them. */
  days: z.int().positive(),
  /** The fewest days with a result. */
  atLeast: z.int().positive().default(2),
  tolerancePercent: z.number().nonnegative(),
});

/** The mean of daily means, so that neither a result filed twice nor a busy day counts double. */
export const windowMean: Builder<z.infer<typeof windowMeanSchema>> = (options, view, random) => {
  let reason: string = TOO_FEW;
  for (const id of shuffled(options.analytes, random)) {
    const all = resultsOf(view, id);
    const results = all.filter(({ event }) => dayOf(event.happened, view.index) > -options.days);
    const days = [...groupBy(results, ({ event }) => dayOf(event.happened, view.index)).values()];
    if (
      days.length < options.atLeast ||
      !results.some(({ event }) => isNew(event, view)) ||
      !all.every(({ event }) => hasDay(event))
    )
      continue;
    const value = Number(average(days.map((day) => average(day.map((result) => result.value)))).toFixed(2));
    if (Number.isNaN(value)) {
      reason = INEXACT;
      continue;
    }
    const { label, unit } = measures[id];
    const tolerance = percentTolerance(value, options.tolerancePercent);
    return {
      reference: { type: 'number', text: String(value), value, unit, tolerance },
      evidence: results.map(({ event }) => event),
      slots: { test: label, unit, window: windowInWords({ atMost: options.days - 1 }) },
    };
  }
  return reason;
};
