import { expect, test } from 'vitest';
import { shroutFleiss } from '../stats/published.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';

const published = (header) =>
  tempFile('wide.csv', [header, ...shroutFleiss.map((scores, item) => [...scores, `t${item}`])].join('\n'));

test('flags name columns and jurors, and stderr says how the sheet was read', async () => {
  const file = published('"Lee, A",Kim,Sam,auto,Ziel');
  const all = await chartjury(['agreement', file, '--item', 'ziel', '--json']);
  expect(JSON.parse(all.stdout).criteria.score.clinicians.icc['ICC(2,1)'].estimate).toBeCloseTo(0.29, 2);
  expect(all.stderr).toContain('Item = Ziel; A rater’s scores = Lee, A, Kim, Sam, auto.');

  const some = await chartjury(['agreement', file, '--rater-columns', 'Lee\\, A,auto', '--jury', 'auto']);
  expect(some.stderr).toContain('Left out = Kim, Sam, Ziel.');
  expect(some.stderr).toContain('Clinicians: Lee, A. Jury: auto.');
});

test('the margin reaches the verdict', async () => {
  const { stdout } = await chartjury([
    'agreement',
    published('A,B,C,llm,item'),
    '--margin',
    '0.37',
    '--json',
  ]);
  expect(JSON.parse(stdout).criteria.score.jury.margin).toBe(0.37);
});

test.each([
  [['--scale', '1-9'], 'row 6, has a score of 10 (A, score), outside the scale of 1 to 9.'],
  [['--scale', '5-1'], 'such as 0-10'],
  [['--margin', '10'], 'from 0.01 to 0.5'],
])('%j is refused', async (flags, message) =>
  expect(await chartjury(['agreement', published('A,B,C,D,item'), ...flags])).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  }),
);
