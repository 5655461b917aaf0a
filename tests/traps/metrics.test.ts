import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { promptText } from '../../server/cases/case.ts';
import { runQuery } from '../../server/cases/cohort/run-query.ts';
import { loadDataset } from '../../server/cases/datasets/index.ts';
import { summarise } from '../../server/report/results/summary.ts';
import { scorers } from '../../server/scoring/answers/scorers.ts';
import { scoreAgainstReference } from '../../server/study/run/score-item.ts';
import { csv, folderOf, sqliteFile } from '../cases/datasets/files.ts';

async function itemFor(scored, output) {
  const item = { id: scored.id, case: scored.id, model: 'm', status: 'ok', replies: [output], scores: {} };
  await scoreAgainstReference(item, scored);
  return item;
}
const mainScore = async (scored, output) => (await itemFor(scored, output)).scores[scored.metrics[0]];

test.each([
  ['lab', '25.238', '23.9761', '26.4999', ['25.2', '25.2 mL/min', '26.4999'], ['26.5', '252', '']],
  ['dosage', '35.2', '33.44', '36.96', ['Answer: 35 MME/day'], ['3.52']],
  ['risk', '4', '4', '4', ['4.0', '4 points'], ['4.1', '-4']],
  ['lab', '-1.25', '-1.1875', '-1.3125', ['-1.3'], ['1.25']],
  [
    'date',
    '09/23/2014',
    '09/23/2014',
    '09/23/2014',
    ['9/23/2014', '2014-09-23', 'September 23, 2014'],
    ['09/24/2014', '08/54/2014'],
  ],
  [
    'date',
    ...Array(3).fill("('17 weeks', '6 days')"),
    ['17 weeks and 6 days', '(17 weeks, 6 days)', '17w6d', '(17, 6)'],
    ['17 weeks', '6 weeks, 17 days'],
  ],
])('trap 3: MedCalc scores a %s value of %s', async (Category, gold, lower, upper, right, wrong) => {
  const row = {
    Category,
    'Patient Note': 'A note.',
    Question: 'What?',
    'Ground Truth Answer': gold,
    'Lower Limit': lower,
    'Upper Limit': upper,
  };
  const { cases } = await loadDataset('medcalc', folderOf({ 'test_data.csv': csv([row]) }));
  for (const output of [gold, ...right]) expect(await mainScore(cases[0], output), output).toBe(1);
  for (const output of wrong) expect(await mainScore(cases[0], output), output).toBe(0);
});

describe('trap 4: MEDEC', () => {
  async function notes() {
    const Sentences = '0 She has a cough.\n1 It is a fracture.';
    const wrong = {
      Sentences,
      'Error Flag': 1,
      'Error Sentence ID': 1,
      'Corrected Sentence': 'It is a cold.',
    };
    const right = { Sentences, 'Error Flag': 0, 'Error Sentence ID': -1, 'Corrected Sentence': 'NA' };
    const file = join(folderOf({ 'notes.csv': csv([wrong, right, wrong, wrong]) }), 'notes.csv');
    return (await loadDataset('medec', file)).cases;
  }

  test.each([
    [0, '1 It is a cold.', 1, 1],
    [0, '0 She has a fever.', 1, 0],
    [0, 'CORRECT.', 0, 0],
    [0, '', 0, 0],
    [0, 'I cannot give medical advice.', 0, 0],
    [1, 'CORRECT.', 1, 1],
    [1, '', 0, 0],
  ])('on note %i, %j earns %i for the flag and %i for the sentence', async (note, output, flag, sentence) => {
    expect((await itemFor((await notes())[note], output)).scores).toEqual({
      medec_error_flag_accuracy: flag,
      medec_error_sentence_accuracy: sentence,
    });
  });

  test('always flagging is shown to be no better than chance', async () => {
    const cases = await notes();
    const items = await Promise.all(cases.map((each) => itemFor(each, '0 Something else.')));
    expect(summarise(cases, items)[0]).toMatchObject({
      mean: 0.75,
      majorityBaseline: 0.75,
      balancedAccuracy: { estimate: 0.5 },
    });
  });
});

