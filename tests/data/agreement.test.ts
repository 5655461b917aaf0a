import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { groupBy } from '../../server/collections.ts';
import { analyseAgreement } from '../../server/report/agreement/agreement.ts';
import { analysePreferences } from '../../server/report/agreement/preferences.ts';
import { ICC_FORMS } from '../../server/stats/icc.ts';
import { ppiMean } from '../../server/stats/ppi.ts';
import { itemsNeeded } from '../../server/stats/sample-size.ts';
import { chartjury } from '../support/cli.ts';
import { dataPath } from '../support/files.ts';

const TOLERANCE = {
  closedForm: 1e-8,
  fInterval: 1e-6,
  reml: 1e-3,
  criterion: 1e-5,
  bradleyTerry: 1e-6,
  bootstrap: 0.02,
};

const references = groupBy(
  readdirSync(dataPath('agreement'), { recursive: true })
    .filter((name) => name.endsWith('.expected.json'))
    .map((name) => ({
      name: name.replace('.expected.json', '.csv'),
      expected: JSON.parse(readFileSync(dataPath('agreement', name), 'utf8')),
    })),
  ({ expected }) => expected.schema,
);

const recordsOf = (name) => parse(readFileSync(dataPath('agreement', name)), { columns: true });
const ratingsOf = (name) =>
  recordsOf(name).map((row) => ({
    ...row,
    role: row.role === 'jury' ? 'jury' : 'clinician',
    score: Number(row.score),
    scenario: row.dataset,
  }));

async function agreementOn(name) {
  const { code, stdout, stderr } = await chartjury(['agreement', dataPath('agreement', name), '--json']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout);
}

/** Closed forms, intervals and p-values are relative above 1. */
function expectNear(actual, expected, tolerance, what) {
  if (expected === null) return expect(actual, what).toBeNull();
  expect(actual, what).toBeTypeOf('number');
  const scale = [TOLERANCE.closedForm, TOLERANCE.fInterval].includes(tolerance)
    ? Math.max(1, Math.abs(expected))
    : 1;
  expect(Math.abs(actual - expected), what).toBeLessThanOrEqual(tolerance * scale);
}

function expectFields(actual, expected, fields, tolerance, what) {
  for (const field of fields) expectNear(actual[field], expected[field], tolerance, `${what} ${field}`);
}

function expectInterval(actual, expected, what) {
  expectFields(actual, expected, ['estimate'], TOLERANCE.closedForm, what);
  expectFields(actual, expected, ['lower', 'upper'], TOLERANCE.fInterval, what);
}

function expectFTest(actual, expected, what) {
  expectFields(actual, expected, ['F', 'df1', 'df2'], TOLERANCE.closedForm, what);
  expectFields(actual, expected, ['p'], TOLERANCE.fInterval, what);
}

function expectReml(actual, expected, what) {
  if (!expected) return expect(actual, what).toBeNull();
  expectFields(actual, expected, ['item', 'rater', 'residual', 'mean'], TOLERANCE.reml, what);
  expectFields(actual, expected, ['remlCriterion'], TOLERANCE.criterion, what);
  expectFields(actual, expected, ['kHat', 'q'], TOLERANCE.closedForm, what);
  expectFields(actual.oneWay, expected.oneWay, ['item', 'residual'], TOLERANCE.reml, `${what} one-way`);
  expectFields(actual.icc, expected.icc, [...ICC_FORMS, 'ICC(Q,k)'], TOLERANCE.reml, what);
  // Where the likelihood is flat at 0, lme4 stops just short of it, and the flag depends on how short.
  const smallest = Math.min(expected.item, expected.rater);
  if (expected.boundary || smallest > 1e-6) expect(actual.boundary, what).toBe(expected.boundary);
}

