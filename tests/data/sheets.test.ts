import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { readCsv } from '../report/studies.ts';
import { chartjury } from '../support/cli.ts';
import { dataPath } from '../support/files.ts';

const SHEET = dataPath('medhelm', 'icc', 'clinician_and_jury_ratings.csv');
const table = (path) => parse(readFileSync(path, 'utf8'), { columns: true });
const json = async (...args) => JSON.parse((await chartjury(['agreement', ...args, '--json'])).stdout);

test.each(table(dataPath('medhelm', 'icc', 'expected_icc.csv')))(
  'MedHELM’s own sheet gives the recomputed figures for $subset',
  async ({ subset, ...expected }) => {
    const only = subset === 'all' ? [] : ['--only', subset.replace('+', ',')];
    const { clinicians, jury } = (await json(SHEET, ...only)).composite;
    expect([clinicians.ratings, clinicians.items]).toEqual([+expected.ratings, +expected.items]);
    expect(jury.medhelm.estimate).toBeCloseTo(+expected.icc3k_z, 4);
    expect(jury.medhelm.lower).toBeCloseTo(+expected.ci95_low, 3);
    expect(jury.medhelm.upper).toBeCloseTo(+expected.ci95_high, 3);
    expect(jury.icc['ICC(3,k)'].estimate).toBeCloseTo(+expected.icc3k_raw, 4);
  },
);

test.each(['chattogovar', 'mentalalign-1-40', 'ppi-mentalalign', 'medhelm-all-74', 'shrout-fleiss-1979'])(
  '%s is read row for row, without a flag',
  (name) => {
    const path = dataPath('agreement', `${name}.csv`);
    expect(readCsv(readFileSync(path, 'utf8'))).toEqual(
      table(path).map(({ role, score, dataset, ...names }) => ({
        ...names,
        role: role === 'jury' ? role : 'clinician',
        score: +score,
        scenario: dataset,
      })),
    );
  },
);

test('a preference table is read whole', async () => {
  const { n, counts } = JSON.parse(
    readFileSync(dataPath('agreement', 'bradley-terry-mslr.expected.json'), 'utf8'),
  );
  const { preferences } = await json(dataPath('agreement', 'bradley-terry-mslr.csv'));
  expect(preferences).toMatchObject({ comparisons: n, counts });
});
