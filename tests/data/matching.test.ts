import { expect, it } from 'vitest';
import { paths } from '../../server/paths.ts';
import { chartjury } from '../support/cli.ts';
import { dataPath } from '../support/files.ts';

// The figures in docs/matched-cases.md. Whoever changes them must read the new matches.
it.each([
  ['Synthea', () => dataPath('fhir', 'synthea')],
  ['the fixtures', () => paths.fixtures],
])('matches none of MedQA’s first 300 items to %s', async (_, charts) => {
  const { stdout, stderr } = await chartjury([
    'cases',
    '--exam',
    dataPath('medhelm', 'medqa'),
    '--fhir',
    charts(),
  ]);
  expect(stdout).toBe('');
  expect(stderr).toContain('MedQA: 0 of 300 item(s) matched');
  const counts = [...stderr.matchAll(/(\d+) unmatched/g)].map(([, count]) => Number(count));
  expect(counts.reduce((a, b) => a + b)).toBe(300);
  expect(stderr).toContain('35 unmatched: it describes no patient');
});
