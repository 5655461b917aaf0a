import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { readFhirFiles } from '../../server/chart/files.ts';
import { tempFile } from '../support/files.ts';
import { bundleFile, everything, lab, order, patient, rendered } from './records.ts';

async function read(path) {
  const [resources, skipped] = [[], []];
  for await (const resource of readFhirFiles([path], (message) => skipped.push(message)))
    resources.push(resource);
  return { resources, skipped };
}

test('references within a Bundle become Type/id, and a resource without an id gets one', async () => {
  const entry = [
    {
      resource: {
        resourceType: 'Condition',
        subject: { reference: 'urn:uuid:abc-1' },
        encounter: { reference: 'https://ehr.example/Encounter/9' },
      },
    },
    { fullUrl: 'urn:uuid:abc-1', resource: { resourceType: 'Patient' } },
    { fullUrl: 'https://ehr.example/Encounter/9', resource: { resourceType: 'Encounter', id: '9' } },
  ];
  const { resources } = await read(tempFile('b.json', JSON.stringify({ resourceType: 'Bundle', entry })));
  expect(resources).toMatchObject([
    {
      id: expect.stringMatching(/^\w+$/),
      subject: { reference: 'Patient/abc-1' },
      encounter: { reference: 'Encounter/9' },
    },
    { id: 'abc-1' },
    { id: '9' },
  ]);
});

const ndjson = `\uFEFF${JSON.stringify(patient())}\r\n\r\n{"name": "Quillon\r\n${JSON.stringify(lab('2020', 1))}`;

test.each([
  ['a.ndjson', ndjson],
  ['a.json', ndjson],
  ['a.ndjson.gz', gzipSync(ndjson)],
])('%s with a BOM, CRLF and a broken line gives the rest, and names the line only', async (name, content) => {
  const { resources, skipped } = await read(tempFile(name, content));
  expect(resources.map(({ resourceType }) => resourceType)).toEqual(['Patient', 'Observation']);
  expect(skipped).toEqual([expect.stringMatching(/, line 3, is not JSON\.$/)]);
});

test('a folder is read without its hidden and unrelated files', async () => {
  const folder = dirname(bundleFile([patient()]));
  writeFileSync(join(folder, '._chart.json'), Buffer.from([0, 5, 255]));
  writeFileSync(join(folder, 'manifest.json'), '{"output": []}');
  expect(await read(folder)).toMatchObject({
    resources: [{ id: 'pat-1' }],
    skipped: [expect.stringMatching(/manifest/)],
  });
});

test.each([
  ['cut.json', '{"resourceType": "Patient", "name": "Quillon', /is not valid JSON/],
  ['other.json', '{"name": "Quillon"}', /holds no FHIR resource/],
  ['latin.json', Buffer.from('{"name": "Quillón"}', 'latin1'), /not UTF-8/],
  ['cut.ndjson.gz', gzipSync(ndjson).subarray(0, 40), /Cannot read/],
])('%s is refused without quoting it', async (name, content, message) => {
  const error = await read(tempFile(name, content)).catch((fault) => fault);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain('Quill');
});

test('two people under one id are left out, not merged', async () => {
  const files = [bundleFile([patient()]), bundleFile([patient({ birthDate: '1980-01-01' })])];
  const skipped = [];
  expect(await readChartsFromFiles(files, everything, (message) => skipped.push(message))).toEqual([]);
  expect(skipped).toEqual([expect.stringContaining('two people')]);
});

test('two versions of one Patient that disagree on sex leave it unrecorded', async () => {
  const [chart] = await readChartsFromFiles(
    [bundleFile([patient(), patient({ gender: 'male' })])],
    everything,
  );
  expect(rendered(chart)).toContain('- Sex: not recorded');
});

test('two drugs under one id name neither', async () => {
  const drug = (text) => ({ resourceType: 'Medication', id: 'm', code: { text } });
  const ordered = order(undefined, '2020-06-01', { medicationReference: { reference: 'Medication/m' } });
  const files = [bundleFile([patient(), ordered, drug('Warfarin')]), bundleFile([drug('Aspirin')])];
  expect(rendered((await readChartsFromFiles(files, everything))[0])).toContain(
    '- Medicine (name not available)',
  );
});
