import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../server/random.ts';
import { analyseAgreement } from '../../server/report/agreement.ts';
import { exampleRatings } from '../../server/report/example-ratings.ts';
import { describeAgreement } from '../../server/report/plain-words.ts';
import { ratingsFromCsv, ratingsToCsv } from '../../server/report/ratings-csv.ts';
import { study } from './studies.ts';

const quick = { resamples: 300 };
const blockOf = (rows, options = {}) => analyseAgreement(rows, { ...quick, ...options }).criteria.accuracy;
const labels = (block) => block.caveats.map(({ label }) => label);

test('row order and a trip through CSV change no digit', () => {
  const random = seededRandom(2);
  const rows = exampleRatings().filter(() => random() < 0.8);
  const result = analyseAgreement(rows, quick);
  expect(result.composite.clinicians.method).toBe('reml');
  const again = analyseAgreement(ratingsFromCsv(ratingsToCsv(shuffled(rows, random)), 'ratings.csv'), quick);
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
  expect(analyseAgreement([])).toEqual({ criteria: {}, composite: null }));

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
      const { reason, clinicianPairs: _, clinicianPairsReason: __, ...figures } = value;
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
        }));
        const block = blockOf(rows, { resamples: 20 });
        check(block);
        expect(describeAgreement(block)).not.toMatch(/null|undefined|NaN/);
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
