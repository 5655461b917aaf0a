import { expect, test } from 'vitest';
import { analyseAgreement } from '../../server/report/agreement/agreement.ts';
import { exampleRatings } from '../../server/report/ratings/example-ratings.ts';
import { ratingsToCsv } from '../../server/report/ratings/ratings-csv.ts';
import { shroutFleiss } from '../stats/published.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';

const saved = (rows) => tempFile('ratings.csv', ratingsToCsv(rows));
const published = (criterion) =>
  shroutFleiss.flatMap((scores, item) =>
    scores.map((score, rater) => ({
      item: `i${item}`,
      rater: `r${rater}`,
      role: 'clinician',
      criterion,
      score,
    })),
  );

test('several files give the JSON that the analysis gives for all their rows', async () => {
  const rows = exampleRatings();
  const files = ['jury', 'clinician'].map((role) => saved(rows.filter((row) => row.role === role)));
  const { code, stdout } = await chartjury(['agreement', ...files, '--json']);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toEqual(analyseAgreement(rows));
});

test('the table shows figures with their intervals', async () => {
  const { stdout } = await chartjury(['agreement', saved(published('score'))]);
  expect(stdout).toContain('6 items, 24 ratings by 4 clinicians, no jury');
  expect(stdout).toMatch(/ICC\(2,1\) +0\.29 +0\.02 to 0\.76/);
});

test('the table explains an undefined figure, and labels a demonstration', async () => {
  const rows = exampleRatings()
    .filter(({ role, rater }) => role === 'jury' || rater.endsWith('1'))
    .map((row) => ({ ...row, model: 'baseline/abstain' }));
  const { stdout } = await chartjury(['agreement', saved(rows)]);
  expect(stdout).toMatch(/undefined +\[1\][^]*\[1\] Agreement needs at least two raters/);
  expect(stdout).toContain('Note (demonstration)');
  expect(stdout).not.toMatch(/inferior|insufficient/);
});

test('a name in the file cannot steer the terminal', async () => {
  const { stdout } = await chartjury(['agreement', saved([...published('a\u001B[2m'), ...published('b')])]);
  expect(stdout).toContain('the mean of a, b');
  expect(stdout).not.toContain('\u001B');
});

test('a file without scores is bad input', async () => {
  expect(await chartjury(['agreement', saved([])])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('no scores'),
  });
});
