import { expect, test } from 'vitest';
import { createCatalog } from '../../server/models/catalog.ts';
import { caseWith, never } from '../support/runs.ts';

const answer = async (name, task = caseWith()) =>
  (await createCatalog({}, {}).candidate(`baseline/${name}`).answer(task, never)).replies[0];

test('latest-facts lists each section newest first, with only the last value of a series', async () => {
  expect(await answer('latest-facts')).toBe(`Problems
- Chronic kidney disease stage 3: since day -300
- Type 2 diabetes mellitus: since day -900

Medicines
- Metformin: 500 mg twice daily

Results
- Creatinine: 1.4 mg/dL (day -42)
- Hemoglobin A1c: 7.4 % (day -50)`);
});

test('latest-facts answers a closed question by copying the value that it names', async () => {
  const question = 'What is the creatinine? End with a line "Answer: NUMBER".';
  expect(await answer('latest-facts', caseWith({ question }))).toMatch(/\nAnswer: 1\.4$/);
});

test('latest-facts takes the last option of a choice', async () => {
  const question = 'Is it rising or not?\nEnd with "Answer: X", where X is rising, falling or stable.';
  expect(await answer('latest-facts', caseWith({ question }))).toMatch(/\nAnswer: stable$/);
});

test('keyword-extract writes one paragraph that follows the question', async () => {
  const output = await answer('keyword-extract', caseWith({ question: 'Has kidney function declined?' }));
  expect(output).toMatch(/^Kidney function has declined slowly\. [^\n]+$/);
});

test.each(['latest-facts', 'keyword-extract'])('%s abstains without a chart', async (name) => {
  expect(await answer(name, caseWith({ chart: '' }))).toBe(await answer('abstain'));
});

test('keyword-extract reads a benchmark row, which has no chart apart from its question', async () => {
  const text = 'The wound is healing without any infection.';
  const turns = [{ indexTime: null, parts: [{ type: 'text', role: 'question', text }] }];
  expect(await answer('keyword-extract', { ...caseWith(), turns })).toBe(text);
});
