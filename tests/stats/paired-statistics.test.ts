// Expected values are from SciPy and NumPy: kappa from the confusion matrix, jackknifes by refitting.
import { expect, test } from 'vitest';
import { association } from '../../server/stats/association.ts';
import { fairCoinP } from '../../server/stats/distributions.ts';
import { anovaTable } from '../../server/stats/icc.ts';
import { comparedCorrelations, pairedAgreement } from '../../server/stats/paired.ts';
import { ppiMean } from '../../server/stats/ppi.ts';
import { proportion } from '../../server/stats/proportion.ts';
import { shroutFleiss } from './published.ts';

const x = [1, 2, 2, 3, 5, 4, 4, 5, 2.5, 3.5];
const y = [2, 1, 3, 3, 4, 4, 5, 5, 2, 5];
const z = [3, 1, 2, 5, 2, 4, 1, 3, 5, 4];
const near = (figures) =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, expect.closeTo(value, 6)]));
const inTwos = (first, second) =>
  [0, 2, 4, 6, 8].map((start) => [start, start + 1].map((item) => [first[item], second[item]]));

test('kappa, Spearman and Kendall, with ties and halves', () => {
  expect(association(x, y)).toMatchObject(
    near({ kappaQuadratic: 0.8351648, spearman: 0.7969373, kendallTauB: 0.6424161 }),
  );
});

test('rounding error does not split a tie', () => {
  expect(association([0.1 + 0.2, 0.3, 1], [1, 2, 3]).kendallTauB).toBeCloseTo(2 / Math.sqrt(6), 12);
});

test('ICC(2,1) of two columns, with clusters left out in turn', () => {
  expect(pairedAgreement(inTwos(x, y))).toMatchObject(
    near({ estimate: 0.8023426, lower: 0.3456143, upper: 0.9517321 }),
  );
  expect(pairedAgreement(inTwos(x, y).slice(1)).lower).toBeNull();
});

test('the difference of two correlations', () => {
  expect(comparedCorrelations(inTwos(x, y), inTwos(z, y)).difference).toMatchObject(
    near({ estimate: 0.7959737, lower: -0.5596777, upper: 2.1516251 }),
  );
});

test("Wilson's interval and the exact binomial test", () => {
  expect(proportion(3, 10)).toMatchObject(near({ lower: 0.1077913, upper: 0.6032219 }));
  expect(fairCoinP(3, 10)).toBeCloseTo(0.34375, 6);
});

test("the mean squares of Shrout and Fleiss's table 3", () => {
  const { meanSquares, twoWay } = anovaTable(shroutFleiss);
  expect(Object.values(meanSquares).map((value) => value.toFixed(2))).toEqual([
    '11.24',
    '32.49',
    '1.02',
    '6.26',
  ]);
  expect(twoWay.p).toBeCloseTo(0.00013457, 8);
});

test('PPI++', () => {
  expect(ppiMean({ labels: y, predictions: x, unlabelled: [...z, 4, 4] })).toMatchObject(
    near({ lambda: 0.4154513, estimate: 3.3861516, se: 0.3520295 }),
  );
});
