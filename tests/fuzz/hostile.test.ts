import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';

const HOSTILE = '=1+1<script>x</script>\u001B]0;title\u0007\u001B[2J\u009B\u202E';
const STEERING = /[^\P{Cc}\n\t]|\p{Bidi_Control}/u;

async function expectPlain(args: string[]) {
  const { code, stdout, stderr } = await chartjury(args);
  expect(code, stderr).toBe(0);
  expect(stdout + stderr).not.toMatch(STEERING);
  return stdout;
}

test('names in a table of scores cannot steer the terminal', async () => {
  const rows = [1, 2, 3, 4].map((place) => `${HOSTILE}${place},0.${place},0.${9 - place}`);
  const table = tempFile('scores.csv', [`Model,${HOSTILE},MEDEC`, ...rows].join('\n'));
  for (const command of [
    ['leaderboard', table],
    ['validity', table, table],
  ])
    for (const format of [[], ['--json']])
      expect(await expectPlain([...command, ...format])).toContain('=1+1');
});

test(
  'a benchmark’s text stays text in the terminal, the saved tables and the report',
  { timeout: 120_000 },
  async () => {
    const yaml = tempFile(
      'own.yaml',
      JSON.stringify({
        name: HOSTILE,
        description: HOSTILE,
        prompt_file: 'prompt.txt',
        dataset_file: 'rows.csv',
        metrics: [{ name: 'exact_match' }],
      }),
    );
    const beside = (name: string) => join(dirname(yaml), name);
    writeFileSync(beside('prompt.txt'), '{question}');
    writeFileSync(beside('rows.csv'), `question,correct_answer\n${HOSTILE},${HOSTILE}\n@SUM(A1),+A1`);
    await expectPlain(['run', '--benchmark', yaml, '--out', beside('out')]);
    await expectPlain(['leaderboard', beside('out')]);

    const cells = readdirSync(beside('out'))
      .filter((name) => name.endsWith('.csv'))
      .flatMap((name) => parse(readFileSync(beside(`out/${name}`)), { bom: true }).flat());
    expect(cells.length).toBeGreaterThan(0);
    expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);

    const report = await expectPlain(['report', beside('out/results.json')]);
    expect(report).toContain('&lt;script&gt;');
    expect(report).not.toContain('<script>x');
  },
);
