import { expect, test } from 'vitest';
import { describeAgreement } from '../../server/report/agreement/words.ts';

const interval = ([estimate, lower, upper]) => ({ estimate, lower, upper, reason: null });
const describe = (icc, { gap = [0, -0.2, 0.2], items = 50 } = {}) =>
  describeAgreement({
    jury: { kind: 'llm', items, raters: 2, icc: { 'ICC(2,1)': interval(icc) }, meanGap: interval(gap) },
  });

test.each([
  [[0.2, -0.001, 0.49], 'is poor (ICC 0.20, 95% interval 0.00 to 0.49).'],
  [[0.6, 0.499, 0.74], 'is moderate (ICC 0.60, 95% interval 0.50 to 0.74).'],
  [[0.95, 0.91, 0.97], 'is excellent (ICC 0.95, 95% interval 0.91 to 0.97).'],
  [[0.8, 0.4, 0.9], 'could be anywhere from poor to good (ICC 0.80, 95% interval 0.40 to 0.90).'],
])('the band of %j is judged on the interval', (icc, ending) => {
  expect(describe(icc)).toBe(`Agreement between the jury and the clinicians ${ending}`);
});

test('a few items get no band', () => {
  expect(describe([1, 1, 1], { items: 4 })).toMatch(/^With only 4 items, it is too early/);
});

test('leniency is mentioned only when its interval shows it', () => {
  const icc = [0.6, 0.5, 0.7];
  expect(describe(icc, { gap: [0.5, 0.2, 0.8] })).toMatch(
    /more lenient: on average it scores 0.50 points higher\.$/,
  );
  expect(describe(icc, { gap: [-0.5, -0.8, -0.2] })).toMatch(
    /harsher: on average it scores 0.50 points lower\.$/,
  );
  expect(describe(icc, { gap: [0.5, -0.1, 1.1] })).not.toMatch(/lenient/);
});
