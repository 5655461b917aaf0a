import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { paths } from '../../server/paths.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { startProvider, verdict } from '../support/providers.ts';

async function runWith(script, args, { signal, settings = '' } = {}) {
  const server = await startProvider(script);
  onTestFinished(() => server.close());
  const config = tempFile(
    'chartjury.yaml',
    `providers:
      gpt: { kind: openai, baseUrl: "${server.baseUrl}", apiKeyEnv: KEY, ${settings} }
      claude: { kind: anthropic, baseUrl: "${server.baseUrl}", apiKeyEnv: KEY }`,
  );
  const result = await chartjury(['run', '--config', config, ...args], { env: { KEY: 'dummy' }, signal });
  return { ...result, server };
}

const sixCases = '--scenario pre-visit-summary --limit 6 --model gpt/m --juror claude/j'.split(' ');

function ownChart() {
  const fixture = readdirSync(paths.fixtures).find((name) => name.endsWith('.json'));
  return tempFile('chart.json', readFileSync(join(paths.fixtures, fixture)));
}

test('with no options, the baselines run on the fixtures and are called what they are', async () => {
  const { code, stdout } = await chartjury(['run', '--per-patient', '1']);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /pre-visit-summary +baseline\/latest-facts +jury_score \(1-5\) +\d+ +0 +\d\.\d\d +\d/,
  );
  expect(stdout).toContain('not an LLM');
});

test('prints items and a summary as JSON, and progress apart', async () => {
  const { code, stdout, stderr } = await runWith(
    ({ judged }) => (judged ? verdict(5, 4, 3) : undefined),
    [...sixCases, '--json'],
  );
  const { items, summary } = JSON.parse(stdout);
  const ids = { scenario: 'pre-visit-summary', model: 'gpt/m' };
  expect(code).toBe(0);
  expect(items[0]).toMatchObject({
    ...ids,
    status: 'ok',
    output: 'A scripted answer.',
    scores: { jury_score: 4 },
  });
  expect(summary[0]).toMatchObject({ ...ids, metric: 'jury_score', n: 6, missing: 0, mean: 4 });
  expect(stderr).toContain('Answers 6/6, verdicts 6/6');
});

test('--limit spreads over scenarios and patients', async () => {
  const { stdout } = await chartjury('run --limit 8 --model baseline/abstain --json'.split(' '));
  const { items } = JSON.parse(stdout);
  expect(items).toHaveLength(8);
  expect(new Set(items.map(({ scenario }) => scenario)).size).toBeGreaterThanOrEqual(4);
  expect(new Set(items.flatMap(({ patients }) => patients)).size).toBeGreaterThanOrEqual(6);
});

test.each([
  ['an unreadable verdict', 'No idea.', 0, '6 verdicts missing from claude/j'],
  ['a failed call', { status: 400 }, 1, 'HTTP 400'],
  ['a wrong key', { status: 401 }, 1, 'Check KEY'],
])('%s is missing, and the results are still printed', async (_, reply, exitCode, message) => {
  const { code, stdout, stderr } = await runWith(
    ({ judged }) => (judged ? reply : undefined),
    [...sixCases, '--json'],
  );
  expect(JSON.parse(stdout).summary[0]).toMatchObject({ n: 0, missing: 6, mean: null });
  expect(stderr).toContain(message);
  expect(code).toBe(exitCode);
});

test('Ctrl-C prints what is finished', async () => {
  const interrupt = new AbortController();
  const script = (_, index) => (index < 2 ? 'Answer: 1' : (interrupt.abort(), { fault: 'hang' }));
  const { code, stdout } = await runWith(script, '--scenario egfr --model gpt/m --json'.split(' '), {
    signal: interrupt.signal,
    settings: 'concurrency: 1',
  });
  expect(JSON.parse(stdout)).toMatchObject({ items: { length: 2 }, stopped: 'The run was cancelled.' });
  expect(code).toBe(130);
});

test('--dry-run names the host and sends nothing', async () => {
  const { code, stdout, server } = await runWith(undefined, [...sixCases, '--dry-run']);
  expect(stdout).toMatch(new RegExp(`${server.host} +gpt/m +claude/j +12 `));
  expect([code, server.requests]).toEqual([0, []]);
});

test('a key alone is enough for the fixtures, and for no other chart', async () => {
  const dryRun = (...args) =>
    chartjury(['run', '--dry-run', '--scenario', 'pre-visit-summary', '--juror', 'openai/j', ...args], {
      env: { OPENAI_API_KEY: 'dummy' },
    });
  expect((await dryRun()).code).toBe(0);
  expect(await dryRun('--fhir', paths.fixtures, ownChart())).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--allow-provider openai'),
  });
  expect((await dryRun('--fhir', ownChart(), '--allow-provider', 'openai')).code).toBe(0);
  expect((await runWith(undefined, [...sixCases, '--fhir', ownChart()])).code).toBe(0);
});

test('ids may be parted by commas, and the run says how many cases its limit keeps', async () => {
  const args = 'run --scenario egfr,lab-trend --model baseline/abstain,baseline/latest-facts --limit 2';
  const { stdout, stderr } = await chartjury([...args.split(' '), '--dry-run']);
  expect(stdout).toContain('Cases: 2. Answers: 4.');
  expect(stderr).toContain('The limit keeps 2 of them.');
});

test('an unknown provider is bad input', async () => {
  expect(await chartjury(['run', '--model', 'nowhere/m'])).toMatchObject({ code: 2, stdout: '' });
});

test('--limit keeps each case with its twins, and the probes are reported', async () => {
  const args = ['run', '--scenario', 'egfr', '--probe', 'typos', '--limit', '6'];
  const { items, summary, probes } = JSON.parse((await chartjury([...args, '--json'])).stdout);
  expect(summary[0].n).toBe(6);
  // The case, its rerun, a misspelt twin and a reformatted one.
  expect(new Set(items.map((item) => item.case)).size).toBe(24);
  expect(probes.length).toBeGreaterThan(0);
  expect((await chartjury(args)).stdout).toMatch(/Model +Probe +Measure +Pairs/);
});

test('--limit takes no patient twice for a scenario while another is left', async () => {
  const args = 'run --scenario allergy-conflict readmission egfr --model baseline/abstain --limit 15 --json';
  const { summary } = JSON.parse((await chartjury(args.split(' '))).stdout);
  const main = summary.filter(({ metric }) => ['exact_match', 'numeric_tolerance'].includes(metric));
  expect(new Set(main.map(({ n, patients }) => `${n} from ${patients}`))).toEqual(new Set(['5 from 5']));
});

test('records the version that each juror reported', async () => {
  const { stdout } = await runWith(undefined, [...sixCases, '--json']);
  expect(new Set(JSON.parse(stdout).ratings.map(({ version }) => version))).toEqual(new Set(['j']));
});
