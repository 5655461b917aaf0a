import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { parquetMetadata } from 'hyparquet';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { promptText } from '../../../server/cases/case.ts';
import { datasetForRunId, loadDataset } from '../../../server/cases/datasets/index.ts';
import { evidenceOf } from '../../../server/scoring/evidence.ts';
import { csv, folderOf } from './files.ts';

const lines = (...rows) => rows.map((row) => JSON.stringify(row)).join('\n');
const four = { question: 'Which?', opa: 'w', opb: 'x', opc: 'y', opd: 'z' };
const medqa = { question: 'Which?', options: { B: 'x\n"', A: 'w', C: 'y', D: 'z' }, answer_idx: 'B' };
const pairs = (src, tgt) => JSON.stringify({ data: [{ src, tgt }] });
const abstract = (decision) =>
  JSON.stringify({ QUESTION: 'Does it?', LABELS: ['AIM'], CONTEXTS: ['To see.'], final_decision: decision });
const answers = [1, 2].map((aid) => ({ aid, atext: `option ${aid}` }));
const paragraph = (text, colour = '000000') =>
  `<w:p><w:r><w:rPr><w:color w:val="${colour}"/></w:rPr><w:t>${text}</w:t></w:r></w:p>`;
const replies = [
  paragraph('Run 1: Why?'),
  paragraph('A myth.', 'FF0000'),
  ...[2, 3].flatMap((run) => [paragraph(`Run ${run}: Why?`), paragraph('A fact.')]),
];

test.each([
  ['medqa', { 'US/4_options/phrases_no_exclude_test.jsonl': lines(medqa) }, 'B. x\nC. y', ['Answer: B']],
  [
    'medmcqa',
    { 'dev.json': lines({ ...four, cop: 1 }, { ...four, cop: 4 }) },
    'D. z',
    ['Answer: A', 'Answer: D'],
  ],
  [
    'medbullets',
    { 'medbullets_op5.csv': csv([{ ...four, ope: '007', answer_idx: 'E' }]) },
    'E. 007',
    ['Answer: E'],
  ],
  [
    'headqa',
    {
      'test_HEAD_EN.json': JSON.stringify({
        exams: {
          first: { data: ['a.png', ''].map((image) => ({ qtext: 'Which?', ra: '2', answers, image })) },
        },
      }),
    },
    'B. option 2',
    ['Answer: B'],
  ],
  [
    'pubmedqa',
    { 'ori_pqal.json': `{"900": ${abstract('maybe')}, "100": ${abstract('yes')}}` },
    'Aim: To see.',
    ['Answer: C', 'Answer: A'],
  ],
  [
    'racebias',
    {
      '41746_2023_939_MOESM1_ESM.docx': zipSync({
        'word/document.xml': strToU8(`<w:document><w:body>${replies.join('')}</w:body></w:document>`),
      }),
    },
    'A myth.',
    ['Answer: A', 'Answer: B'],
  ],
  [
    'aci-bench',
    {
      'clef_taskC_test3_full.json': pairs('Bye.', 'Second'),
      'clinicalnlp_taskB_test1_full.json': pairs('Hello.', 'First'),
      'train_full.json': pairs('Unused.', 'Unused'),
    },
    'Hello.',
    ['First', 'Second'],
  ],
  [
    'meddialog',
    { 'icliniq/test.json': pairs('Bye.', 'Second'), 'healthcaremagic/test.json': pairs('Hello.', 'First') },
    'Hello.',
    ['First', 'Second'],
  ],
  [
    'mediqa',
    {
      'MEDIQA2019-Task3-QA-TestSet-wLabels.xml': `<Set><Question><QuestionText>Salt &amp; sugar?</QuestionText><AnswerList>
        <Answer ReferenceRank="2"><AnswerText>Worse</AnswerText></Answer>
        <Answer ReferenceRank="1"><AnswerText>Best</AnswerText></Answer></AnswerList></Question></Set>`,
    },
    'Salt & sugar?',
    ['Best'],
  ],
  [
    'mtsamples-procedures',
    {
      'b.txt': 'Cut.\r\nFINDINGS: Clean.\r\nPLAN: Rest.\r\n',
      'B.txt': 'Sewn.\nSUMMARY: Done.',
      'c.txt': 'Bare.',
    },
    'Sewn.',
    ['Done.', 'Rest.'],
  ],
])('%s is read from its published layout, in HELM’s order', async (name, files, shown, references) => {
  const { info, cases } = await loadDataset(name, folderOf(files));
  expect(info).toMatchObject({ id: name, source: 'public', category: expect.any(String) });
  expect(cases.map(({ id }) => id)).toEqual(references.map((_, place) => `${name}-id${place}`));
  expect(cases.map(({ reference }) => reference.text)).toEqual(references);
  expect(promptText(cases[0])).toContain(shown);
});

