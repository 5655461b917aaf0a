import { expect, test } from 'vitest';
import { meanDifference, riskRatio } from '../../../server/cases/cohort/effects.ts';

const close = (...values) => values.map((value) => expect.closeTo(value, 4));
const flat = ({ estimate, interval, p }) => [estimate, ...interval, p];

test("a mean difference agrees with SciPy's ttest_ind(equal_var=False)", () => {
  const effect = meanDifference([1.1, 1.4, 0.9, 1.8, 1.3, 2], [0.8, 0.7, 1, 0.9, 0.6]);
  expect(flat(effect)).toEqual(close(0.61667, 0.17602, 1.05731, 0.01333));
  expect(meanDifference([0.1, 0.1, 0.1], [0.7, 0.7, 0.7])).toBeNull();
});

test.each([
  [
    [42, 107],
    [21, 103],
    [1.92523, 1.22937, 3.01498, 0.00421],
  ],
  [
    [9, 14],
    [5, 16],
    [2.05714, 0.9015, 4.6942, 0.0866],
  ],
  [
    [300, 1000],
    [200, 1000],
    [1.5, 1.28337, 1.7532, 0],
  ],
])("the risk ratio of %j to %j agrees with SciPy's relative_risk", (exposed, others, expected) => {
  expect(flat(riskRatio(exposed, others))).toEqual(close(...expected));
});

test('equal risks have a p of 1', () => {
  expect(riskRatio([5, 10], [5, 10])).toMatchObject({ estimate: 1, p: 1 });
});
