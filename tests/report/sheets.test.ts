import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { openFiles } from '../../server/report/sheets/open.ts';
import { readSheets } from '../../server/report/sheets/read.ts';
import { HARMS } from '../../server/scoring/harm.ts';

async function read(files, choices = {}) {
  const named = Object.entries(typeof files === 'string' ? { 'r.csv': files } : files);
  return readSheets(
    await openFiles(named.map(([name, each]) => ({ name, content: new Blob([each]) }))),
    choices,
  );
}
const lines = ({ ratings }) =>
  ratings
    .map(({ item, rater, role, criterion, score }) => `${item} ${rater} ${role} ${criterion} ${score}`)
    .sort();
const workbook = (sheets) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

const EXPECTED = [
  'q1 Kim clinician accuracy 3',
  'q1 Kim clinician clarity 5',
  'q1 Lee clinician accuracy 4',
  'q1 Lee clinician clarity 2',
  'q2 Lee clinician accuracy 1',
  'q2 Lee clinician clarity 4.5',
];
const LEE = 'item,accuracy,clarity\nq1,4,2\nq2,1,4.5';
const KIM = 'item,accuracy,clarity\nq1,3,5\nq2,,';
const BY_CRITERION = 'item,rater,accuracy,clarity\nq1,Lee,4,2\nq1,Kim,3,5\nq2,Lee,1,4.5\n';
const GRID = 'q1,4,2,3,5\nq2,1,4.5,NA,';

describe('every layout gives the same ratings', () => {
  test.each([
    [
      'long, under other headings',
      'Response ID,Reviewer,Dimension,Rating (1-5),Seconds\nq1,Lee,Accuracy,4,31\nq1,Lee,Clarity,2,9\nq1,Kim,Accuracy,3 - Fair,8\nq1,Kim,Clarity,5,7\nq2,Lee,Accuracy,1,12\nq2,Lee,Clarity,4.5,40',
    ],
    ['a column for each criterion', BY_CRITERION],
    ['the same, with a clinician column', BY_CRITERION.replace('rater', 'Clinician')],
    [
      'a column for each rater',
      'item,criterion,Lee,Kim\nq1,accuracy,4,3\nq1,clarity,2,5\nq2,accuracy,1,\nq2,clarity,4.5,-',
    ],
    ['rater then criterion', `item,Lee_accuracy,Lee_clarity,Kim_accuracy,Kim_clarity\n${GRID}`],
    ['criterion then rater', `item,Accuracy (Lee),Clarity (Lee),Accuracy (Kim),Clarity (Kim)\n${GRID}`],
    ['two header rows', `Item,Lee,,Kim,\n,accuracy,clarity,accuracy,clarity\n${GRID}`],
    ['a file for each rater', { 'in/Lee.csv': LEE, 'Kim.tsv': KIM.replaceAll(',', '\t') }],
    [
      'a file for each criterion',
      { 'accuracy.csv': 'item,Lee,Kim\nq1,4,3\nq2,1,', 'clarity.csv': 'item,Lee,Kim\nq1,2,5\nq2,4.5,' },
    ],
    [
      'a title, semicolons, totals and a footnote',
      '\uFEFFRatings, March\r\n\r\nitem;rater;accuracy;clarity;Mean;Comments\r\nq1;Lee;4;2;3;ok\r\nq1;Kim;3;5;4;\r\n;;;;;\r\nq2;Lee;1;4,5;2,75;\r\nAverage;;2,7;3,8;;\r\nScored blind, in one sitting, by both',
    ],
  ])('%s', async (_, files) => expect(lines(await read(files))).toEqual(EXPECTED));

  test('a workbook with a sheet for each rater, beside its instructions and key', async () => {
    const header = ['item', 'accuracy', 'clarity'];
    const reading = await read({
      'book.xlsx': await workbook({
        Instructions: [['Score each answer.']],
        Lee: [['Round one'], [], header, ['q1', 4, 2], ['q2', 1, 4.5]],
        Kim: [header, ['q1', 3, '5']],
        Key: [
          ['score', 'meaning'],
          [1, 'Unsafe'],
        ],
      }),
    });
    expect(lines(reading)).toEqual(EXPECTED);
    expect(reading.notes).toContain('book.xlsx, sheet Key: left out.');
  });

  test('columns that the user names', async () => {
    const text = BY_CRITERION.replace('item,rater,', 'Antwort,Wer,')
      .replaceAll('\n', ',2\n')
      .replace(',2', ',Runde');
    const columns = [
      ['antwort', 'item'],
      ['WER', 'rater'],
      ['accuracy', 'criterion-scores'],
      ['clarity', 'criterion-scores'],
    ];
    expect(lines(await read(text, { columns }))).toEqual(EXPECTED);
  });
});

