import { Readable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { patientCode, promptText } from '../../../server/cases/case.ts';
import { buildCohortCases } from '../../../server/cases/cohort/build.ts';
import { runQuery } from '../../../server/cases/cohort/run-query.ts';
import { loadScenarios } from '../../../server/cases/library.ts';
import { readCharts } from '../../../server/chart/from-files.ts';
import { cohortScorers } from '../../../server/scoring/cohort/index.ts';
import { lab, note, patient, problem } from '../../chart/records.ts';
import { chartjury, jsonLines } from '../../support/cli.ts';

vi.setConfig({ testTimeout: 60_000 });

const library = await loadScenarios();
const day = (offset) => new Date(Date.UTC(2020, 5, 30 + offset, 15)).toISOString();

async function built(id, options, records, plan = {}) {
  const bundled = library.find((each) => each.id === id);
  const scenario = { ...bundled, reference: { ...bundled.reference, ...options } };
  const needs = [...scenario.needs, { type: 'DocumentReference' }];
  const charts = await Promise.all(
    records.map(async (resources, position) => ({
      code: patientCode(position),
      timeline: (await readCharts(Readable.from(resources), needs))[0].timeline,
    })),
  );
  return buildCohortCases({
    charts,
    scenarios: [scenario],
    perPatient: 3,
    seed: 1,
    contextTokens: null,
    ...plan,
  });
}

const has = (name) => problem(name, { recordedDate: day(-10) });
const clinic = [
  [
    patient({ birthDate: '1922-01-01' }),
    has("Crohn's disease"),
    problem('Rickets, says Quillon on 2020-06-01', { onsetDateTime: '1925-03-01', recordedDate: day(-10) }),
    problem('Hidden', {
      recordedDate: day(-5),
      meta: { security: [{ code: 'R', system: 'http://terminology.hl7.org/CodeSystem/v3-Confidentiality' }] },
    }),
    note(day(50), 'Undeclared.'),
    lab(day(0), 1.5),
  ],
  [patient(), has("Crohn's disease")],
  ...[1, 2, 3].map(() => [patient(), has('Gout')]),
];
const whoHas = {
  ask: 'Who has {name}?',
  values: "SELECT DISTINCT name FROM conditions WHERE name LIKE 'C%'",
  sql: 'SELECT patient FROM conditions WHERE name = {name}',
};

test('the tables hold codes, relative days and capped ages, and nothing undeclared or restricted', async () => {
  const [{ reference, patients, ...asked }] = (await built('cohort-sql', { questions: [whoHas] }, clinic))
    .cases;
  expect(promptText(asked)).toContain("Who has Crohn's disease?");
  expect(reference.rows).toEqual([['P01'], ['P02']]);
  expect(patients).toEqual(['P01', 'P02', 'P03', 'P04', 'P05']);
  const rowsOf = async (table) =>
    (await runQuery(reference.database, `SELECT * FROM ${table} WHERE patient = 'P01'`)).rows;
  expect(await rowsOf('patients')).toEqual([['P01', 'female', 90]]);
  expect(await rowsOf('results')).toEqual([['P01', 'Creatinine', '2160-0', 1.5, 'mg/dL', -7]]);
  expect(await rowsOf('conditions')).toEqual([
    ['P01', 'Rickets, says [name] on day -36', null, null],
    ['P01', "Crohn's disease", -17, null],
  ]);
});

test('a question whose gold query fails, or whose answer is empty or trivial, gives no case', async () => {
  const questions = [
    'SELECT nothing FROM patients',
    'SELECT {missing}',
    'SELECT patient FROM patients WHERE age < 0',
    'SELECT MAX(age) FROM patients WHERE age < 0',
    'SELECT COUNT(*) FROM patients',
    'SELECT patient FROM patients',
  ].map((sql) => ({ ask: 'What?', sql }));
  const { cases, skipped } = await built('cohort-sql', { questions }, clinic);
  expect(cases).toEqual([]);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    'question 1: its gold query is not one valid SELECT',
    'question 2: no column of its values query fills {missing}',
    ...[3, 4, 5, 6].map((n) => `question ${n}: the cohort gives it only an empty or trivial answer`),
  ]);
});

test('a cohort that is too small is not asked, and one that is too large is sampled', async () => {
  const questions = [{ ask: 'Who?', sql: null }];
  expect((await built('cohort-sql', { questions }, clinic.slice(1))).skipped[0].reason).toBe(
    'it takes at least 5 patients',
  );
  expect((await built('cohort-sql', { questions, maxPatients: 3 }, clinic)).cases[0].patients).toHaveLength(
    3,
  );
  expect((await built('cohort-sql', { questions }, clinic, { contextTokens: 700 })).cases).toEqual([]);
});