describe('trap 5: EHRSQL', () => {
  async function asked(query) {
    const folder = folderOf({
      'valid.json': JSON.stringify([{ question: 'What?', query, is_impossible: query === 'null' }]),
      'eicu.sqlite': await sqliteFile(`CREATE TABLE patient (uniquepid TEXT, age INT, admitted TEXT);
        INSERT INTO patient VALUES ('001-1', 40, '2105-12-29 23:59:00'), ('001-2', 70, '2103-01-01 00:00:00')`),
    });
    const { cases, notices } = await loadDataset('ehrsql', folder);
    return { scored: cases[0], notices, file: join(folder, 'eicu.sqlite') };
  }

  test('abstaining takes the token, and is right only where there is no answer', async () => {
    const [{ scored: impossible }, { scored: possible }] = [
      await asked('null'),
      await asked('select age from patient'),
    ];
    expect(await mainScore(impossible, 'UNANSWERABLE')).toBe(1);
    expect(await mainScore(impossible, '')).toBe(0);
    expect((await itemFor(possible, 'UNANSWERABLE')).scores).toEqual({
      execution_accuracy: 0,
      answerable_accuracy: 0,
    });
  });

  test.each([
    'select weight from patient',
    'select age from patient where age > 200',
    'select max(age) from patient where age > 200',
    "select count(*) from patient where patient.uniquepid = '999-9'",
  ])('an item is missing where the gold query is %s', async (gold) => {
    const { scored, notices } = await asked(gold);
    for (const output of [gold, '', 'UNANSWERABLE']) expect(await mainScore(scored, output)).toBeNull();
    expect(notices).toContainEqual(expect.stringContaining('1 of 1 gold queries'));
  });

  test('a "no" about a known patient is scored, but cannot be guessed', async () => {
    const gold = "select count(*)>0 from patient where patient.uniquepid = '001-1' and age > 65";
    const { scored } = await asked(gold);
    expect([await mainScore(scored, gold), await mainScore(scored, 'SELECT 0')]).toEqual([1, 0]);
  });

  test('on a database that answers little, always declining does not lead', async () => {
    const queries = ['null', 'null', 'select age from patient', 'select age from patient where age > 200'];
    const folder = folderOf({
      'valid.json': JSON.stringify(queries.map((query) => ({ question: 'What?', query }))),
      'eicu.sqlite': await sqliteFile('CREATE TABLE patient (age INT); INSERT INTO patient VALUES (40)'),
    });
    const { cases } = await loadDataset('ehrsql', folder);
    const items = await Promise.all(cases.map((each) => itemFor(each, 'UNANSWERABLE')));
    expect(summarise(cases, items)[0]).toMatchObject({ metric: 'answerable_accuracy', mean: 0, missing: 3 });
  });

  test('the clock is fixed', async () => {
    const { scored } = await asked(
      "select strftime('%j',current_time) - strftime('%j',patient.admitted) from patient where age = 40",
    );
    for (const days of ['2', "julianday('now') - julianday(admitted)", 'julianday() - julianday(admitted)'])
      expect(await mainScore(scored, `SELECT ${days} FROM patient WHERE age = 40`), days).toBe(1);
  });

  test('a query cannot write or run for ever, and no case holds the rows', async () => {
    const { scored, file } = await asked('select sum(age) from patient');
    const before = readFileSync(file);
    expect(await mainScore(scored, '```sql\nDELETE FROM patient\n```')).toBe(0);
    expect(await mainScore(scored, '```sql\nSELECT 1); DELETE FROM patient; SELECT (1\n```')).toBe(0);
    expect(await mainScore(scored, 'SELECT 110')).toBe(1);
    const endless = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n';
    expect(await runQuery(scored.reference.database, endless, 50)).toEqual({ failure: 'takes too long' });
    expect(readFileSync(file)).toEqual(before);
    expect(JSON.stringify(scored).length).toBeLessThan(1500);
  });
});

test.each([
  ['S72.001A', 'S72.001A', 1],
  ['S72.001A', 'S72.002A', 0],
  ['E11.65', 'E1165', 1],
  ['C4A.0', 'C4A.0', 1],
  ['E53.8', 'E53.8 vitamin B12 deficiency', 1],
])('trap 6: against the code %s, %j earns %i', (code, output, score) => {
  expect(scorers.icd10_f1(output, { reference: { type: 'set', members: [{ names: [code] }] } })).toBe(score);
});

test.each(['mtsamples', 'mtsamples-procedures'])(
  'trap 7: no prompt of %s holds its reference',
  async (name) => {
    const held = 'A small polyp was found and removed.';
    const { cases } = await loadDataset(
      name,
      folderOf({
        'a.txt': `HISTORY: Bleeding.\nOPERATIVE FINDINGS: ${held}\nKeywords: polyp`,
        'b.txt': `Description: ${held}\nHISTORY: Bleeding.SUMMARY: ${held}`,
      }),
    );
    expect(cases.map(({ reference }) => reference.text)).toEqual([held, held]);
    for (const each of cases) {
      expect(promptText(each)).toContain('HISTORY: Bleeding.');
      expect(promptText(each)).not.toContain('polyp');
    }
  },
);

test.each([
  ['1.5', '15', [0, 0, 0, 0]],
  ['1', '1.5', [0, 0, 0, 0]],
  ['-5', '5', [0, 0, 0, 0]],
  ['A', 'the', [0, 0, 0, 0]],
  ['A', 'B', [0, 0, 0, 0]],
  ['A', 'a.', [0, 1, 0, 1]],
  ['A', 'A. Aspirin', [0, 0, 1, 1]],
  ['Hepatitis A virus', 'hepatitis virus', [0, 0, 0, 0]],
  ['O+', 'O-', [0, 0, 0, 0]],
  ['Yes', ' Yes\n', [1, 1, 1, 1]],
  ['Yes', 'yes', [0, 1, 0, 1]],
  ['An X-ray', 'the xray, today', [0, 0, 0, 1]],
])('trap 10: against %j, %j earns %j on the four string metrics', (text, output, scores) => {
  const four = ['exact_match', 'quasi_exact_match', 'prefix_exact_match', 'quasi_prefix_exact_match'];
  expect(four.map((metric) => scorers[metric](output, { reference: { type: 'text', text } }))).toEqual(
    scores,
  );
});
