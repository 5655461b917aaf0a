import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chartjury, jsonLines } from '../support/cli.ts';
import { dataPath } from '../support/files.ts';

function identifiersIn(bundle) {
  const resources = bundle.entry.map(({ resource }) => resource);
  const person = resources.find(({ resourceType }) => resourceType === 'Patient');
  const staff = resources.flatMap(({ participant = [] }) =>
    participant.flatMap(({ individual }) => individual?.display?.split(' ').slice(1) ?? []),
  );
  const names = [...person.name.flatMap(({ given, family }) => [...given, family]), ...staff];
  return [
    `Patient/${person.id}`,
    ...names,
    ...names.map((name) => name.replace(/\d+$/, '')),
    ...[...(person.identifier ?? []), ...(person.telecom ?? [])].map(({ value }) => value),
    ...(person.address ?? []).flatMap(({ line = [], city }) => [...line, city]),
  ].filter(Boolean);
}

test('the Synthea bundles give cases of every scenario, with no name, identifier or date', async () => {
  const folder = dataPath('fhir', 'synthea');
  const { code, stdout } = await chartjury(['cases', '--fhir', folder, '--per-patient', '1000', '--trace']);
  const cases = jsonLines(stdout);
  expect(code).toBe(0);
  expect(new Set(cases.map(({ scenario }) => scenario))).toEqual(
    new Set(['egfr', 'explain-results', 'lab-trend', 'pre-visit-summary']),
  );

  const files = readdirSync(folder);
  expect(files).toHaveLength(12);
  for (const file of files) {
    const identifiers = new Set(identifiersIn(JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'))));
    const own = cases.filter(({ trace }) => identifiers.has(trace.patient));
    const text = own
      .map(({ id, prompt, expected }) => `${id} ${prompt} ${JSON.stringify(expected)}`)
      .join('\n');
    expect(own.length).toBeGreaterThan(0);
    expect(
      [...identifiers].filter((each) => new RegExp(`\\b${each.replace(/\W/g, '\\W')}\\b`, 'i').test(text)),
    ).toEqual([]);
    expect(
      text.match(/\b\d{4}-\d\d-\d\d|\d\/\d+\/\d{4}|\b(?:9\d|1\d\d) year|[\da-f]{8}-[\da-f]{4}/g),
    ).toBeNull();
  }
});

test.each([
  'bulk/inferno-group-1a',
  'bulk/smart-10',
  'mimic-demo',
  'ips',
  'us-core',
  'vendor/epic',
  'vendor/meditech',
  'vendor/oracle-cerner',
])('%s gives cases or a reason', async (folder) => {
  const { code, stdout, stderr } = await chartjury(['cases', '--fhir', dataPath('fhir', folder)]);
  expect(code).toBe(0);
  expect(stdout.includes('"scenario":"egfr"') || stderr.includes('No egfr case')).toBe(true);
});
