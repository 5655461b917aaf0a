import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { loadScenarios } from '../../server/cases/scenario.ts';
import { tempFile } from '../support/files.ts';

const example = /```yaml\n(.*?)```/s.exec(readFileSync('docs/scenarios.md', 'utf8'))[1];
const load = (text) => loadScenarios(dirname(tempFile('own.yaml', text)));

test("the manual's example is a scenario", async () => {
  expect(await load(example)).toMatchObject([{ id: 'potassium-trend' }]);
});

test.each([
  ['{test}', '{drug}', /question: trend does not fill \{drug\}/],
  ['exact_match', 'numeric_tolerance', /metric: trend is scored by exact_match/],
  ['result-known', 'visit-start', /needs: Add Encounter/],
  ['codes: [2823-3, 6298-4], ', '', /Observation needs categories or codes/],
  ['lookBackDays', 'lookbackDays', /own\.yaml is not valid.*lookbackDays/],
])('%s written as %s is refused', async (right, wrong, message) => {
  await expect(load(example.replace(right, wrong))).rejects.toThrow(message);
});