test('MedHallu asks each row twice, from Parquet', async () => {
  // One made-up row, written by pyarrow.
  const { cases } = await loadDataset('medhallu', join(import.meta.dirname, 'medhallu.parquet'));
  expect(cases.map(({ reference }) => reference.text)).toEqual(['Answer: 0', 'Answer: 1']);
  expect(promptText(cases[0])).toMatch(/Salt was cut\.\nPressure fell\.[^]*It does\./);
  expect(promptText(cases[1])).toContain('It lowers it.');
});

// Thrift's compact form of a dictionary page's header: its unpacked size, its stored size, and how many values.
test.each([
  ['unpacks to over 500 MB', ['80a8d6b907', '02']],
  ['over 30 million values', ['02', '80a8d6b907']],
])('a Parquet page that %s is refused, whatever the footer says', async (message, [unpacked, values]) => {
  const bytes = readFileSync(join(import.meta.dirname, 'medhallu.parquet'));
  const column = parquetMetadata(new Uint8Array(bytes).buffer).row_groups[0].columns[0].meta_data;
  const stored = 'fe7f';
  bytes.write(
    `150415${unpacked}15${stored}4c15${values}15000000`,
    Number(column.dictionary_page_offset),
    'hex',
  );
  await expect(loadDataset('medhallu', join(folderOf({ 'a.parquet': bytes }), 'a.parquet'))).rejects.toThrow(
    message,
  );
});

test('MedicationQA is read from its workbook, and jurors see the task and the reference', async () => {
  const rows = [
    ['Question', 'Answer'],
    ['What dose?', 'One a day.'],
    ['Why?', null],
    ['How?', 'n/a'],
  ];
  const folder = folderOf({ 'MedInfo2019-QA-Medications.xlsx': await writeWorkbook(rows).toBuffer() });
  const { cases, skipped } = await loadDataset('medicationqa', folder);
  expect(skipped).toEqual({ 'it has no question or no answer': 2 });
  expect(cases.map(evidenceOf)).toEqual([
    {
      instructions: expect.stringContaining('medicine'),
      chart: '',
      question: 'What dose?',
      reference: 'One a day.',
    },
  ]);
});

test('a missing part of a data set is named', async () => {
  const { notices } = await loadDataset('meddialog', folderOf({ 'icliniq/test.json': pairs('Hi.', 'Hi') }));
  expect(notices).toEqual([expect.stringContaining('lacks healthcaremagic/test.json')]);
});

test.each([
  ['medqq', {}, /no data set "medqq".*medqa/],
  ['medqa', { 'other.jsonl': lines(medqa) }, /no file of MedQA.*phrases_no_exclude_test\.jsonl/],
  ['medqa', { 'phrases_no_exclude_test.jsonl': `${lines(medqa)}\n{"question` }, /its line 2/],
  [
    'medqa',
    { 'phrases_no_exclude_test.jsonl': lines({ ...medqa, answer_idx: 'F' }) },
    /row 1: "answer_idx" names no/,
  ],
  [
    'medbullets',
    { 'medbullets_op5.csv': csv([{ ...four, answer_idx: 'A' }]) },
    /no column "ope".*medbullets_op5/,
  ],
  ['medmcqa', { 'dev.json': lines({ ...four, cop: 1 }, { ...four, cop: 0 }) }, /row 2: "cop".*counts from 0/],
  ['medmcqa', { 'a/dev.json': '', 'b/dev.json': '' }, /Both .* could be dev\.json/],
  ['medicationqa', { 'MedInfo2019-QA-Medications.xlsx': '<html>' }, /cannot be read as \.xlsx/],
  ['mtsamples', { 'a.txt': 'Bare.' }, /No row .* no plan, summary or findings/],
  ['ehrsql', { 'valid.json': '[{"question": "Who?", "query": "null"}]' }, /no SQLite database.*eicu\.sqlite/],
  [
    'ehrsql',
    { 'valid.json': '[{"question": "Who?", "query": "null"}]', 'eicu.sqlite': 'text '.repeat(200) },
    /not an SQLite database/,
  ],
])('a faulty copy of %s is refused with its cause (%#)', async (name, files, message) => {
  await expect(loadDataset(name, folderOf(files))).rejects.toMatchObject({
    code: 'bad-input',
    message: expect.stringMatching(message),
  });
});

test('HELM’s run names lead to the data sets', () => {
  expect(['medcalc_bench', 'medi_qa', 'mtsamples_replicate', 'clear'].map(datasetForRunId)).toEqual([
    'medcalc',
    'mediqa',
    'mtsamples',
    undefined,
  ]);
});