test('execution accuracy compares sets of rows, and wants the token where there is no answer', async () => {
  const { cases } = await built('cohort-sql', { questions: [whoHas, { ask: 'Cost?', sql: null }] }, clinic);
  const right = "SELECT c.patient FROM conditions c, patients WHERE name LIKE 'Cr%' ORDER BY 1 DESC;";
  for (const [output, ...expected] of [
    [cases[0].reference.text, 1, 0],
    [right, 1, 0],
    [`Here it is:\n${right}\nThis lists them.`, 1, 0],
    [`\`\`\`sql\nSELECT 1\n\`\`\`\nOr rather:\n<sql>${right}</sql>`, 1, 0],
    [`This is not UNANSWERABLE:\n\`\`\`\n${right}\n\`\`\``, 1, 0],
    ['SELECT patient FROM conditions', 0, 0],
    ["SELECT 'P01'", 0, 0],
    ['```sql\nDROP TABLE conditions\n```', 0, 0],
    ['UNANSWERABLE', 0, 1],
    ['There is no cost column.\n\n**Unanswerable**', 0, 1],
    ['```sql\nUNANSWERABLE\n```', 0, 1],
    ['No costs are held, so this is UNANSWERABLE.', 0, 1],
    ['With these tables I am not sure.', null, null],
    ['', null, null],
  ]) {
    const scores = await Promise.all(cases.map((each) => cohortScorers.execution_accuracy(output, each)));
    expect(scores, output).toEqual(expected);
  }
});

const comparison = {
  exposures: [
    {
      exposed: ['women'],
      comparator: ['men'],
      patients: "SELECT patient FROM patients WHERE sex = 'female'",
    },
  ],
  panels: [
    [
      { names: ['creatinine'], codes: ['2160-0'], unit: 'mg/dL' },
      { names: ['gout'], patients: "SELECT patient FROM conditions WHERE name = 'Gout'" },
    ],
  ],
};
const people = (gender, values) =>
  values.map((value, position) => [
    patient({ gender }),
    lab(day(-50), 9),
    lab(day(0), value),
    ...(position < 2 ? [has('Gout')] : []),
  ]);
const [women, men] = [
  people('female', [1.1, 1.4, 0.9, 1.8, 1.3, 2]),
  people('male', [0.8, 0.7, 1, 0.9, 0.6]),
];

test('a comparison uses latest values, withholds small cells, and leaves out an incomplete record', async () => {
  const incomplete = [patient(), lab(day(0), 7), problem('Undated')];
  const [asked] = (await built('research-summary', comparison, [...women, ...men, incomplete])).cases;
  expect(promptText(asked)).toContain(
    '- creatinine: mean 1.42 mg/dL (n = 6) vs mean 0.8 mg/dL (n = 5); mean difference 0.62 mg/dL, 95% CI 0.18 to 1.06, p = 0.013\nNot reported, for too few patients or no variation: gout.',
  );
  expect(promptText(asked)).toContain('unadjusted');
  expect(asked.patients).toHaveLength(11);
  expect((await built('research-summary', comparison, [...women, ...men.slice(3)])).cases).toEqual([]);
});

test('an event is compared by its risk ratio', async () => {
  const [asked] = (await built('research-summary', { ...comparison, smallestCell: 2 }, [...women, ...men]))
    .cases;
  expect(promptText(asked)).toContain('- gout: 33.3% (n = 6) vs 40% (n = 5); risk ratio 0.83,');
});

test('on the fixtures each scenario gives ten cases, traced to everyone behind them', async () => {
  const ids = ['cohort-sql', 'research-summary', 'reported-study-summary'];
  const lines = jsonLines((await chartjury(['cases', '--scenario', ...ids, '--trace'])).stdout);
  const [sql, computed, reported] = ids.map((id) => lines.filter(({ scenario }) => scenario === id));
  for (const cases of [sql, computed, reported]) expect(cases.length).toBeGreaterThanOrEqual(10);
  expect(sql[0].expected).not.toHaveProperty('database');
  expect(sql[0].trace.patients).toContainEqual(expect.stringMatching(/^Patient\//));
  expect(sql[0].trace.sources).toContainEqual(expect.stringMatching(/^Condition\//));
  expect(reported[0].trace).toEqual({ patient: null, patients: [], asOf: null, sources: [] });
  for (const { reference, expected } of [...computed, ...reported])
    for (const metric of ['effect_direction', 'numeric_accuracy', 'outcome_completeness'])
      expect(cohortScorers[metric](reference, { reference: expected }), `${metric}: ${reference}`).toBe(1);
});
