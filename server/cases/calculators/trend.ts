import { z } from 'zod';
import { measures } from '../../chart/measures.ts';
import { shuffled } from '../../random.ts';
import type { Builder } from '../references/builder.ts';
import { analyteSchema, isNew, latestMeasurements, TOO_FEW } from './analytes.ts';

export const trendSchema = z.strictObject({
  builder: z.literal('trend'),
  analytes: z.array(analyteSchema).min(1),
  stableWithinPercent: z.number().nonnegative(),
});

/** Of the tests with a new result, one is drawn before any value is compared. */
export const trend: Builder<z.infer<typeof trendSchema>> = (options, view, random) => {
  let reason: string = TOO_FEW;
  for (const id of shuffled(options.analytes, random)) {
    const pair = latestMeasurements(view, id, 2);
    if (typeof pair === 'string') {
      if (pair !== TOO_FEW) reason = pair;
      continue;
    }
    const [latest, previous] = [pair[0]!, pair[1]!];
    if (!isNew(latest.event, view) || previous.value <= 0) continue;
    // Rounded, so that 1.05 against 1 is exactly 5%.
    const percent = Number(((latest.value / previous.value - 1) * 100).toFixed(6));
    const text =
      Math.abs(percent) <= options.stableWithinPercent ? 'stable' : percent > 0 ? 'rising' : 'falling';
    return {
      reference: { type: 'choice', text, options: ['rising', 'falling', 'stable'] },
      evidence: [latest.event, previous.event],
      slots: {
        test: measures[id].label,
        unit: measures[id].unit,
        percent: String(options.stableWithinPercent),
      },
    };
  }
  return reason;
};
