import { expect, test } from 'vitest';
import { runQuery } from '../../../server/cases/cohort/run-query.ts';
import { packed } from '../../../server/cases/cohort/tables.ts';

const database = packed([
  {
    name: 'patients',
    schema: 'CREATE TABLE patients (patient TEXT, age INTEGER);',
    rows: [
      ['P01', 40],
      ['P02', 70],
    ],
  },
]);
const COUNTING = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';

async function expectUnharmed() {
  expect((await runQuery(database, 'SELECT SUM(age) FROM patients')).rows).toEqual([[110]]);
}

test('a query may have comments, a closing semicolon, and either inside a string', async () => {
  const sql =
    "-- it's the older one\nSELECT patient, 'a;--b' AS t FROM patients /* ; */ WHERE age > 50; -- done";
  expect(await runQuery(database, sql)).toEqual({ columns: ['patient', 't'], rows: [['P02', 'a;--b']] });
});

test.each([
  'DELETE FROM patients',
  'WITH x AS (SELECT 1) UPDATE patients SET age = 0 RETURNING age',
  "ATTACH ':memory:' AS other",
  'PRAGMA query_only = OFF',
  'SELECT 1; DROP TABLE patients',
  "SELECT load_extension('x')",
])('%s is refused', async (sql) => {
  expect(await runQuery(database, sql)).toEqual({ failure: 'is not one valid SELECT' });
  await expectUnharmed();
});

test('closing the subquery early runs nothing after it', async () => {
  await runQuery(database, 'SELECT 1); DELETE FROM patients; SELECT (1');
  await expectUnharmed();
});

test.each([
  ['SELECT length(randomblob(900000000))', 'needs too much memory'],
  [`${COUNTING} SELECT count(*) FROM (SELECT DISTINCT randomblob(1000000) FROM n)`, 'needs too much memory'],
  [`${COUNTING} SELECT zeroblob(1000000) || i AS b FROM n ORDER BY b`, 'needs too much memory'],
  ['SELECT zeroblob(5000000)', 'returns too much'],
  [`${COUNTING} SELECT i FROM n`, 'returns too much'],
])('%s is stopped: it %s', async (sql, failure) => {
  expect(await runQuery(database, sql, 25_000)).toEqual({ failure });
  await expectUnharmed();
});

test('an endless loop is ended, and the query behind it is answered', async () => {
  const looping = runQuery(database, `${COUNTING} SELECT count(*) FROM n`, 100);
  await expectUnharmed();
  expect(await looping).toEqual({ failure: 'takes too long' });
});