function expectPanel(actual, expected, what) {
  if (!expected) return expect(actual, what).toBeNull();
  expect(actual).toMatchObject({
    items: expected.nItems,
    raters: expected.nRaters,
    ratings: expected.nRatings,
    method: expected.complete ? 'anova' : 'reml',
  });
  if (expected.anova) {
    const { items: MSR, raters: MSC, error: MSE, withinItems: MSW } = actual.anova.meanSquares;
    expectFields(
      { MSR, MSC, MSE, MSW },
      expected.anova,
      Object.keys(expected.anova),
      TOLERANCE.closedForm,
      what,
    );
  } else expect(actual.anova, what).toBeNull();
  for (const form of ICC_FORMS) {
    const icc = actual.icc[form];
    if (expected.icc) {
      expectInterval(icc, expected.icc[form], `${what} ${form}`);
      expectFTest(
        actual.anova[form.includes('(1') ? 'oneWay' : 'twoWay'],
        expected.icc[form],
        `${what} ${form}`,
      );
    } else expectNear(icc.estimate, expected.reml?.icc[form] ?? null, TOLERANCE.reml, `${what} ${form}`);
    expect(Boolean(icc.reason)).toBe([icc.estimate, icc.lower, icc.upper].includes(null));
  }
  expectReml(actual.reml, expected.reml, `${what} REML`);
  expect(Boolean(actual.remlReason)).toBe(Boolean(expected.remlReason));
  expectFields(actual.alpha, expected.alpha, ['ordinal', 'interval'], TOLERANCE.closedForm, `${what} alpha`);
}

function expectPairs(actual, expected, fields, what) {
  expect(actual.map(({ a, b, items }) => [a, b, items])).toEqual(expected.map(({ a, b, n }) => [a, b, n]));
  for (const [index, pair] of expected.entries())
    expectFields(actual[index], pair, fields, TOLERANCE.closedForm, `${what} ${pair.a} with ${pair.b}`);
}

function expectMedhelm({ items, medhelm, association, meanGap }, expected, what) {
  const { 'ICC(3,k)': icc, meanPairICC, nPairs } = expected.zScored;
  expect([items, medhelm.pairCount]).toEqual([expected.n, nPairs]);
  expectInterval(medhelm, icc, `${what} z-scored`);
  expectFTest(medhelm.test, icc, `${what} z-scored`);
  expectInterval(medhelm.spearman, expected.spearman, `${what} Spearman`);
  expectNear(medhelm.clinicianPairs, meanPairICC, TOLERANCE.closedForm, `${what} pairs`);
  expectNear(medhelm.pearson, expected.pearson, TOLERANCE.closedForm, `${what} Pearson`);
  expectNear(association.kappaQuadratic, expected.kappaQuadratic, TOLERANCE.closedForm, `${what} kappa`);
  expectNear(meanGap.estimate, expected.juryMinusHumanMean, TOLERANCE.closedForm, `${what} gap`);
  const pairs = medhelm.pairs.map((pair) => ({ ...pair, zScored: pair.icc }));
  expectPairs(pairs, expected.humanPairs, ['zScored'], what);
}

function expectLikeForLike(actual, leaveOneOut, block) {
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
  const tables = references.get('agreement-table/1');
  test('the reference tables are there, and none is of a kind left unchecked', () => {
    expect(tables.length).toBeGreaterThanOrEqual(20);
    expect(references.size).toBe(4);
  });

  test.each(tables)('$name', async ({ name, expected }) => {
    const actual = await agreementOn(name);
    const datasets = [...groupBy(ratingsOf(name), ({ dataset }) => dataset)].filter(([dataset]) => dataset);
    const byDataset = new Map(datasets.map(([id, rows]) => [id, analyseAgreement(rows, { resamples: 20 })]));
    expect(Object.keys(actual.criteria)).toEqual(Object.keys(expected.criteria).sort());
    expect(actual.composite === null).toBe(expected.composite === null);
    for (const [block, theirs] of Object.entries({ ...expected.criteria, composite: expected.composite })) {
      if (!theirs) continue;
      const blockOf = ({ criteria, composite }) => criteria[block] ?? composite;
      const { clinicians, allRaters, jury } = blockOf(actual);
      expectPanel(clinicians, theirs.humans, block);
      expectPanel(allRaters, theirs.allRaters, `${block} all raters`);
      expectPairs(
        (allRaters ?? clinicians).pairs,
        theirs.pairs,
        ['kappaQuadratic', 'spearman', 'kendallTauB'],
        block,
      );
      expect(jury === null).toBe(theirs.jury === null);
      if (!jury) continue;
      expectMedhelm(jury, theirs.jury.medhelm, block);
      expectLikeForLike(jury, theirs.jury.leaveOneOut, block);
      for (const [dataset, figures] of Object.entries(theirs.jury.medhelmByDataset ?? {}))
        expectMedhelm(blockOf(byDataset.get(dataset)).jury, figures, `${block} ${dataset}`);
    }
  });

  test('the rows by scenario give the figures of each data set', () => {
    const { name, expected } = tables.find(({ name }) => name === 'medhelm-all-74.csv');
    const { byScenario } = analyseAgreement(ratingsOf(name), { resamples: 20 });
    expect(byScenario).toHaveLength(3);
    for (const { name, medhelm } of byScenario)
      expectInterval(medhelm, expected.composite.jury.medhelmByDataset[name].zScored['ICC(3,k)'], name);
  });
});

