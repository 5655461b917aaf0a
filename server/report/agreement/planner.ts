import { z } from 'zod';
import { parseInput } from '../../errors.ts';
import { itemsNeeded } from '../../stats/sample-size.ts';
import { MIN_SAMPLE } from './verdict.ts';

/**
 * An assumption: how alike two items of one patient are in what they say about agreement. Five items a
 * patient then need 1.6 times as many as independent items would.
 */
const PATIENT_CORRELATION = 0.15;

const wishes = z.object({
  /** Of the 95% interval of the clinicians' ICC. */
  halfWidth: z.number().positive().max(0.5),
  expectedIcc: z.number().min(0).lt(1),
  ratersPerItem: z.int().min(2),
  itemsPerPatient: z.number().min(1),
  /** For one rater. */
  minutesPerItem: z.number().positive(),
});

export type StudyWishes = z.infer<typeof wishes>;

export interface StudyPlan {
  items: number;
  patients: number;
  ratings: number;
  /** Of all raters together. */
  hours: number;
}

/** What reaches a wanted precision in four studies of five, and never fewer patients than a verdict needs. */
export function planStudy(wanted: StudyWishes): StudyPlan {
  const { halfWidth, expectedIcc, ratersPerItem, itemsPerPatient, minutesPerItem } = parseInput(
    wishes,
    wanted,
    'The study plan',
    'Change that value and plan again.',
  );
  const independent = itemsNeeded({ icc: expectedIcc, raters: ratersPerItem, halfWidth });
  const designEffect = 1 + (itemsPerPatient - 1) * PATIENT_CORRELATION;
  const patients = Math.max(MIN_SAMPLE, Math.ceil((independent * designEffect) / itemsPerPatient));
  const items = Math.ceil(patients * itemsPerPatient);
  const ratings = items * ratersPerItem;
  return { items, patients, ratings, hours: (ratings * minutesPerItem) / 60 };
}
