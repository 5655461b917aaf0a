import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../server/random.ts';
import { clusteredMean, meanOf } from '../../server/stats/mean.ts';

const unit = { min: 0, max: 1 };
const likert = { min: 1, max: 5 };

test("nears Wilson's interval for independent successes", () => {
  // Newcombe 1998, Statistics in Medicine 17:857, table II: 81 of 263 gives 0.2553 to 0.3662.
  const { lower, upper } = clusteredMean(
    Array.from({ length: 263 }, (_, n) => [Number(n < 81)]),
    unit,
  );
  expect(Math.abs(lower - 0.2553)).toBeLessThan(0.001);
  expect(Math.abs(upper - 0.3662)).toBeLessThan(0.001);
});

test("repeating each patient's score adds no precision", () => {
  const scores = [2, 3, 3, 4, 5, 4];
  const of = (copies) =>
    clusteredMean(
      scores.map((score) => Array(copies).fill(score)),
      likert,
    );
  expect(of(10).lower).toBeCloseTo(of(1).lower, 10);
  expect(of(10).upper).toBeCloseTo(of(1).upper, 10);
});

test('a perfect score keeps a width', () => {
  // n / (n + t²), with t(0.975, 9) = 2.2622.
  const { lower, upper } = clusteredMean(Array(10).fill([1, 1]), unit);
  expect(lower).toBeCloseTo(10 / (10 + 2.2622 ** 2), 4);
  expect(upper).toBe(1);
});

test('is undefined for one cluster', () => {
  expect(clusteredMean([[1, 2, 3]], likert)).toMatchObject({ estimate: 2, lower: null, upper: null });
  expect(meanOf([])).toBeNull();
});

test('holds the mean and stays inside the scale', () => {
  const cluster = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(cluster, { minLength: 2 }), (clusters) => {
      const { lower, upper } = clusteredMean(clusters, likert);
      const points = [1, lower, meanOf(clusters.flat()), upper, 5];
      expect(points).toEqual(points.toSorted((a, b) => a - b));
    }),
    { seed: 1 },
  );
});

test('covers the truth in about 95% of studies with 8 unequal patients', () => {
  const random = seededRandom(1);
  const patient = (_, n) => {
    const rate = 0.5 + random() / 2;
    return Array.from({ length: 1 + 2 * n }, () => Number(random() < rate));
  };
  const covered = Array.from({ length: 1000 }, () => {
    const { lower, upper } = clusteredMean(Array.from({ length: 8 }, patient), unit);
    return Number(lower <= 0.75 && 0.75 <= upper);
  });
  expect(meanOf(covered)).toBeGreaterThan(0.93);
  expect(meanOf(covered)).toBeLessThan(0.99);
});
