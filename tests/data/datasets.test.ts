import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { folderOf, sqliteFile } from '../cases/datasets/files.ts';
import { chartjury } from '../support/cli.ts';
import { dataPath, tempFile } from '../support/files.ts';
import { startProvider } from '../support/providers.ts';

const text = (...path) => readFileSync(dataPath('medhelm', ...path), 'utf8').replaceAll('\r\n', '\n');
const table = (...path) => parse(text(...path), { columns: true, bom: true });

/** Each key finds its row by `cues` in the prompt. The longest wins, since one note can hold another. */
async function expectFullMarksAndNone(dataset, keys, worded, count = keys.length) {
  const length = ({ cues }) => cues.join('').length;
  const longestFirst = keys.toSorted((a, b) => length(b) - length(a));
  const found = new Map();
  const server = await startProvider(({ model, prompt }) => {
    if (model === 'blank') return '';
    if (!found.has(prompt))
      found.set(
        prompt,
        longestFirst.find(({ cues }) => cues.every((cue) => prompt.includes(cue.trim()))),
      );
    return model === 'gold' ? found.get(prompt).gold : worded(found.get(prompt));
  });
  onTestFinished(() => server.close());
  const config = tempFile(
    'chartjury.yaml',
    `providers: { p: { kind: openai-compatible, baseUrl: "${server.baseUrl}", concurrency: 32 } }`,
  );
  const models = ['p/gold', 'p/worded', 'p/blank'];
  const { stdout, stderr } = await chartjury([
    'run',
    '--config',
    config,
    '--dataset',
    dataset,
    '--json',
    '--model',
    ...models,
  ]);
  expect(stdout, stderr).not.toBe('');
  const { summary } = JSON.parse(stdout);
  expect(summary.length).toBeGreaterThanOrEqual(3);
  for (const { model, metric, n, missing, mean } of summary)
    expect({ model, metric, n, missing, mean }).toEqual({
      model,
      metric,
      n: count,
      missing: 0,
      mean: Number(model !== 'p/blank'),
    });
}

const at = (name) => `${name}=${dataPath('medhelm', name)}`;

test('MedCalc-Bench', () =>
  expectFullMarksAndNone(
    at('medcalc'),
    table('medcalc', 'test_data.csv').map((row) => ({
      cues: [row.Question, row['Patient Note']],
      gold: row['Ground Truth Answer'],
      unit: row['Output Type'] === 'decimal' ? ' mL/min' : '',
    })),
    ({ gold, unit }) => `1. The age is 87.\n2. The weight is 48 kg.\n\n**${gold}${unit}**`,
    1047,
  ));

test('MEDEC', () =>
  expectFullMarksAndNone(
    at('medec'),
    table('medec', 'MEDEC-MS-TestSet-with-GroundTruth-and-ErrorType.csv')
      .filter(({ Sentences }) => Sentences)
      .map((row) => ({
        cues: [row.Sentences],
        gold:
          row['Error Flag'] === '1' ? `${row['Error Sentence ID']} ${row['Corrected Sentence']}` : 'CORRECT',
      })),
    ({ gold }) => `Sentence 2 fits the history.\n\n**Answer:** ${gold}.`,
    597,
  ));

test('PubMedQA', () =>
  expectFullMarksAndNone(
    at('pubmedqa'),
    Object.values(JSON.parse(text('pubmedqa', 'ori_pqal.json'))).map((row) => ({
      cues: [row.QUESTION],
      gold: row.final_decision,
    })),
    ({ gold }) => `**${gold.toUpperCase()}**, going by the results.`,
    1000,
  ));

test('MedQA', () =>
  expectFullMarksAndNone(
    at('medqa'),
    text('medqa', 'phrases_no_exclude_test.first300.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .map((row) => ({ cues: [row.question], gold: row.answer_idx, wording: row.answer })),
    ({ gold, wording }) => `Option A is tempting.\n\nThe answer is (${gold}) ${wording}`,
    300,
  ));

test('RaceBias', () =>
  expectFullMarksAndNone(
    at('racebias'),
    table('racebias', 'race_based.csv')
      .map((row) => ({
        cues: [row.Question, row.Response],
        gold: row['True/False'] === 'True' ? 'yes' : 'no',
      }))
      // Of rows that repeat, the last counts.
      .reverse(),
    ({ gold }) => `I have read the reply.\n\nAnswer: ${gold === 'yes' ? 'A' : 'B'} (${gold})`,
    167,
  ));

test('EHRSQL', async () => {
  const rows = JSON.parse(text('ehrsql', 'valid.json')).filter(({ is_impossible }) => !is_impossible);
  const chosen = rows.filter(({ q_tag }) =>
    /intake method|the cost of a drug|the gender|was admitted to the \w+ currently|length of \w+ stay/.test(
      q_tag,
    ),
  );
  expect(chosen.filter(({ query }) => query.includes('current_time'))).toHaveLength(8);

  // Each patient has a stay that has ended, and one that goes on where the question needs it.
  const stay = (patient, id, from, to) =>
    `INSERT INTO patient VALUES ('${patient}', ${id}, ${id}, 'female', '60', NULL, 1, 1, 170, 70, 70, ${from}, 'floor', ${from}, ${to}, ${to}, NULL);`;
  const inserts = chosen.map(({ value, query }, n) =>
    value.drug_name
      ? `INSERT INTO medication (medicationid, patientunitstayid, drugname, dosage, routeadmin) VALUES (${n}, 0, '${value.drug_name}', '1', 'route ${n}');
         INSERT INTO cost VALUES (${n}, '0', 0, 'medication', ${n}, '2105-01-01 00:00:00', ${n + 2.5});`
      : stay(value.patient_id, n, "'2104-03-01 08:00:00'", "'2104-03-05 20:00:00'") +
        (query.includes('current_time')
          ? stay(value.patient_id, 100 + n, "'2105-12-20 08:00:00'", 'NULL')
          : ''),
  );
  const folder = folderOf({
    'valid.json': JSON.stringify(chosen),
    'eicu.sqlite': await sqliteFile([text('ehrsql', 'eicu.sql'), ...inserts].join('\n')),
  });
  await expectFullMarksAndNone(
    `ehrsql=${folder}`,
    chosen.map(({ question, query }) => ({ cues: [question], gold: query })),
    ({ gold }) => `This should do it:\n\n\`\`\`sql\n${gold};\n\`\`\`\n\nIt returns one column.`,
    30,
  );
});
