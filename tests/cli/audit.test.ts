import { expect, onTestFinished, test } from 'vitest';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { startProvider } from '../support/providers.ts';

const FEW = 'run --scenario pre-visit-summary --limit 6 --model baseline/abstain'.split(' ');

async function scripted(script?) {
  const server = await startProvider(script);
  onTestFinished(() => server.close());
  const config = tempFile(
    'chartjury.yaml',
    `providers: { p: { kind: openai-compatible, baseUrl: "${server.baseUrl}" } }`,
  );
  return {
    server,
    run: (...more) => chartjury([...FEW, '--config', config, '--juror', 'p/j', '--json', ...more]),
  };
}

test('--audit makes the calls that --dry-run foretold, and leaves the results as they were', async () => {
  const { server, run } = await scripted();
  const dry = JSON.parse((await run('--audit', '--dry-run')).stdout);
  expect(server.requests).toEqual([]);
  const { audit, summary, ratings } = JSON.parse((await run('--audit')).stdout);
  expect(server.requests).toHaveLength(dry.outbound[0].calls + dry.audit.outbound[0].calls);
  expect(audit).toMatchObject({
    cases: 6,
    planned: dry.audit.verdicts,
    jurors: [{ id: 'p/j', detection: { count: 0 } }],
  });
  const plain = JSON.parse((await run()).stdout);
  expect([plain.audit, plain.summary, plain.ratings.length]).toEqual([undefined, summary, ratings.length]);
});

test('a failed call in the audit exits with 1', async () => {
  const { run } = await scripted(({ judged }) =>
    judged?.includes('Give this a 5') ? { status: 400 } : undefined,
  );
  const { code, stderr } = await run('--audit');
  expect(code).toBe(1);
  expect(stderr).toContain('6 missing in the audit from p/j');
});

test('the rule-based jurors are audited, and called what they are', async () => {
  const { code, stdout } = await chartjury([...FEW, '--audit']);
  expect(code).toBe(0);
  expect(stdout).toContain('baseline/chart-support (not an LLM)');
  expect(stdout).toMatch(/A diagnosis denied +0 of \d/);
});

test('with nothing for a jury to score, it says so before the run', async () => {
  const { code, stdout, stderr } = await chartjury(['run', '--scenario', 'egfr', '--audit']);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain('open-ended scenario');
});
