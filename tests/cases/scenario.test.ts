import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScenarios, selectScenarios } from '../../server/cases/library.ts';
import { chartjury, jsonLines } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { testSite } from '../support/site.ts';

const example = /```yaml\n(.*?)```/s.exec(readFileSync('docs/own-scenarios.md', 'utf8'))[1];
const load = (text) => loadScenarios(dirname(tempFile('own.yaml', text)));

test('the manual’s example gives cases from a folder named in the configuration', async () => {
  const folder = dirname(tempFile('own.yml', `\uFEFF${example.replaceAll('\n', '\r\n')}`));
  writeFileSync(join(folder, '._own.yml'), '\0');
  const config = tempFile('chartjury.yaml', `scenarios: ${folder}`);
  const { stdout } = await chartjury(['cases', '--config', config, '--scenario', 'potassium-trend']);
  expect(jsonLines(stdout)[0].prompt).toMatch(/Potassium \(mmol\/L\)[^]*more than 10% above/);
});

test('only the chosen bundled scenarios are read, and the ids of the rest stay taken', async () => {
  const library = await loadScenarios();
  for (const ids of [['starter'], library.map(({ id }) => id)])
    expect(await loadScenarios(undefined, ids)).toEqual(selectScenarios(library, ids));
  const folder = dirname(tempFile('own.yaml', example.replace('potassium-trend', 'long-stay')));
  await expect(loadScenarios(folder, ['egfr'])).rejects.toThrow('long-stay is taken');
});

test('the same, pasted, joins one study and no other', async () => {
  const lead = await (await testSite()).launch();
  expect(await lead.call('checkScenario', { yaml: example })).toMatchObject({ title: 'Potassium trend' });
  const settings = { scenarios: ['potassium-trend'], models: ['baseline/abstain'], jurors: [] };
  const key = await lead.call('createStudy', { ...settings, pasted: [example] });
  expect((await lead.call('review', key)).scenarios).toMatchObject([{ id: 'potassium-trend', cases: 3 }]);
  await expect(lead.call('createStudy', settings)).rejects.toThrow('no scenario "potassium-trend"');
});

test.each([
  ['{test}', '{drug}', /line 13, question: trend does not fill \{drug\}; its slots are: .*test/],
  [
    'exact_match',
    'numeric_tolerance',
    /line 7, metric: numeric_tolerance cannot score what trend gives; take one of .*exact_match/,
  ],
  ['of: { type: Observation }', 'of: { type: Encounter }', /line 9, needs: Add Encounter/],
  ['codes: [2823-3, 6298-4], ', '', /line 9, needs\[0\]: Observation needs categories or codes/],
  ['referenceShown', 'showReference', /own\.yaml is not valid.*line 17: .*showReference/],
  ['id: potassium-trend', 'id: egfr', /line 1, id: egfr is taken/],
  ['Supporting Diagnostic', 'Making', /line 4, subcategory: take one from/],
  ['  - { type', '\t- { type', /own\.yaml, line 9, is not YAML/],
])('%s written as %s is refused by line', async (right, wrong, message) => {
  await expect(load(example.replace(right, wrong))).rejects.toThrow(message);
});

test('a question that offers other answers than its builder gives has no case, and says so', async () => {
  const folder = dirname(tempFile('own.yaml', example.replace('rising, falling or stable', 'up or down')));
  const config = tempFile('chartjury.yaml', `scenarios: ${folder}`);
  const { stdout, stderr } = await chartjury(['cases', '--config', config, '--scenario', 'potassium-trend']);
  expect(stdout).toBe('');
  expect(stderr).toContain('must offer these answers: rising, falling, stable');
});