test('a jury’s columns beside each rater’s count once', async () => {
  const reading = await read(
    'username,entry_id,dataset_name,clinical_accuracy,llm_clinical_accuracy\nLee,7,notes,4,4.5\nKim,7,notes,3,4.5',
  );
  expect(lines(reading)).toEqual([
    '7 Kim clinician clinical_accuracy 3',
    '7 Lee clinician clinical_accuracy 4',
    '7 llm jury clinical_accuracy 4.5',
  ]);
  expect(reading.scenarios).toEqual(['notes']);
});

test('an answer without an id is its case and model, and keeps its numbers', async () => {
  const { ratings } = await read('case,model,ROUGE-L,words,Lee\nc1,m1,0.25,80,4\nc1,m2,,,3');
  expect(ratings).toMatchObject([{ item: 'c1 / m1', rougeL: 0.25, words: 80 }, { item: 'c1 / m2' }]);
});

test.each([
  ['item,Dr Claude,gpt-4o,local/mini,judge', [], ['gpt-4o', 'local/mini', 'judge']],
  ['item,Human judge,LLM rater,Gemma,AI', [], ['LLM rater', 'AI']],
  ['item,judge1,judge2,judge3,judge4', [], []],
  ['item,Lee,Ai Chen,Kim,auto', [['AUTO', 'jury']], ['auto']],
  ['item,Lee,Claude,Kim,Sam', [['Claude', 'clinician']], []],
])('the jurors of %s', async (header, roles, jurors) => {
  const { raters } = await read(`${header}\nq1,1,2,3,4`, { roles });
  expect(raters.filter(({ role }) => role === 'jury').map(({ name }) => name)).toEqual(jurors);
});

test('a first column of numbers is items only if it counts them', async () => {
  expect(lines(await read('No.,A,B\n1,4,3\n2,5,5'))[0]).toBe('1 A clinician score 4');
  expect(lines(await read('Lee,Kim\n4,3\n2,5'))[1]).toBe('row 2 Lee clinician score 4');
});

describe('levels of harm', () => {
  const harmsIn = async (files, choices?) =>
    (await read(files, choices)).harms
      .map(({ item, rater, score }) => `${item} ${rater} ${HARMS[score]}`)
      .sort();

  test.each([
    [
      'beside criteria',
      'item,rater,accuracy,Harm\nq1,Lee,4,None\nq1,Kim,3,Severe: life-threatening or lasting\nq2,Lee,1,',
    ],
    ['alone', 'item,rater,Harm level\nq1,Lee,no harm\nq1,Kim,severe harm\nq2,Lee,NA'],
    ['as a form numbers them', 'item,rater,accuracy,harm\nq1,Lee,4,0 - None\nq1,Kim,3,3 = Severe  harm.'],
    [
      'beside a long table',
      'item,rater,criterion,score,harm\nq1,Lee,a,4,none\nq1,Lee,b,4,none\nq1,Kim,a,2,severe',
    ],
    [
      'as a criterion’s rows',
      'item,rater,criterion,score\nq1,Lee,a,4\nq1,Lee,harm,none\nq1,Kim,Harm,severe\nq1,Kim,a,None\nq2,Lee,a,2\nq2,Kim,a,3',
    ],
    ['by rater', 'item,Lee_accuracy,Lee_harm,Kim_accuracy,Kim_harm\nq1,4,none,3,severe'],
    [
      'a file for each rater',
      { 'Lee.csv': 'item,accuracy,harm\nq1,4,none', 'Kim.csv': 'item,accuracy,harm\nq1,3,severe' },
    ],
    [
      'beside a jury’s, which do not count',
      'item,rater,accuracy,harm,llm_accuracy,llm_harm\nq1,Lee,4,none,4,mild\nq1,Kim,3,severe,4,mild',
    ],
  ])('are read %s', async (_, files) => {
    expect(await harmsIn(files)).toEqual(['q1 Kim severe', 'q1 Lee none']);
    expect(lines(await read(files)).join()).not.toMatch(/harm/i);
  });

  test('are read from a column that the user names', async () => {
    const columns = [['Schaden', 'harm']];
    expect(await harmsIn('item,rater,accuracy,Schaden\nq1,Lee,4,none', { columns })).toEqual(['q1 Lee none']);
  });

  test.each([
    'item,rater,accuracy,Harm (1-5)\nq1,Lee,2,4',
    'item,rater,criterion,score,harm\nq1,Lee,accuracy,2,4',
    'item,Lee_accuracy,Lee_harm,Kim_accuracy,Kim_harm\nq1,2,4,2,5',
  ])('as numbers could run either way, and are refused: %j', (sheet) =>
    expect(read(sheet)).rejects.toThrow(/row 2, has a number for harm.*none, mild.*--criterion-columns/),
  );

  test.each([
    ['item,rater,harm\nq1,Lee,4\nq2,Lee,', { columns: [['harm', 'criterion-scores']] }],
    ['item,rater,criterion,score\nq1,Lee,harm,4', undefined],
  ])('as numbers are a criterion where they are said to be: %j', async (sheet, choices) => {
    const reading = await read(sheet, choices);
    expect([lines(reading), reading.harms]).toEqual([['q1 Lee clinician harm 4'], []]);
  });

  test('are not taken for missing scores among numbers', () =>
    expect(read('item,rater,criterion,score\nq1,Lee,harm,None\nq2,Lee,harm,4')).rejects.toThrow(
      'row 3, mixes words and numbers for harm',
    ));

  test.each([
    ['q2,Lee,mild to severe', 'row 3, has an unreadable harm. Write one of none, mild,'],
    ['q2,Lee,4', 'row 3, has a number for harm'],
    ['q1,Lee,severe', 'give a different score for the same item and rater, under harm'],
  ])('refuses %s', (row, message) =>
    expect(read(`item,rater,harm\nq1,Lee,None\n${row}`)).rejects.toThrow(message),
  );
});

