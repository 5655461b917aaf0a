import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../server/random.ts';
import { krippendorffAlpha } from '../../server/stats/alpha.ts';
import { clusteredAnovaIccs } from '../../server/stats/clustered-icc.ts';
import { fQuantile, tQuantile } from '../../server/stats/distributions.ts';
import { anovaIccs, ICC_FORMS } from '../../server/stats/icc.ts';
import { jackknifedCorrelation } from '../../server/stats/jackknife.ts';
import { likeForLike } from '../../server/stats/like-for-like.ts';
import { pairIccs, zScoredIcc } from '../../server/stats/medhelm.ts';
import { fitReml, remlIccs, varianceComponents } from '../../server/stats/reml.ts';
import { krippendorff, rated, shroutFleiss } from './published.ts';

const resampling = (resamples = 200) => ({ resamples, random: seededRandom(1) });
const reml = (table, resamples?: number) =>
  remlIccs(fitReml(table.map((row) => [rated(row)])), resampling(resamples)).icc;

test('quantiles match printed tables', () => {
  expect(tQuantile(0.975, 1)).toBeCloseTo(12.706, 3);
  expect(tQuantile(0.975, 10)).toBeCloseTo(2.228, 3);
  expect(fQuantile(0.975, 5, 15)).toBeCloseTo(3.576, 3);
  expect(fQuantile(0.975, 1, 1)).toBeCloseTo(647.79, 2);
});

describe('ICCs of a complete table', () => {
  test("are those of Shrout and Fleiss's table 4", () => {
    const icc = anovaIccs(shroutFleiss);
    expect(ICC_FORMS.map((form) => icc[form].estimate.toFixed(2)).join(' ')).toBe(
      '0.17 0.29 0.71 0.44 0.62 0.91',
    );
  });

  test("have the intervals that R's psych package gives", () => {
    const icc = anovaIccs(shroutFleiss);
    expect(ICC_FORMS.map((form) => `${icc[form].lower.toFixed(3)} ${icc[form].upper.toFixed(2)}`)).toEqual([
      '-0.133 0.72',
      '0.019 0.76',
      '0.342 0.95',
      '-0.884 0.91',
      '0.071 0.93',
      '0.676 0.99',
    ]);
  });

  test('a constant offset lowers absolute agreement but not consistency', () => {
    // MSR = 2, MSC = 1.5, MSE = 0, so ICC(2,1) = 2 / (2 + 2 * 1.5 / 3).
    const icc = anovaIccs([
      [1, 2],
      [2, 3],
      [3, 4],
    ]);
    expect(icc['ICC(2,1)'].estimate).toBeCloseTo(2 / 3, 12);
    expect(icc['ICC(3,1)']).toEqual({ estimate: 1, lower: 1, upper: 1, reason: null });
  });

  test('rounding error in equal scores is not taken for variance', () => {
    const icc = anovaIccs([
      [0.1 + 0.2, 0.3],
      [0.3, 0.3],
      [0.1 + 0.2, 0.1 + 0.2],
    ]);
    for (const form of ICC_FORMS)
      expect(icc[form]).toMatchObject({ estimate: null, reason: expect.stringContaining('same score') });
  });

  test('two raters who each repeat one score get no interval', () => {
    expect(
      anovaIccs([
        [4, 5],
        [4, 5],
        [4, 5],
      ])['ICC(2,1)'],
    ).toMatchObject({ estimate: 0, lower: null, upper: null });
  });
});

test('clustered rows widen the F intervals to those of refitting without each cluster', () => {
  const clusters = shroutFleiss.map((row) => [row, row, row, row]);
  const [independent, widened] = [anovaIccs(clusters.flat()), clusteredAnovaIccs(clusters)];
  for (const form of ICC_FORMS.slice(0, 3)) {
    const refits = clusters.map((_, out) => anovaIccs(clusters.toSpliced(out, 1).flat())[form].estimate);
    const { lower, upper } = jackknifedCorrelation(independent[form].estimate, refits);
    expect(widened[form].lower).toBeCloseTo(Math.min(lower, independent[form].lower), 9);
    expect(widened[form].upper).toBeCloseTo(Math.max(upper, independent[form].upper), 9);
  }
  expect(widened['ICC(3,k)'].lower).toBeLessThan(independent['ICC(3,k)'].lower);
});

