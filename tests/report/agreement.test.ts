import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../server/random.ts';
import { analyseAgreement } from '../../server/report/agreement/agreement.ts';
import { exampleRatings } from '../../server/report/ratings/example-ratings.ts';
import { ratingsToCsv } from '../../server/report/ratings/ratings-csv.ts';
import { judge } from '../../server/report/agreement/verdict.ts';
import { describeAgreement } from '../../server/report/agreement/words.ts';
import { readCsv, study } from './studies.ts';

const quick = { resamples: 300 };
const blockOf = (rows, options = {}) => analyseAgreement(rows, { ...quick, ...options }).criteria.accuracy;
const labels = (block) => block.caveats.map(({ label }) => label);

test('row order and a trip through CSV change no digit', () => {
  const random = seededRandom(2);
  const rows = exampleRatings().filter(() => random() < 0.8);
  const result = analyseAgreement(rows, quick);
  expect(result.composite.clinicians.method).toBe('reml');
  const again = analyseAgreement(readCsv(ratingsToCsv(shuffled(rows, random))), quick);
  expect(JSON.stringify(again)).toBe(JSON.stringify(result));
});

test('the composite takes a rater only where they scored every criterion', () => {
  const row = (item, rater, criterion, score) => ({
    item,
    rater,
    criterion,
    score,
    role: rater === 'j' ? 'jury' : 'clinician',
  });
  const { jury } = analyseAgreement([
    row('a', 'r', 'x', 1),
    row('a', 'r', 'y', 2),
    row('a', 'j', 'x', 4),
    row('a', 'j', 'y', 5),
    row('b', 'r', 'x', 5),
    row('b', 'j', 'x', 1),
    row('b', 'j', 'y', 1),
  ]).composite;
  expect(jury).toMatchObject({ items: 1, meanGap: { estimate: 3 } });
});

test('no ratings give no blocks', () =>
  expect(analyseAgreement([])).toMatchObject({ criteria: {}, composite: null, byRater: [], points: [] }));

