import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { chartjury } from '../support/cli.ts';
import { dataPath } from '../support/files.ts';

const path = (name) => dataPath('medhelm', 'leaderboard', name);
const ranked = async (...names) =>
  JSON.parse((await chartjury(['leaderboard', ...names.map(path), '--json'])).stdout);

test.each([
  ['37', ['leaderboard_37.csv']],
  ['35', ['leaderboard_35.csv']],
  ['37', ['.']],
  ['37', ['leaderboard_35.csv', 'leaderboard_37.csv']],
])('MedHELM’s aggregates over %s benchmarks come from %j', async (benchmarks, names) => {
  const expected = parse(readFileSync(path('expected_aggregates.csv')), { columns: true, bom: true }).filter(
    (row) => row.benchmarks === benchmarks,
  );
  const { models, categories, subcategories } = await ranked(...names);
  expect([models.length, categories.length, subcategories.length]).toEqual([9, 5, 22]);
  for (const row of expected) {
    const { winRate, winSd, macroAverage, macroSd } = models.find(({ model }) => model === row.model);
    expect([winRate, winSd, macroAverage, macroSd]).toEqual(
      ['win_rate', 'win_sd', 'macro_avg', 'macro_sd'].map((name) =>
        expect.closeTo(Number(row[`recomputed_${name}`]), 5),
      ),
    );
    expect(Math.abs(winRate - row.published_win_rate)).toBeLessThan(0.0025);
  }
});

test.each(['all_judges', 'judge_only_gpt', 'judge_only_claude', 'judge_only_llama'])(
  'jury_%s.csv is read as 13 benchmarks scored from 1 to 5',
  async (name) => {
    const { scenarios } = await ranked(`jury_${name}.csv`);
    expect(scenarios.map(({ scale }) => scale)).toEqual(
      Array.from({ length: 13 }, () => ({ min: 1, max: 5 })),
    );
  },
);

test.each(['costs.csv', 'token_utilization.csv', 'expected_aggregates.csv'])(
  '%s is not ranked',
  async (name) => {
    expect((await chartjury(['leaderboard', path(name)])).code).toBe(2);
  },
);
