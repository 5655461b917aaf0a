import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildCases } from '../../server/cases/build.ts';
import { promptText } from '../../server/cases/case.ts';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { noteBody } from '../../server/chart/notes/formats.ts';
import { UserError } from '../../server/errors.ts';
import { everyType } from '../cases/building.ts';
import { chartjury, jsonLines } from '../support/cli.ts';
import { dataPath } from '../support/files.ts';

const sources = ['', ...readdirSync(dataPath('fhir'), { recursive: true })]
  .map((name) => join(dataPath('fhir'), name))
  .filter((path) => path.endsWith('json') || (statSync(path).isDirectory() && !path.endsWith('licences')));

test('every file and folder gives cases or a reason', async () => {
  expect(sources.length).toBeGreaterThan(300);
  for (const source of sources) {
    const { code, stdout, stderr } = await chartjury(['cases', '--fhir', source, '--scenario', 'all']);
    // Only a source that holds nobody's records is bad input.
    const expected =
      code === 0 ? /^No \S+ case, |[1-9]\d* case\(s\)/m : /No Patient resource|holds no FHIR resource/;
    expect({ source, code, stderr }).toEqual({
      source,
      code: code && 2,
      stderr: expect.stringMatching(expected),
    });
    expect(() => jsonLines(stdout)).not.toThrow();
  }
}, 180_000);

test('every file and folder can be read for every type, with nothing malformed and no stray value', async () => {
  const kept = new Set();
  for (const source of sources) {
    const charts = await readChartsFromFiles([source], everyType.needs).catch((error) => {
      if (error instanceof UserError) return [];
      throw error;
    });
    const tallies = charts.flatMap(({ tally }) => tally);
    expect(tallies.filter(({ dropped }) => dropped.malformed).map(({ type }) => `${source} ${type}`)).toEqual(
      [],
    );
    for (const { type } of tallies.filter((tally) => tally.kept > 0)) kept.add(type);
    const { cases } = buildCases({
      charts: charts.map(({ timeline }) => ({ code: 'P01', timeline })),
      scenarios: [{ ...everyType, index: { ...everyType.index, orEndOfRecord: true } }],
      perPatient: 3,
      seed: 1,
      contextTokens: null,
    });
    expect(
      cases
        .map(promptText)
        .join()
        .match(/.{0,40}(?:undefined|NaN|\[object|\p{Co})/u)?.[0],
    ).toBeUndefined();
  }
  // The data holds no Appointment or Communication.
  expect(kept.size).toBe(15);
}, 180_000);

test.each([
  ['synthea', ['egfr', 'lab-trend', 'pre-visit-summary', 'explain-results']],
  ['bulk/inferno-group-1a', ['egfr', 'pre-visit-summary', 'explain-results']],
  // These have no lab results, and MIMIC's are microbiology.
  ['bulk/smart-10', ['pre-visit-summary']],
  ['vendor/epic', ['pre-visit-summary']],
  ['vendor/meditech', ['pre-visit-summary']],
  ['mimic-demo', ['pre-visit-summary', 'explain-results']],
])('%s gives cases of %j, and a reason for the rest', async (folder, expected) => {
  const { stdout, stderr } = await chartjury(['cases', '--fhir', dataPath('fhir', folder)]);
  expect(new Set(jsonLines(stdout).map(({ scenario }) => scenario))).toEqual(new Set(expected));
  for (const id of ['egfr', 'lab-trend', 'explain-results'].filter((each) => !expected.includes(each)))
    expect(stderr).toContain(`No ${id} case, `);
});

test.each([
  ['DiagnosticReport-bone-density-report', 'DXA Bone density quantitative measurement panel'],
  ['documentreference-episode-summary', 'Resuscitation status  Do not resuscitate'],
])("the text of US Core's %s is read", async (name, words) => {
  const resource = JSON.parse(readFileSync(dataPath('fhir', 'us-core', `${name}.json`), 'utf8'));
  const { data, contentType } = resource.presentedForm?.[0] ?? resource.content[0].attachment;
  expect((await noteBody(Buffer.from(data, 'base64'), contentType)).text).toContain(words);
});

test('Synthea gives cases in at least 15 subcategories', async () => {
  const listed = JSON.parse((await chartjury(['scenarios', '--json'])).stdout);
  const { stdout } = await chartjury(['cases', '--fhir', dataPath('fhir', 'synthea'), '--scenario', 'all']);
  const fromCharts = jsonLines(stdout).filter(({ scenario }) => scenario !== 'reported-study-summary');
  const subcategories = new Set(
    fromCharts.map(({ scenario }) => listed.find(({ id }) => id === scenario).subcategory),
  );
  expect(subcategories.size).toBeGreaterThanOrEqual(15);
}, 120_000);