describe('REML', () => {
  test('equals ANOVA on a complete table', () => {
    const [fitted, exact] = [reml(shroutFleiss), anovaIccs(shroutFleiss)];
    for (const form of ICC_FORMS) expect(fitted[form].estimate).toBeCloseTo(exact[form].estimate, 5);
  });

  test("gives lme4's values on Krippendorff's sparse table", () => {
    const icc = reml(krippendorff);
    expect(ICC_FORMS.map((form) => icc[form].estimate.toFixed(4)).join(' ')).toBe(
      '0.8592 0.8593 0.8682 0.9462 0.9462 0.9499',
    );
  });

  test('with 24 raters gives the fit of a dense likelihood', () => {
    // The expected values minimise the textbook N x N restricted likelihood with SciPy.
    const table = Array.from({ length: 60 }, (_, i) => {
      const asked = [0, 1, 2].map((j) => (i * (j + 1) + 5 * j + Math.floor(i / 24) * j) % 24);
      return Array.from({ length: 24 }, (_, r) =>
        asked.includes(r) ? ((i * 7) % 5) + (r % 3) * 0.5 + ((i * i + 3 * r * r + i * r) % 7) * 0.4 : null,
      );
    });
    expect(varianceComponents(fitReml(table.map((row) => [rated(row)])))).toMatchObject({
      item: expect.closeTo(1.98222, 3),
      rater: expect.closeTo(0.51894, 3),
      residual: expect.closeTo(0.39996, 3),
      remlCriterion: expect.closeTo(541.562076, 4),
      boundary: false,
    });
  });

  test('the one-step jackknife is close to refitting without each item', () => {
    const random = seededRandom(3);
    const clusters = Array.from({ length: 150 }, random).map((truth, item) => [
      rated([0, 1, 2, 3].map((rater) => (rater === item % 4 ? null : truth + 0.1 * rater + random()))),
    ]);
    const refits = clusters.map((_, item) => varianceComponents(fitReml(clusters.toSpliced(item, 1))).icc);
    const { icc } = remlIccs(fitReml(clusters));
    for (const form of ICC_FORMS.slice(0, 3)) {
      const exact = jackknifedCorrelation(
        icc[form].estimate,
        refits.map((iccs) => iccs[form]),
      );
      expect(icc[form].lower).toBeCloseTo(exact.lower, 2);
      expect(icc[form].upper).toBeCloseTo(exact.upper, 2);
    }
  });

  test('perfect agreement in a sparse table is 1', () => {
    const icc = reml(
      [1, 2, 3, 4, 5, 2, 4, 1, 3].map((score, item) =>
        [0, 1, 2].map((rater) => (rater === item % 3 ? null : score)),
      ),
    );
    expect(icc['ICC(2,1)'].estimate).toBeCloseTo(1, 5);
    expect(icc['ICC(2,1)'].lower).toBeCloseTo(1, 3);
  });

  test('its interval is close to the F interval where both apply', () => {
    const random = seededRandom(7);
    const noise = () => random() + random() + random();
    const table = Array.from({ length: 300 }, noise).map((truth) => [0, 1, 2].map(() => truth + noise()));
    const [fitted, exact] = [reml(table, 1000), anovaIccs(table)];
    for (const form of ICC_FORMS) {
      expect(Math.abs(fitted[form].lower - exact[form].lower)).toBeLessThan(0.015);
      expect(Math.abs(fitted[form].upper - exact[form].upper)).toBeLessThan(0.015);
    }
  });
});

test("alpha is that of Krippendorff's worked example", () => {
  const { ordinal, interval } = krippendorffAlpha(krippendorff.map((row) => rated(row).scores));
  expect([ordinal.toFixed(3), interval.toFixed(3)]).toEqual(['0.815', '0.849']);
});

describe("MedHELM's figure", () => {
  // These correlate 0.8.
  const [x, y] = [
    [1, 2, 3, 4],
    [10, 30, 20, 40],
  ];

  test('is 2r / (1 + r), whatever the scales', () =>
    expect(zScoredIcc(x, y).estimate).toBeCloseTo(1.6 / 1.8, 12));

  test('is undefined for a pair with a constant rater', () => {
    const pairs = pairIccs(x.map((score, item) => rated([score, y[item], 3])));
    expect(pairs.map(({ icc }) => icc)).toEqual([expect.closeTo(1.6 / 1.8, 12), null, null]);
  });
});

test('like-for-like figures are ICCs of the stacked leave-one-out rows', () => {
  const jury = [7, 3, 5, 5, 9, 2];
  const rows = shroutFleiss.flatMap((scores, item) =>
    scores.map((own, rater) => ({
      rater,
      own,
      jury: jury[item],
      others: (scores.reduce((a, b) => a + b) - own) / 3,
    })),
  );
  const centred = (row, column) =>
    row[column] -
    rows.filter(({ rater }) => rater === row.rater).reduce((sum, each) => sum + each[column], 0) / 6;
  const result = likeForLike(
    shroutFleiss.map((row, item) => [{ ...rated(row), jury: jury[item] }]),
    resampling(),
  );

  for (const [field, column] of [
    ['jury', 'jury'],
    ['clinician', 'own'],
  ]) {
    const absolute = anovaIccs(rows.map((row) => [row[column], row.others]));
    const consistent = anovaIccs(rows.map((row) => [centred(row, column), centred(row, 'others')]));
    expect(result['ICC(2,1)'][field]).toBeCloseTo(absolute['ICC(2,1)'].estimate, 10);
    expect(result['ICC(3,1)'][field]).toBeCloseTo(consistent['ICC(3,1)'].estimate, 10);
  }
});
