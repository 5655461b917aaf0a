import { expect, test } from 'vitest';
import { helmSample } from '../../../server/cases/benchmarks/sample.ts';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

// np.random.seed(0); np.random.choice(n, limit, replace=False)
test.each([
  [10, 9, [2, 8, 4, 9, 1, 6, 7, 3, 0]],
  [1047, 5, [897, 736, 767, 793, 887]],
])('of %i rows, picks the %i that NumPy does', (count, limit, expected) => {
  expect(helmSample(upTo(count), limit)).toEqual(expected);
});

test('keeps the order of rows that are within the limit', () => {
  expect(helmSample(upTo(4), 4)).toEqual([0, 1, 2, 3]);
});