test('on any small table, a figure is finite or null with a reason', () => {
  const rating = fc.record({
    item: fc.constantFrom(...'abcdefg'.split('')),
    rater: fc.constantFrom('r1', 'r2', 'r3', 'jury'),
    score: fc.integer({ min: 3, max: 5 }),
  });
  const check = (value) => {
    if (typeof value === 'number') expect(Number.isFinite(value)).toBe(true);
    if (!value || typeof value !== 'object') return;
    if ('reason' in value) {
      const { reason, ...all } = value;
      const figures = 'estimate' in all ? [all.estimate, all.lower, all.upper] : all;
      expect(Boolean(reason)).toBe(Object.values(figures).includes(null));
    }
    if (typeof value.lower === 'number') expect(value.lower).toBeLessThanOrEqual(value.upper);
    Object.values(value).forEach(check);
  };
  fc.assert(
    fc.property(
      fc.uniqueArray(rating, {
        selector: ({ item, rater }) => item + rater,
        minLength: 1,
        maxLength: 28,
        size: 'max',
      }),
      (ratings) => {
        const rows = ratings.map((row) => ({
          ...row,
          criterion: 'accuracy',
          role: row.rater === 'jury' ? 'jury' : 'clinician',
          model: row.item < 'c' ? 'm1' : 'm2',
          rougeL: (row.item.charCodeAt(0) % 3) / 4,
        }));
        const result = analyseAgreement(rows, { resamples: 20 });
        check(result);
        const block = result.criteria.accuracy;
        expect(`${describeAgreement(block)} ${block.jury?.verdictReason ?? ''}`).not.toMatch(
          /null|undefined|NaN|Infinity/,
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test('one clinician gets a jury ICC, but no comparison with a colleague', () => {
  const { clinicians, jury } = blockOf(study({ raters: 1, items: 12, noise: 0 }));
  expect(clinicians.icc['ICC(2,1)']).toMatchObject({
    estimate: null,
    reason: 'Agreement needs at least two raters.',
  });
  expect(jury).toMatchObject({
    items: 12,
    raters: 1,
    patients: 6,
    ratings: 12,
    likeForLike: null,
    verdict: 'insufficient evidence',
  });
  expect(jury.icc['ICC(2,1)'].estimate).toBe(1);
});

test('intervals are named as widened only where the jackknife moved a bound', () => {
  const copied = [1, 2, 3, 4].flatMap((copy) =>
    study().map((row) => ({ ...row, item: `${row.item}/${copy}` })),
  );
  expect(blockOf(copied).clinicians.intervals).toBe('F widened by jackknife');
  expect(blockOf(study({ perPatient: 1 })).clinicians.intervals).toBe('F');
});

describe('the bootstrap', () => {
  test('resamples patients, else cases, else items', () => {
    const bootstrap = (rows) => blockOf(rows).jury.likeForLike.bootstrap;
    const noPatients = study().map((row) => ({ ...row, patient: undefined }));
    expect(bootstrap(study())).toEqual({ unit: 'patients', clusters: 60, resamples: 300 });
    expect(bootstrap(noPatients).unit).toBe('cases');
    expect(bootstrap(noPatients.map((row) => ({ ...row, case: undefined }))).unit).toBe('items');
  });

  test('gains nothing from copies of the same items about the same patients', () => {
    const copied = [1, 2, 3, 4].flatMap((copy) =>
      study().map((row) => ({ ...row, item: `${row.item}/${copy}` })),
    );
    const [once, fourTimes] = [study(), copied].map((rows) => blockOf(rows).jury.likeForLike['ICC(3,1)']);
    expect(fourTimes.lower).toBeCloseTo(once.lower, 8);
    expect(fourTimes.upper).toBeCloseTo(once.upper, 8);
  });

  test('under five patients resamples cases, for these charts only', () => {
    const block = blockOf(study({ perPatient: 30 }));
    expect(block.jury.likeForLike.bootstrap).toMatchObject({ unit: 'cases', clusters: 120 });
    expect(labels(block)).toEqual(['these charts only']);
    expect(labels(blockOf(study({ perPatient: 24 })))).toEqual([]);
  });
});

describe('the verdict', () => {
  test.each([
    ['a jury that sees the truth', {}, 'non-inferior', /at least as well/],
    ['a jury that guesses', { jury: (_, random) => 1 + 4 * random() }, 'inferior', /less well/],
    ['a jury that gives one score', { jury: () => 4 }, 'inferior', /less well/],
    [
      'a jury that ranks well but is two points kinder',
      { jury: (truth) => truth + 2 },
      'inferior',
      /less well/,
    ],
    ['30 patients', { items: 60 }, 'non-inferior', /at least as well/],
    ['29 patients', { items: 58 }, 'insufficient evidence', /needs 30 patients .* has 29/],
    ['clinicians who disagree', { noise: 3.5 }, 'insufficient evidence', /agree too little/],
  ])('%s', (_, design, verdict, reason) => {
    expect(blockOf(study(design)).jury).toMatchObject({
      verdict,
      verdictReason: expect.stringMatching(reason),
    });
  });

  test('never clears a jury that gives one score, however wide the margin', () => {
    expect(blockOf(study({ jury: () => 3 }), { margin: 2 }).jury).toMatchObject({
      verdict: 'insufficient evidence',
      verdictReason: expect.stringMatching(/same score.*another jury/),
      needed: null,
    });
  });

  test('is provisional until the planned ratings are in', () => {
    const provisional = (done) => blockOf(study(), { planned: { ratings: 400, done } }).jury.isProvisional;
    expect([provisional(399), provisional(400), blockOf(study()).jury.isProvisional]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('counts the ratings that would bring it to 30 patients', () => {
    // Five more patients, each with two items and three raters.
    const { needed, verdictReason } = blockOf(study({ items: 50 }), { minutesPerRating: 1.5 }).jury;
    expect(needed).toEqual({ patients: 5, ratings: 30, minutes: 45 });
    expect(verdictReason).toContain('about 30 more ratings on 5 patients (45 minutes)');
    // Six patients lack a second rating, and 24 lack both.
    expect(blockOf(study({ items: 12, raters: 1 })).jury.needed).toMatchObject({ patients: 30, ratings: 54 });
  });

  test('before any rating, asks for patients where the jury has them', () => {
    const { verdictReason } = blockOf(study({ raters: 0 })).jury;
    expect(verdictReason).toContain('60 more ratings on 30 patients');
  });

  test('asks for training, not ratings, where clinicians disagree', () => {
    expect(blockOf(study({ noise: 3.5 })).jury).toMatchObject({
      needed: null,
      verdictReason: expect.stringContaining('rater training'),
    });
  });

  test.each([
    // The interval must halve, and 80% power takes (2.8016 / 1.96)² times more: 40 x 4 x 2.0432 = 327.
    [0, { patients: 287, ratings: 1722, minutes: 3444 }],
    [-0.12, null],
  ])('at a difference of %d ± 0.2 on 40 patients needs %j', (difference, needed) => {
    const comparison = { difference, lower: difference - 0.2, upper: difference + 0.2 };
    expect(
      judge({
        likeForLike: {
          'ICC(2,1)': comparison,
          'ICC(3,1)': { ...comparison, lower: -0.05, difference: 0.1 },
          ratings: 240,
        },
        clinicianIcc: { estimate: 0.6 },
        sample: 40,
        ratedOnce: 0,
        unplaced: { items: 0, ratings: 0 },
        juryHasGaps: false,
        unit: 'patient',
        juryVaries: true,
        margin: 0.1,
      }),
    ).toMatchObject({ verdict: 'insufficient evidence', needed });
  });

  test('follows the margin', () => {
    const rows = study({ jury: (truth) => truth + 2 });
    expect(blockOf(rows, { margin: 0.9 }).jury.verdict).toBe('non-inferior');
  });
});

describe('baselines', () => {
  const baselineItems = study({ model: 'baseline/abstain', noise: 0 });

  test('are in no figure beside real models, even where only the jury rows name the model', () => {
    const blinded = baselineItems.map((row) => (row.role === 'jury' ? row : { ...row, model: undefined }));
    const mixed = blockOf([...study(), ...blinded]);
    expect({ ...mixed, caveats: [] }).toEqual(blockOf(study()));
    expect(labels(mixed)).toEqual(['baselines left out']);
  });

  test('alone make a demonstration, with an ICC and no verdict', () => {
    const block = blockOf(baselineItems);
    expect(labels(block)).toEqual(['demonstration']);
    expect(block.jury.verdict).toBeNull();
    expect(block.jury.icc['ICC(2,1)'].estimate).toBe(1);
  });

  test('as jurors are named as rules, and get no verdict', () => {
    const block = blockOf(study({ juror: 'baseline/overlap' }));
    expect(block.jury).toMatchObject({ kind: 'rule-based', verdict: null });
    expect(labels(block)).toEqual(['not an LLM']);
    expect(describeAgreement(block)).toContain('not an LLM');
  });

  test('as jurors are not averaged into an LLM jury', () => {
    const rules = study({ juror: 'baseline/overlap', jury: () => 1 }).filter(({ role }) => role === 'jury');
    const mixed = blockOf([...study(), ...rules]);
    expect(mixed.jury).toEqual(blockOf(study()).jury);
    expect(labels(mixed)).toEqual(['rules left out']);
  });
});

test('the worked example is labelled throughout, and shows each verdict', () => {
  const rows = exampleRatings();
  for (const { item, rater, patient, case: id, scenario, model } of rows)
    expect([item, rater, patient, id, scenario, model].every((name) => name.includes('simulated'))).toBe(
      true,
    );
  const { accuracy, completeness, clarity } = analyseAgreement(rows).criteria;
  expect(accuracy.jury).toMatchObject({ patients: 40, items: 80, raters: 3 });
  expect([accuracy, completeness, clarity].map(({ jury }) => jury.verdict)).toEqual([
    'non-inferior',
    'inferior',
    'insufficient evidence',
  ]);
});
