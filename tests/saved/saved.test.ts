import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { chartjury } from '../support/cli.ts';

const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.json'));

test.each(files)('%s gives a leaderboard and a report with all its scores', async (name) => {
  const path = join(import.meta.dirname, name);
  const { items } = JSON.parse(readFileSync(path, 'utf8'));
  const { models } = JSON.parse((await chartjury(['leaderboard', path, '--json'])).stdout);
  expect(models.reduce((total, { scored }) => total + scored, 0)).toBe(items.length);

  const { stdout } = await chartjury(['report', path]);
  for (const { model } of items) expect(stdout).toContain(model);
});
