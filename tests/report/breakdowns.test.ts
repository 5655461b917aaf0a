import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../server/random.ts';
import { analyseAgreement } from '../../server/report/agreement/agreement.ts';
import { exampleRatings } from '../../server/report/ratings/example-ratings.ts';
import { study } from './studies.ts';

const analyse = (rows, options = {}) => analyseAgreement(rows, { resamples: 50, ...options });

describe('on five items, whose figures take only arithmetic', () => {
  const table = [
    // Two clinicians, the jury, ROUGE-L. The clinicians' means are 1.5, 2, 2, 4 and 4.5.
    [1, 2, 4, 0.3],
    [2, 2, 2, 0.4],
    [1, 3, 3, 0.4],
    [4, 4, 4, 0.8],
    [4, 5, 4, 0.9],
  ];
  const rows = table.flatMap((scores, item) =>
    ['r1', 'r2', 'j'].map((rater, column) => ({
      item: `i${item}`,
      rater,
      role: rater === 'j' ? 'jury' : 'clinician',
      criterion: 'accuracy',
      score: scores[column],
      rougeL: rater === 'j' ? scores[3] : undefined,
    })),
  );
  const result = analyse(rows);
  const { clinicians, jury } = result.criteria.accuracy;

  test('exact and within-one agreement', () => {
    const shares = [clinicians, jury].flatMap(({ exact, withinOne }) => [exact.estimate, withinOne.estimate]);
    expect(shares).toEqual([0.4, 0.8, 0.6, 0.7]);
  });

  test('calibration', () => {
    // The gaps are 2.5, 0, 1, 0 and -0.5: their mean is 0.6 and their variance 1.425.
    expect(jury.calibration).toMatchObject({
      gap: { estimate: 0.6 },
      limits: { lower: expect.closeTo(-1.7397, 3), upper: expect.closeTo(2.9397, 3) },
      levels: [
        { level: 2, items: 1, clinicians: { estimate: 2 } },
        { level: 3, items: 1, clinicians: { estimate: 2 } },
        { level: 4, items: 3, clinicians: { estimate: 10 / 3 } },
      ],
      missedFailures: { atMost: 2, failures: 3, passed: 2, share: { lower: expect.closeTo(0.20766, 4) } },
    });
  });

  test('a failure is the bottom quarter of a stated scale', () => {
    const { calibration } = analyse(rows, { scale: { min: 1, max: 9 } }).criteria.accuracy.jury;
    expect(calibration.missedFailures).toMatchObject({ atMost: 3, failures: 3, passed: 1 });
  });

  test('the ROUGE-L floor', () => {
    expect(jury.rougeFloor.rougeL.estimate).toBeCloseTo(1, 9);
    expect(jury.rougeFloor.jury.estimate).toBeCloseTo(2.4 / Math.sqrt(3.2 * 7.3), 9);
    expect(analyse(study()).criteria.accuracy.jury).toMatchObject({
      rougeFloor: null,
      rougeFloorReason: expect.stringContaining('reference'),
    });
  });

  test("raters' offsets and the largest disagreements", () => {
    expect(result.byRater.map(({ rater, items, offset }) => [rater, items, offset.estimate])).toEqual([
      ['r1', 5, -0.8],
      ['r2', 5, 0.8],
    ]);
    expect(result.byRater[0].withColleagues.estimate).toBeCloseTo(clinicians.icc['ICC(2,1)'].estimate, 9);
    expect(result.points).toHaveLength(5);
    expect(result.disagreements.map(({ item, gap }) => [item, gap])).toEqual([
      ['i0', 2.5],
      ['i2', 1],
      ['i4', -0.5],
    ]);
  });
});

test('a row has the figures of its own ratings, analysed alone', () => {
  const random = seededRandom(2);
  const rows = exampleRatings().filter(({ role }) => role === 'jury' || random() < 0.9);
  const { byScenario, byModel, byJuror } = analyse(rows);
  const alone = (keep) => analyse(rows.filter(keep)).composite;
  const same = (actual, expected) => expect(actual).toBeCloseTo(expected, 6);
  for (const [row, field] of [
    [byScenario[1], 'scenario'],
    [byModel[0], 'model'],
  ]) {
    const { clinicians, jury } = alone((rating) => rating[field] === row.name);
    same(row.clinicians.estimate, clinicians.icc['ICC(2,1)'].estimate);
    same(row.jury.estimate, jury.icc['ICC(2,1)'].estimate);
    same(row.likeForLike['ICC(3,1)'].difference, jury.likeForLike['ICC(3,1)'].difference);
  }
  const { jury } = alone(({ role, rater }) => role === 'clinician' || rater === byJuror[2].juror);
  same(byJuror[2].icc.estimate, jury.icc['ICC(2,1)'].estimate);
  same(byJuror[2].meanGap.estimate, jury.meanGap.estimate);
});

test('a jury that only tells the models apart agrees when pooled, and not within models', () => {
  const guessing = (model) => study({ model, jury: (_, random) => 1 + 4 * random() });
  const better = guessing('sim/better').map((row) => ({ ...row, score: row.score + 10 }));
  const { pooled, within } = analyse([...guessing('sim/worse'), ...better]).acrossModels;
  expect(pooled.jury.estimate).toBeGreaterThan(0.9);
  expect(Math.abs(within.jury.estimate)).toBeLessThan(0.2);
});

test('a rule beside an LLM jury gets a labelled row of its own', () => {
  const rules = study({ juror: 'baseline/overlap', jury: (truth) => truth + 1 }).filter(
    ({ role }) => role === 'jury',
  );
  const [llm, rule] = analyse([...study(), ...rules]).byJuror;
  expect([llm.kind, rule.kind]).toEqual(['llm', 'rule-based']);
  expect(rule.meanGap.estimate - llm.meanGap.estimate).toBeCloseTo(1, 9);
});

describe('model means', () => {
  const partlyRated = (patients) =>
    study({ items: 400, jury: (truth) => truth + 1 }).filter(
      ({ role, patient }) => role === 'jury' || Number(patient.slice(1)) < patients,
    );
  const width = ({ lower, upper }) => upper - lower;

  test("PPI++ removes the jury's leniency, and is narrower than the clinicians alone", () => {
    const [{ items, rated, clinicians, jury, ppi }] = analyse(partlyRated(30)).modelMeans;
    expect([items, rated]).toEqual([400, 60]);
    expect(Math.abs(ppi.estimate - (jury.estimate - 1))).toBeLessThan(0.15);
    expect(width(ppi)).toBeLessThan(0.7 * width(clinicians));
  });

  test('gain nothing from copies of the same items about the same patients', () => {
    const copied = [1, 2].flatMap((copy) =>
      partlyRated(30).map((row) => ({ ...row, item: `${row.item}/${copy}` })),
    );
    const [once, twice] = [partlyRated(30), copied].map((rows) => analyse(rows).modelMeans[0].ppi);
    expect(width(twice)).toBeCloseTo(width(once), 9);
  });

  test('are not corrected from a handful of patients', () => {
    expect(analyse(partlyRated(5)).modelMeans[0].ppi).toMatchObject({
      estimate: null,
      reason: expect.stringMatching(/needs 20 patients .* has 5/),
    });
  });
});
