import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { chartjury, jsonLines } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { startProvider } from '../support/providers.ts';
import { simulatedExam } from '../../bench/simulated-exam.ts';

const published = () =>
  tempFile('published.csv', 'Model,Quiz\nGPT-4o (2024-05-13),0.9\nDeepSeek R1,0.8\nGemini 2.0 Flash,0.7\n');
const local = () =>
  tempFile(
    'local.csv',
    'Model,Notes\nopenai/gpt-4o-2024-05-13,0.5\nlocal/deepseek-r1,0.6\nlocal/flash,0.4\n',
  );
const asJson = async (...args) => JSON.parse((await chartjury([...args, '--json'])).stdout);

test('two leaderboards are compared on the models that they share, and a third file pairs more', async () => {
  expect(await asJson('validity', published(), local())).toMatchObject({
    kendallTau: -1,
    names: { unmatched: { first: ['Gemini 2.0 Flash'], second: ['local/flash'] } },
  });
  const names = tempFile('names.txt', '\uFEFF# Ours\r\nGemini 2.0 Flash = local/flash\r\n\r\n');
  expect((await asJson('validity', published(), local(), names)).kendallTau).toBeCloseTo(1 / 3);
  expect((await chartjury(['validity', published(), local()])).stdout).toContain(
    'Unmatched in local.csv: local/flash.',
  );
});

test('without shared models tau is null, and wrong input is refused with a remedy', async () => {
  const other = tempFile('other.csv', 'Model,Quiz\nx,0.9\ny,0.8\n');
  expect(await asJson('validity', published(), other)).toMatchObject({
    kendallTau: null,
    reason: expect.stringContaining('two models'),
  });
  for (const [message, ...files] of [
    ['holds no exam', published()],
    ['line 1, is not a pair', published(), local(), other],
    ['not one model from each', published(), local(), tempFile('names.txt', 'GPT-5 = local/flash')],
  ])
    expect(await chartjury(['validity', ...files])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
});

test('one scores file with an exam gives its validity', async () => {
  const [{ scenarios, ...board }, matching] = simulatedExam({ a: [0.85, 0.3], b: [0.4, 0.85] });
  const scores = { format: 'chartjury-scores', version: 1, study: 's', answers: [], ranked: scenarios };
  const file = tempFile('scores.json', JSON.stringify({ ...scores, ...board, matching }));
  expect(await asJson('validity', file)).toMatchObject({ kendallTau: -1, pairs: 180 });
  expect((await chartjury(['validity', file])).stdout).toMatch(
    /^Accuracy drops.*b overtakes a.*50 of the 200/s,
  );
});

test('a run with the chart withheld sends no chart, and its health outlasts the results file', async () => {
  const scenarios = ['--scenario', 'lab-trend', 'portal-reply', '--per-patient', '1'];
  const cases = jsonLines((await chartjury(['cases', ...scenarios, '--probe', 'chart-withheld'])).stdout);
  const twins = cases.filter(({ id }) => id.endsWith('chart-withheld'));
  expect(new Set(twins.map(({ scenario }) => scenario))).toEqual(new Set(['lab-trend']));
  for (const { prompt } of twins) expect(prompt).not.toMatch(/^## |- Sex:|- Age:/m);

  const known = new Map(cases.filter((each) => !twins.includes(each)).map((each) => [each.prompt, each]));
  const server = await startProvider(({ prompt }) => {
    const found = [...known].find(([text]) => text.replace(/\s/g, '') === prompt.replace(/\s/g, ''))?.[1];
    return `Answer: ${found?.reference.text ?? found?.reference ?? 'stable'}`;
  });
  onTestFinished(() => server.close());
  const providers = { p: { kind: 'openai-compatible', baseUrl: server.baseUrl } };
  const config = tempFile('chartjury.yaml', JSON.stringify({ providers }));
  const run = ['run', ...scenarios, '--probe', 'chart-withheld', '--config', config, '--model', 'p/reader'];
  const saved = tempFile('results.json', (await chartjury([...run, '--json'])).stdout);
  const withheld = (await asJson('leaderboard', saved)).scenarios.map(({ health }) =>
    health.find(({ check }) => check === 'withheld'),
  );
  expect(withheld).toMatchObject([
    { status: 'passed', detail: expect.stringContaining('1.00 with it') },
    { status: 'not checked', detail: expect.stringContaining('jury') },
  ]);
  expect((await chartjury(run)).stdout).toContain('Lab trend: At the ceiling; Too few patients.');
});

test('a study is compared on its charts, and its folder stands for the latest run', async () => {
  const [{ scenarios, ...board }, matching] = simulatedExam({ a: [0.85, 0.3], b: [0.4, 0.85] });
  const scores = { format: 'chartjury-scores', version: 1, study: 's', answers: [], ranked: scenarios };
  const file = tempFile('results.json', JSON.stringify({ ...scores, ...board, matching }));
  const table = tempFile('published.csv', 'Model,Quiz\na,0.9\nb,0.8\n');
  expect((await asJson('validity', table, file)).kendallTau).toBe(-1);

  cpSync(file, join(dirname(file), 'earlier-1', 'results.json'));
  expect((await asJson('validity', dirname(file))).pairs).toBe(180);
});
