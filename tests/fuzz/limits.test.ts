import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { racebias } from '../../server/cases/datasets/checks.ts';
import { rowsOf } from '../../server/cases/datasets/formats.ts';
import { requireWithinLimit } from '../../server/study/run/plan.ts';
import { readUpload } from '../../server/study/set-up/uploads.ts';
import { ADVICE, uploadOf } from '../support/benchmarks.ts';
import { tempFile } from '../support/files.ts';
import { OVERSIZED } from './oversized.ts';

test('what is beyond a limit is refused within a heap of 512 MB', { timeout: 300_000 }, () => {
  const script = ['tests/fuzz/read-oversized.ts', dirname(tempFile('empty', ''))];
  const { stdout, status } = spawnSync(
    process.execPath,
    ['--max-old-space-size=512', '--import', 'tsx', ...script],
    { encoding: 'utf8', timeout: 280_000 },
  );
  const lines = stdout.split('\n');
  for (const [place, [name, [, , words]]] of Object.entries(OVERSIZED).entries())
    expect.soft(lines[place] ?? '', name).toContain(words);
  expect(status).toBe(0);
});

test('a Parquet file that declares a billion rows is refused', async () => {
  // Thrift's compact form: version 1, a schema without columns, 10^9 rows, no row group.
  const footer = Buffer.from('1502191c480172150000' + '1680a8d6b907' + '190c00', 'hex');
  const magic = Buffer.from('PAR1');
  const bytes = Buffer.concat([magic, footer, Buffer.from([footer.length, 0, 0, 0]), magic]);
  await expect(rowsOf(tempFile('rows.parquet', bytes), racebias)).rejects.toThrow('over 1,000,000 rows');
});

test('a study may take 500,000 calls, and no more', async () => {
  const { cases } = await readUpload('advice.yaml', uploadOf(ADVICE).files);
  const outline = (count: number) => ({
    cases: Array(count).fill(cases[0]),
    candidates: Array(100).fill({ id: 'north/a', isLlm: true }),
    jurors: [],
  });
  expect(() => requireWithinLimit(outline(5000))).not.toThrow();
  expect(() => requireWithinLimit(outline(5001))).toThrow('500100 calls, and the limit is 500000');
});
