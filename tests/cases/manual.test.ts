import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { expect, test } from 'vitest';
import { loadScenarios } from '../../server/cases/library.ts';
import { loadTaxonomy } from '../../server/cases/taxonomy.ts';
import { catalogue } from './catalogue.ts';

const PAGE = 'docs/scenarios.md';
const MARKER = '<!-- The rest is made from the scenario files: npx vitest run tests/cases/manual -u -->';

test('the manual lists the scenarios as the files have them', async () => {
  const [written] = readFileSync(PAGE, 'utf8').split(MARKER);
  const page = `${written}${MARKER}\n\n${catalogue(await loadScenarios(), await loadTaxonomy())}`;
  await expect(await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE })).toMatchFileSnapshot(
    `../../${PAGE}`,
  );
});
