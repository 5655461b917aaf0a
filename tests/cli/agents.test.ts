import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { egfrScript } from '../support/agent-script.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { startProvider } from '../support/providers.ts';

async function setUp(script) {
  const server = await startProvider(script);
  onTestFinished(() => server.close());
  const prices = { '*': { input: 10, output: 10 } };
  const p = { kind: 'openai-compatible', baseUrl: server.baseUrl, reasoningTokens: 0, prices };
  const config = tempFile('chartjury.yaml', JSON.stringify({ providers: { p } }));
  const run = (args: string) =>
    chartjury(['run', '--config', config, '--scenario', 'egfr', ...args.split(' ')]);
  return { server, run, out: join(dirname(config), 'out') };
}

test('a model with and without tools is compared in the run, the leaderboard and the report', async () => {
  const { run, out } = await setUp(egfrScript);
  const { code, stdout } = await run(`--model p/m p/m+tools --limit 12 --out ${out}`);
  expect(code).toBe(0);
  expect(stdout).toMatch(/With and without tools: p\/m\n[^]* 12 +0\.\d\d +1\.00 +\+\S+ \(\+.*better/);
  expect(stdout).toContain('24 tool calls on 12 cases, of which 0 got an error back');
  expect(stdout).toContain('0 of 12 citations failed');

  const [{ scenarios, toolUse }] = JSON.parse((await chartjury(['leaderboard', out, '--json'])).stdout).tools;
  expect([scenarios[0].with, toolUse.calls]).toEqual([1, 24]);
  const report = (await chartjury(['report', join(out, 'results.json')])).stdout;
  expect(report).toContain('24 tool calls on 12 cases');
  expect(report).not.toMatch(/SELECT|ref\d|- Age: \d/);
});

const looping = ({ mayCallTools }) => (mayCallTools ? { toolCalls: [{ name: 'search', input: {} }] } : '60');

test('a looping agent stops at its bound, within the budget', async () => {
  const { run, server } = await setUp(looping);
  const { code, stdout } = await run('--model p/m+tools --limit 3 --budget 1 --json');
  const { items, spending, tools } = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(server.requests).toHaveLength(3 * 9);
  expect(items.map(({ output }) => output)).toEqual(['60', '60', '60']);
  expect(tools[0]).toMatchObject({ overall: null, toolUse: { steps: 24, boundHits: 3 } });
  expect(spending.counted).toBeCloseTo(items.reduce((sum, { cost }) => sum + cost, 0));
  expect(spending.counted).toBeLessThan(1);
});

test('a budget that runs out first ends the loop', async () => {
  const { run, server } = await setUp(looping);
  const { code, stdout } = await run('--model p/m+tools --limit 3 --budget 0.1 --json');
  const { stopped, spending } = JSON.parse(stdout);
  expect([code, stopped]).toEqual([1, expect.stringContaining('budget of $0.1')]);
  expect(spending.counted).toBeGreaterThan(0);
  expect(spending.counted).toBeLessThanOrEqual(0.1);
  expect(server.requests.length).toBeLessThan(3 * 9);
});
