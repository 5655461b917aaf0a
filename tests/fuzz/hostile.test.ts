import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { resultTables } from '../../server/report/results/results-tables.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { testProviders } from '../support/site.ts';

const HOSTILE = '=1+1<script>x</script>\u001B]0;title\u0007\u001B[2J\u009B\u202E';
const STEERING = /[^\P{Cc}\n\t]|\p{Bidi_Control}/u;

async function expectPlain(args: string[], env = {}) {
  const { code, stdout, stderr } = await chartjury(args, { env });
  expect(code, stderr).toBe(0);
  expect(stdout + stderr).not.toMatch(STEERING);
  return stdout;
}

function formulasIn(folder: string) {
  const cells = readdirSync(folder)
    .filter((name) => name.endsWith('.csv'))
    .flatMap((name) => parse(readFileSync(join(folder, name)), { bom: true }).flat());
  expect(cells.length).toBeGreaterThan(0);
  return cells.filter((cell) => /^\s*[=+@-]/.test(cell) && Number.isNaN(Number(cell)));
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

    expect(formulasIn(beside('out'))).toEqual([]);

    const report = await expectPlain(['report', beside('out/results.json')]);
    expect(report).toContain('&lt;script&gt;');
    expect(report).not.toContain('<script>x');
  },
);

test('a hostile team name is refused, and stays text where a results file holds one', async () => {
  const { providers, env } = await testProviders(() => HOSTILE);
  const model = 'east/member';
  const steps = ['drafter', 'reviewer'].map((name) => ({ name, model, role: HOSTILE }));
  const configWith = (name: string) =>
    tempFile('chartjury.yaml', JSON.stringify({ providers, teams: { [name]: { steps } } }));
  const out = dirname(tempFile('empty', ''));
  const runOf = (name: string) => [
    ...'run --scenario pre-visit-summary --limit 2 --model'.split(' '),
    `team/${name}`,
    '--config',
    configWith(name),
    '--out',
    out,
  ];

  const refused = await chartjury(runOf(HOSTILE), { env });
  expect(refused.code).toBe(2);
  expect(refused.stderr).not.toMatch(STEERING);

  await expectPlain(runOf('-1'), env);
  expect(formulasIn(out)).toEqual([]);

  // A results file may have been edited, so its names are not trusted either.
  const saved = readFileSync(join(out, 'results.json'), 'utf8');
  const edited = saved.replace(/"(team\/-1|east\/member)"/g, (_, id) => JSON.stringify(HOSTILE + id));
  const file = tempFile('results.json', edited);
  await expectPlain(['leaderboard', file]);
  const report = await expectPlain(['report', file]);
  expect(report).toContain('A team of =1+1&lt;script&gt;');
  expect(report).not.toContain('<script');
  for (const [name, csv] of Object.entries(resultTables(JSON.parse(edited))))
    writeFileSync(join(out, name), csv);
  expect(readFileSync(join(out, 'summary.csv'), 'utf8')).toContain('=1+1');
  expect(formulasIn(out)).toEqual([]);
});