test.each(references.get('bradley-terry/1'))(
  '$name against BradleyTerry2 and psychotools',
  ({ name, expected }) => {
    const actual = analysePreferences(
      recordsOf(name).map((row) => ({ ...row, a: row.model_a, b: row.model_b })),
    );
    expect(actual).toMatchObject({ comparisons: expected.n, counts: expected.counts });
    if (expected.reason) {
      expect(actual).toMatchObject({ davidson: null, halfWin: null, position: { logOdds: null } });
      return expect(actual.reason).toContain('m1');
    }
    const near = (ours, theirs) =>
      expectFields(ours, theirs, Object.keys(ours), TOLERANCE.bradleyTerry, name);
    for (const variant of ['davidson', 'halfWin']) {
      expect(actual[variant].models).toHaveLength(Object.keys(expected[variant].models).length);
      for (const { model, strength } of actual[variant].models)
        near({ logStrength: strength.estimate, se: strength.se }, expected[variant].models[model]);
      near({ logLik: actual[variant].logLik }, expected[variant]);
    }
    near({ nu: actual.davidson.nu }, expected.davidson);
    const { shareFirst, p, logOdds } = actual.position;
    near(
      {
        shareFirst: shareFirst.estimate,
        exactBinomialP: p,
        davidsonLogOdds: logOdds.estimate,
        se: logOdds.se,
      },
      expected.position,
    );
  },
);

test.each(references.get('ppi-mean/1'))('$name against ppi_py', async ({ name, expected }) => {
  const { criteria, modelMeans, points } = await agreementOn(name);
  const [{ items, rated, jury, clinicians, ppi, juryWeight }] = modelMeans;
  expect([rated, items - rated]).toEqual([expected.nLabelled, expected.nUnlabelled]);
  expectInterval(ppi, expected.ppiPlusPlus, name);
  expectNear(juryWeight, expected.ppiPlusPlus.lambda, TOLERANCE.closedForm, 'lambda');
  expectNear(jury.estimate, expected.juryMeanAllItems, TOLERANCE.closedForm, 'jury');
  expectNear(clinicians.estimate, expected.classical.estimate, TOLERANCE.closedForm, 'clinicians');
  expectNear(criteria.guidance.jury.medhelm.pearson, expected.correlation, TOLERANCE.closedForm, 'r');

  const labelled = new Set(points.map(({ item }) => item));
  const sample = {
    labels: points.map((point) => point.clinicians),
    predictions: points.map((point) => point.jury),
    unlabelled: ratingsOf(name).flatMap(({ item, score }) => (labelled.has(item) ? [] : score)),
  };
  for (const [variant, lambda] of Object.entries({ classical: 0, ppiLambda1: 1, ppiPlusPlus: undefined })) {
    const theirs = expected[variant];
    expectFields(ppiMean(sample, lambda), theirs, Object.keys(theirs), TOLERANCE.closedForm, variant);
  }
});

test.each(references.get('icc-sample-size/1')[0].expected.cases)(
  'the items for an ICC of $icc from $raters raters, $fullWidth wide',
  ({ icc, raters, fullWidth, bonett, zouAssurance80 }) => {
    const precision = { icc, raters, halfWidth: fullWidth / 2 };
    expect([itemsNeeded(precision, 0), itemsNeeded(precision)]).toEqual([bonett, zouAssurance80]);
  },
);

test("MedHELM's 56 items give the paper's 0.47, and no evidence that the jury can stand in", async () => {
  const { stdout } = await chartjury(['agreement', dataPath('agreement', 'medhelm-paper-56.csv')]);
  expect(stdout).toMatch(/^Can the jury stand in.*insufficient evidence/);
  expect(stdout).toMatch(/z-scored ICC\(3,k\) +0\.47 +0\.10 to 0\.69\n- Pairs of clinicians +0\.42/);
  expect(stdout).toMatch(/Same ranking.* 0\.01 +-0\.28 to 0\.20/);
});

test("all 74 of MedHELM's items give 0.28", async () => {
  const { stdout } = await chartjury(['agreement', dataPath('agreement', 'medhelm-all-74.csv')]);
  expect(stdout).toMatch(/z-scored ICC\(3,k\) +0\.28 /);
});
