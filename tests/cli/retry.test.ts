import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../server/cli/program.ts';
// Loaded first: on a slow machine, a run that waits for an SDK would greet its jurors, in further calls.
import '../../server/models/anthropic.ts';
import '../../server/models/openai.ts';
import { seededRandom } from '../../server/random.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { startProvider, verdict } from '../support/providers.ts';

const PRICES = { '*': { input: 10, output: 10 } };

/** Each answer, and so each score, depends on its case and model. */
const steady = ({ judged, prompt, model }) =>
  judged ? verdict(1 + (prompt.length % 5)) : `Stable${'!'.repeat((prompt.length + model.length) % 7)}`;

async function setUp(settings = { prices: PRICES }) {
  const state = { script: steady };
  const server = await startProvider((...call) => state.script(...call));
  onTestFinished(() => server.close());
  const provider = (kind) => ({ kind, baseUrl: server.baseUrl, reasoningTokens: 0, ...settings });
  const providers = { gpt: provider('openai'), claude: provider('anthropic') };
  const config = tempFile('chartjury.yaml', JSON.stringify({ providers }));
  const out = join(dirname(config), 'out');
  const base = '--scenario pre-visit-summary --limit 6 --model gpt/a claude/bb --juror claude/j gpt/k'.split(
    ' ',
  );
  const run = (args = [], options = {}) => chartjury(['run', '--config', config, ...base, ...args], options);
  const json = async (args = [], options = {}) => {
    const result = await run(['--json', ...args], options);
    return { ...result, ...JSON.parse(result.stdout) };
  };
  return { state, server, run, json, out, retry: ['--retry', join(out, 'results.json')] };
}

const scoresOf = ({ items }) => items.map((item) => [item.case, item.model, item.output, item.scores]);

test('with 30% of calls failing in mixed ways, the scores are those of a clean run', async () => {
  const { state, json, server } = await setUp();
  const clean = await json();
  const faults = [
    { status: 429, headers: { 'retry-after': '0' } },
    { status: 500 },
    { status: 529 },
    { fault: 'reset' },
    { status: 200, body: '<html>Sign in</html>' },
  ];
  const random = seededRandom(3);
  let failed = 0;
  state.script = (request) => (random() < 0.3 ? faults[failed++ % faults.length] : steady(request));
  const flaky = await json();
  expect(failed).toBeGreaterThanOrEqual(faults.length);
  expect(server.requests.length).toBeGreaterThanOrEqual(2 * 36 + failed);
  expect(flaky.code).toBe(0);
  expect(scoresOf(flaky)).toEqual(scoresOf(clean));
  expect(flaky.summary).toEqual(clean.summary);
}, 60_000);

test('with every juror down, jury scores are missing, and a retry asks only the jurors', async () => {
  const { state, json, server, out, retry } = await setUp({ prices: PRICES, retries: 0 });
  state.script = (request) => (request.judged ? { status: 503 } : steady(request));
  const down = await json(['--out', out]);
  expect(down.code).toBe(1);
  expect(down.summary.filter(({ metric }) => metric === 'jury_score')).toMatchObject(
    Array(2).fill({ n: 0, missing: 6, mean: null }),
  );
  expect(down.stderr).toContain(`add ${retry.join(' ')}`);

  const { estimate, outbound } = await json([...retry, '--dry-run']);
  expect(outbound).toMatchObject([{ models: [], calls: 24 }]);
  expect(estimate.benchmark.most).toBe(0);
  expect(estimate.models.map(({ calls }) => calls)).toEqual([12, 12]);

  state.script = steady;
  server.requests.length = 0;
  const mended = await json([...retry, '--out', out]);
  expect(mended.code).toBe(0);
  expect(server.requests.map(({ judged }) => judged !== null)).toEqual(Array(24).fill(true));
  expect(mended.items.map(({ id }) => id)).toEqual(down.items.map(({ id }) => id));
  expect(mended.items.filter(({ missingVerdicts }) => missingVerdicts)).toEqual([]);
  expect(mended.spending.lines.map(({ calls }) => calls).sort((a, b) => a - b)).toEqual([6, 6, 12, 12]);
  const aside = readdirSync(out).find((name) => name.startsWith('earlier-'));
  expect(readFileSync(join(out, aside, 'results.json'), 'utf8')).toBe(down.stdout);
});