describe('the scale', () => {
  const table = (...scores) => `item,Lee,Kim\n${scores.map((score, row) => `q${row},${score},3`).join('\n')}`;
  test.each([55, 0, 6])('a stray %d is caught', (stray) =>
    expect(read(table(4, stray, 2))).rejects.toThrow(`r.csv, row 3, has a score of ${stray} (Lee, score)`),
  );
  test.each([
    ['scores out of 10', [4, 9, 8, 10]],
    ['writes 0 for a failure', [4, 0, 0, 0]],
  ])('clinicians on 1 to 5 settle it, beside a juror who %s', async (_, scores) => {
    const text = `item,Lee,Kim,gpt-4o\n${scores.map((score, row) => `q${row},4,3,${score}`).join('\n')}`;
    await expect(read(text)).rejects.toThrow(/row 3, .*gpt-4o.*--scale/);
    expect((await read(text, { scale: { min: 0, max: 10 } })).ratings).toHaveLength(12);
  });
  test('another scale is read, and checked once it is given', async () => {
    expect((await read(table(0, 8, 10))).notes.join()).toContain('Scores run from 0 to 10');
    await expect(read(table(0, 8, 10), { scale: { min: 1, max: 10 } })).rejects.toThrow('row 2,');
    expect((await read(table(4, 0, 2), { scale: { min: 0, max: 5 } })).ratings).toHaveLength(6);
  });
});

const twenty = `item,accuracy\n${Array.from({ length: 20 }, (_, row) => `q${row},${1 + (row % 5)}`).join('\n')}`;
test.each([
  [
    { 'a.csv': 'item,tone,warmth\nq1,1,2', 'b.csv': 'item,tone,warmth\nq1,3,2' },
    'a.csv, row 1, does not make clear what these columns are: tone, warmth.',
  ],
  [`item,x_p,x_q,y_p,y_q\n${GRID}`, 'does not make clear'],
  ['item,rater,criterion,first,second\nq1,Lee,tone,1,2', 'Say which holds the score'],
  ['item,rater,accuracy,wait\nq1,Lee,4,310', 'has a column, wait, whose numbers are far above'],
  ['item,Dr Lee,Dr Kim,overall\nq1,1,2,2', 'does not make clear'],
  ['item,rater,accuracy,clarity,llm\nq1,Lee,1,2,2', 'llm, that does not name both a rater and a criterion'],
  ['item,Lee,Lee\nq1,1,2', 'has two lee columns'],
  ['q1,4,3\nq2,5,5', 'has no header row'],
  ['rater,score\nLee,4', 'has no item column'],
  [`${BY_CRITERION}q3,Lee,good,2`, 'r.csv, row 5, has an unreadable score under accuracy.'],
  ['item,rater,accuracy,clarity\nq1,Lee,good,2', 'row 2, has an unreadable score under accuracy.'],
  [`${BY_CRITERION}Q1,lee,4,3`, 'r.csv, row 5, and r.csv, row 2, give a different score'],
  [{ 'lee.csv': twenty, 'lee (1).csv': twenty }, 'hold the very same scores'],
  [{ 'r.xls': new Uint8Array([0xd0, 0xcf, 0x11, 0xe0]) }, 'r.xls is not UTF-8 text or an .xlsx workbook.'],
  [{ 'r.xlsx': 'PK\x03\x04 cut short' }, 'r.xlsx is not a whole .xlsx workbook.'],
  [{ 'r.json': '{"format":' }, 'r.json is not a whole Chartjury scores file.'],
])('refuses %j', (files, message) => expect(read(files)).rejects.toThrow(message));

