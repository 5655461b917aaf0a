import { expect, test } from 'vitest';
import { planStudy } from '../../server/report/agreement/planner.ts';

const wishes = { halfWidth: 0.1, expectedIcc: 0.5, ratersPerItem: 3, itemsPerPatient: 1, minutesPerItem: 2 };

test("independent items follow Zou's formula", () => {
  // A = 1 and B = 1, so n = 1 + (1.96 + sqrt(1.96² + 0.4 x 1.96 x 0.8416))² / 0.12 = 139.8.
  expect(planStudy(wishes)).toEqual({ items: 140, patients: 140, ratings: 420, hours: 14 });
});

test('five items a patient take 1.6 times as many, in whole patients', () => {
  expect(planStudy({ ...wishes, itemsPerPatient: 5 })).toMatchObject({ items: 225, patients: 45 });
});

test('a rough answer still takes the 30 patients of a verdict', () => {
  expect(planStudy({ ...wishes, halfWidth: 0.4, itemsPerPatient: 2 })).toMatchObject({
    items: 60,
    patients: 30,
  });
});

test('one rater an item is refused by name', () => {
  expect(() => planStudy({ ...wishes, ratersPerItem: 1 })).toThrow(/ratersPerItem/);
});
