import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { startProvider } from '../support/providers.ts';

async function runner(script) {
  const server = await startProvider(script);
  onTestFinished(() => server.close());
  const config = tempFile(
    'chartjury.yaml',
    `providers:\n  p: { kind: openai-compatible, baseUrl: "${server.baseUrl}", images: [sees] }`,
  );
  const run = async (args: string, ...more: string[]) =>
    (await chartjury(['run', '--config', config, ...args.split(' '), ...more])).stdout;
  return { run, folder: dirname(config) };
}

test('an agent that never answers is wrong at each stage, and stays in the pairs', async () => {
  const { run } = await runner(({ body }) =>
    body.tools ? { toolCalls: [{ name: 'calculate', input: { expression: '1' } }] } : 'Answer:\n1. Gout',
  );
  const args = '--scenario evolving-diagnosis --limit 2 --model p/a p/a+tools';
  const { summary } = JSON.parse(await run(args, '--json'));
  expect(summary.find(({ model }) => model === 'p/a+tools')).toMatchObject({ n: 2, missing: 0, mean: 0 });
  expect(await run(args)).toContain('the case stays in the comparison');
});

test('what does not apply is neither planned, missing nor undefined', async () => {
  const { run, folder } = await runner(() => 'diagnosis: normal');
  const rated = '--benchmark examples/phantoms/phantoms-rated.yaml --juror p/sees --dry-run';
  expect(await run(rated, '--model', 'p/sees', 'p/text')).toContain('Verdicts: 12.');

  const out = join(folder, 'out');
  await run('--benchmark examples/phantoms/phantoms.yaml --model p/sees p/text --out', out);
  const results = join(out, 'results.json');
  const { summary, items } = JSON.parse(readFileSync(results, 'utf8'));
  // Four of the twelve phantoms are CT, which has no sequence.
  expect(summary.find(({ metric }) => metric === 'sequence_accuracy')).toMatchObject({ n: 8, missing: 0 });
  expect(items.flatMap(({ scores }) => Object.values(scores))).not.toContain(null);
  expect((await chartjury(['leaderboard', results])).stdout).toMatch(/p\/text( +not applicable){3}/);
});