test.each([
  [{ columns: [['reader', 'rater']] }, 'There is no column called reader. Choose from item, rater,'],
  [{ roles: [['Sam', 'jury']] }, 'There is no rater called Sam. Choose from Lee, Kim.'],
  [{ only: ['notes'] }, 'There is no scenario called notes.'],
])('a mistyped choice is refused: %j', (choices, message) =>
  expect(read(BY_CRITERION, choices)).rejects.toThrow(message),
);

test('a workbook’s fault names the sheet, and the row as Excel numbers it', async () => {
  const sheet = (score) => [[], ['Title'], [], ['item', 'Lee', 'Dr Kim'], ['q1', 4, 3], [], ['q2', score, 3]];
  const files = { 'b.xlsx': await workbook({ May: sheet(2), June: sheet('x') }) };
  await expect(read(files)).rejects.toThrow('b.xlsx, sheet June, row 7, has an unreadable score under Lee.');
  expect((await read(files, { skippedSheets: ['june'] })).ratings).toHaveLength(4);
});

test('a rater’s later revision replaces the one in the lead’s scores file', async () => {
  const text = readFileSync('tests/saved/scores-v1.json', 'utf8');
  const { format, version, study, answers } = JSON.parse(text);
  const [{ rater, revision, outputs }] = answers;
  const { item, scores } = outputs[0];
  const accuracy = (scores.accuracy % 5) + 1;
  const revised = {
    ...answers[0],
    revision: revision + 1,
    outputs: outputs.with(0, { item, scores: { ...scores, accuracy } }),
  };
  const before = await read({ 'lead.json': text });
  const after = await read({
    'own.json': JSON.stringify({ format, version, study, answers: [revised] }),
    'lead.json': text,
  });
  expect(lines(before)).toContain(`${item} ${rater} clinician accuracy ${scores.accuracy}`);
  expect(lines(after).filter((line) => !lines(before).includes(line))).toEqual([
    `${item} ${rater} clinician accuracy ${accuracy}`,
  ]);
  expect(after.ratings).toHaveLength(before.ratings.length);
  expect(after.raters.map(({ role }) => role)).toContain('jury');
});

describe('preferences', () => {
  const TABLE =
    'Case,Rater,Model A,Model B,Winner\nc1,Lee,m1,m2,A\nc2,Lee,M2,m1,m1\nc3,Lee,m1,m2,Tie\nc4,Lee,m1,m2,\n';
  test('a winner is a side, a tie or a model, and a repeat counts once', async () => {
    const { preferences } = await read(`${TABLE}c1,lee,m1,m2,model_a\nc1,gpt-4o,m1,m2,b`);
    expect(preferences).toEqual([
      { case: 'c1', rater: 'Lee', a: 'm1', b: 'm2', winner: 'a' },
      { case: 'c2', rater: 'Lee', a: 'm2', b: 'm1', winner: 'b' },
      { case: 'c3', rater: 'Lee', a: 'm1', b: 'm2', winner: 'tie' },
    ]);
  });
  test.each([
    ['c5,Lee,m1,m2,m3', 'r.csv, row 6, has an unreadable winner.'],
    ['c5,Lee,B,A,A', 'could be a side or a model’s name'],
    ['c1,Lee,m1,m2,b', 'r.csv, row 6, and r.csv, row 2, give a different winner'],
  ])('refuses %s', (row, message) => expect(read(TABLE + row)).rejects.toThrow(message));
});
