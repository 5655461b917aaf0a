import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ICC_FORMS } from '../../server/stats/icc.ts';
import { chartjury } from '../support/cli.ts';
import { dataPath } from '../support/files.ts';

const TOLERANCE = { closedForm: 1e-8, fInterval: 1e-6, reml: 1e-3, bootstrap: 0.02 };

const tables = readdirSync(dataPath('agreement'), { recursive: true })
  .filter((name) => name.endsWith('.expected.json'))
  .map((name) => ({
    name: name.replace('.expected.json', '.csv'),
    expected: JSON.parse(readFileSync(dataPath('agreement', name), 'utf8')),
  }))
  .filter(({ expected }) => expected.schema === 'agreement-table/1');

async function agreementOn(name) {
  const { code, stdout, stderr } = await chartjury(['agreement', dataPath('agreement', name), '--json']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

function expectNear(actual, expected, tolerance, what) {
  if (expected === null) return expect(actual, what).toBeNull();
  expect(actual, what).toBeTypeOf('number');
  expect(Math.abs(actual - expected), what).toBeLessThanOrEqual(tolerance * Math.max(1, Math.abs(expected)));
}

function expectAnova(actual, expected, what) {
  expectNear(actual.estimate, expected.estimate, TOLERANCE.closedForm, what);
  for (const bound of ['lower', 'upper'])
    expectNear(actual[bound], expected[bound], TOLERANCE.fInterval, `${what} ${bound}`);
}

function expectClinicians(actual, expected, block) {
  expect(actual).toMatchObject({
    items: expected.nItems,
    raters: expected.nRaters,
    ratings: expected.nRatings,
  });
  for (const form of ICC_FORMS) {
    const icc = actual.icc[form];
    if (expected.icc) expectAnova(icc, expected.icc[form], `${block} ${form}`);
    else expectNear(icc.estimate, expected.reml?.icc[form] ?? null, TOLERANCE.reml, `${block} ${form}`);
    expect(Boolean(icc.reason)).toBe([icc.estimate, icc.lower, icc.upper].includes(null));
  }
  for (const level of ['ordinal', 'interval'])
    expectNear(actual.alpha[level], expected.alpha[level], TOLERANCE.closedForm, `${block} ${level} alpha`);
}

function expectJury(actual, { medhelm, leaveOneOut }, block) {
  expect(actual.items).toBe(medhelm.n);
  expectAnova(actual.medhelm, medhelm.zScored['ICC(3,k)'], `${block} z-scored`);
  expectNear(
    actual.medhelm.clinicianPairs,
    medhelm.zScored.meanPairICC,
    TOLERANCE.closedForm,
    `${block} pairs`,
  );
  expectNear(actual.meanGap.estimate, medhelm.juryMinusHumanMean, TOLERANCE.closedForm, `${block} gap`);
  if (!leaveOneOut) return expect(actual.likeForLike).toBeNull();

  expect(actual.likeForLike).toMatchObject({
    ratings: leaveOneOut.nRows,
    bootstrap: { clusters: leaveOneOut.nClusters },
  });
  for (const form of ['ICC(2,1)', 'ICC(3,1)']) {
    const [ours, theirs, what] = [
      actual.likeForLike[form],
      leaveOneOut[form],
      `${block} like-for-like ${form}`,
    ];
    expectNear(ours.jury, theirs.jury, TOLERANCE.closedForm, what);
    expectNear(ours.clinician, theirs.human, TOLERANCE.closedForm, what);
    expectNear(ours.difference, theirs.difference, TOLERANCE.closedForm, what);
    expectNear(ours.lower, theirs.bootstrapLower, TOLERANCE.bootstrap, `${what} lower`);
    expectNear(ours.upper, theirs.bootstrapUpper, TOLERANCE.bootstrap, `${what} upper`);
  }
}

describe('against psych, pingouin, lme4 and fast-krippendorff', () => {
  test('the reference tables are there', () => expect(tables.length).toBeGreaterThanOrEqual(20));

  test.each(tables)('$name', async ({ name, expected }) => {
    const actual = await agreementOn(name);
    expect(Object.keys(actual.criteria)).toEqual(Object.keys(expected.criteria).sort());
    expect(actual.composite === null).toBe(expected.composite === null);
    for (const [block, theirs] of Object.entries({ ...expected.criteria, composite: expected.composite })) {
      if (!theirs) continue;
      const ours = actual.criteria[block] ?? actual.composite;
      expectClinicians(ours.clinicians, theirs.humans, block);
      if (theirs.jury) expectJury(ours.jury, theirs.jury, block);
      else expect(ours.jury).toBeNull();
    }
  });
});

test("MedHELM's 56 items give the paper's 0.47, and no evidence that the jury can stand in", async () => {
  const { medhelm, verdict } = (await agreementOn('medhelm-paper-56.csv')).composite.jury;
  expect([medhelm.estimate.toFixed(4), medhelm.lower.toFixed(3), medhelm.upper.toFixed(3)]).toEqual([
    '0.4745',
    '0.104',
    '0.692',
  ]);
  expect(verdict).toBe('insufficient evidence');
});