test('after Ctrl-C, a retry pays only for what is missing, and ends as a clean run does', async () => {
  const { state, json, out, retry } = await setUp();
  const clean = await json();
  const ctrlC = new AbortController();
  state.script = (request, index) => (index === 36 + 26 ? ctrlC.abort() : steady(request));
  const cut = await json(['--out', out], { signal: ctrlC.signal });
  const kept = cut.items.length + cut.ratings.length;
  expect(cut.code).toBe(130);
  expect(kept).toBeGreaterThan(0);
  expect(cut.spending.lines.some(({ lostCalls }) => lostCalls > 0)).toBe(true);

  const whole = await json(retry);
  expect(scoresOf(whole)).toEqual(scoresOf(clean));
  expect(whole.spending.lines.reduce((sum, { calls }) => sum + calls, 0)).toBe(36);
  expect(whole.ratings).toEqual(expect.arrayContaining(cut.ratings));
});

test('a spent budget ends the run, and counts towards the budget of a retry', async () => {
  const { run, json, server, out, retry } = await setUp();
  const short = await json(['--budget', '0.15', '--out', out]);
  expect(short).toMatchObject({ code: 1, stopped: expect.stringContaining('budget of $0.15') });
  expect(short.spending.counted).toBeGreaterThan(0);
  expect((await json([...retry, '--budget', '0.15'])).spending.counted).toBeLessThanOrEqual(0.15);
  server.requests.length = 0;
  const whole = await run([...retry, '--budget', '50']);
  expect(whole.code).toBe(0);
  expect(server.requests).toHaveLength(36 - short.items.length - short.ratings.length);
  expect(whole.stdout).toMatch(/gpt\/k +Jury +12 [^]*Total cost: \$0\.\d+, of a budget of \$50\.00/);
});

test('an unknown price is unknown, and refuses a budget before anything is sent', async () => {
  const { run, json, server } = await setUp({});
  expect((await run(['--dry-run'])).stdout).toMatch(/Total +unknown +unknown +unknown/);
  const refused = await run(['--budget', '5']);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('no price is known for gpt/a') });
  expect(server.requests).toEqual([]);
  const { items, ratings, spending } = await json();
  expect(new Set([...items, ...ratings, ...spending.lines].map(({ cost }) => cost))).toEqual(new Set([null]));
});

test('a retry of another run is refused', async () => {
  const { run, out, retry } = await setUp();
  await run(['--out', out]);
  expect(await run([...retry, '--limit', '2'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('other cases'),
  });
});

test('a retry may drop a model that gave nothing, and takes the folder', async () => {
  const { state, server, out } = await setUp({ prices: PRICES, retries: 0 });
  state.script = (request) => (request.model === 'bb' ? { status: 503 } : steady(request));
  const config = join(dirname(out), 'chartjury.yaml');
  const base = [
    'run',
    '--config',
    config,
    ...'--scenario pre-visit-summary --limit 2 --model gpt/a'.split(' '),
  ];
  expect((await chartjury([...base, 'claude/bb', '--out', out])).code).toBe(1);
  server.requests.length = 0;
  expect((await chartjury([...base, '--retry', out])).code).toBe(0);
  expect(server.requests).toEqual([]);
});

test('results are saved before they are printed, since a closed pipe ends the process', async () => {
  const out = join(dirname(tempFile('empty', '')), 'out');
  let files = [];
  await runCli(['run', '--scenario', 'pre-visit-summary', '--limit', '1', '--out', out], {
    stdout: () => (files = readdirSync(out)),
    stderr: () => {},
    env: {},
    signal: new AbortController().signal,
  });
  expect(files).toEqual(expect.arrayContaining(['results.json', 'items.csv']));
});

test('results that cannot be saved are still printed, with the cause', async () => {
  const { state, run, out } = await setUp();
  state.script = (request) => (rmSync(out, { recursive: true, force: true }), steady(request));
  expect(await run(['--out', out])).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('jury_score'),
    stderr: expect.stringContaining(`not all saved in ${out}: there is no such file or folder`),
  });
});

test('a retry at another temperature is refused', async () => {
  const server = await startProvider(steady);
  onTestFinished(() => server.close());
  const configAt = (temperature) =>
    JSON.stringify({
      providers: { own: { kind: 'openai-compatible', baseUrl: server.baseUrl, temperature } },
    });
  const config = tempFile('chartjury.yaml', configAt(0));
  const out = join(dirname(config), 'out');
  const base = ['run', '--config', config, '--scenario', 'pre-visit-summary', '--model', 'own/a'];
  expect((await chartjury([...base, '--limit', '1', '--out', out])).code).toBe(0);
  writeFileSync(config, configAt(0.7));
  const { code, stderr } = await chartjury([...base, '--limit', '2', '--retry', out]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('own/a had another temperature')]);
});
