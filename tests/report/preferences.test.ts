import { expect, test } from 'vitest';
import { preferencesText } from '../../server/cli/text/agreement.ts';
import { analysePreferences } from '../../server/report/agreement/preferences.ts';

/** Each tally is the first model, the second, and how often the first won, lost and tied. */
const choices = (...tallies) =>
  tallies
    .flatMap(([a, b, ...counts]) =>
      ['a', 'b', 'tie'].flatMap((winner, kind) =>
        Array.from({ length: counts[kind] }, () => ({ a, b, winner })),
      ),
    )
    .map((choice, index) => ({ ...choice, case: `c${index}`, rater: 'r' }));

const three = choices(['x', 'y', 6, 2, 2], ['y', 'x', 3, 4, 1], ['y', 'z', 5, 2, 3], ['z', 'x', 2, 6, 1]);

test("Davidson's fit is the one that SciPy finds by direct search", () => {
  const result = analysePreferences(three);
  expect(result.davidson).toMatchObject({
    models: Object.entries({ x: 0.668259, y: 0.005391, z: -0.67365 }).map(([model, strength]) => ({
      model,
      strength: { estimate: expect.closeTo(strength, 5) },
    })),
    nu: expect.closeTo(0.511247, 5),
    logLik: expect.closeTo(-36.172186, 5),
  });
  expect(result.position.logOdds.estimate).toBeCloseTo(0.268837, 5);
  expect(preferencesText(result)).toMatch(/\nx +0\.67 \(.*\) +16 +4 +7\n/);
  expect(analysePreferences(three.toReversed())).toEqual(result);
});

test('two models without ties differ by the log of their wins, with the binomial error', () => {
  const { davidson, position } = analysePreferences(choices(['x', 'y', 8, 2, 0]));
  expect(davidson.models[0].strength).toMatchObject({
    estimate: expect.closeTo(Math.log(4) / 2, 8),
    se: expect.closeTo(Math.sqrt(1 / 8 + 1 / 2) / 2, 8),
  });
  expect(position).toMatchObject({
    logOdds: null,
    logOddsReason: expect.stringContaining('order of showing'),
  });
});

test('many raters of the same cases do not narrow the interval', () => {
  const width = (preferences) => {
    const { lower, upper } = analysePreferences(preferences).davidson.models[0].strength;
    return upper - lower;
  };
  const copied = ['r1', 'r2', 'r3', 'r4'].flatMap((rater) => three.map((choice) => ({ ...choice, rater })));
  expect(width(copied)).toBeCloseTo(width(three), 6);
});

test.each([
  ['no choices', [], /No two models/],
  [
    'an unbeaten model',
    [
      ['x', 'y', 3, 0, 0],
      ['y', 'z', 1, 1, 0],
    ],
    /beaten or tied with x,/,
  ],
  [
    'separate groups',
    [
      ['w', 'x', 1, 1, 0],
      ['y', 'z', 1, 1, 0],
    ],
    /compared with w, x,/,
  ],
  ['only ties', [['x', 'y', 0, 0, 4]], /ties/],
  ['wins and ties but no loss', [['x', 'y', 3, 0, 1]], /too few/],
])('%s: no finite fit, and the reason', (_, tallies, reason) => {
  const result = analysePreferences(choices(...tallies));
  expect(result).toMatchObject({ davidson: null, reason: expect.stringMatching(reason) });
  expect(preferencesText(result)).not.toMatch(/null|NaN|Infinity/);
});
