import { expect, test } from 'vitest';
import { readChartsFromExport } from '../../server/chart/bulk/from-export.ts';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { readChartFromServer } from '../../server/chart/ehr/from-server.ts';
import { typesToRead, type Need } from '../../server/chart/needs.ts';
import { syntheticShare } from '../../server/study/synthetic-share.ts';
import { dataOf } from '../../server/report/results/methods.ts';
import { signInAsBackend } from '../../server/smart/backend.ts';
import { chartsFile, twoCharts } from '../sandbox/two-charts.ts';
import { backendClient, ec, jwksOf } from '../smart/keys.ts';
import { scripted, searchset } from './signed-in.ts';

const needs: Need[] = [{ type: 'Condition' }];
const patient = (fields) => ({ resourceType: 'Patient', id: 'a', ...fields });

const readers = {
  files: async (resource, options) =>
    (await readChartsFromFiles([chartsFile([resource])], needs, undefined, options))[0],
  server: (resource, options) =>
    readChartFromServer(
      scripted((url) => (url.includes('Condition') ? searchset([]) : resource)),
      'a',
      needs,
      undefined,
      options,
    ),
  async export(resource, options) {
    const sandbox = await twoCharts({ sources: [chartsFile([resource])], jwks: jwksOf(ec) });
    const connection = await signInAsBackend(
      { ...sandbox.ehr, backend: backendClient() },
      typesToRead(needs),
      { now: sandbox.now, fetch },
    );
    const sleep = async (ms) => sandbox.wait(ms / 1000);
    return (await readChartsFromExport(connection, { needs, onSkipped() {}, sleep, ...options }))[0];
  },
};

test.each(Object.keys(readers))('%s: race and language are kept only when asked for', async (name) => {
  const resource = patient({
    meta: { security: [{ code: 'HTEST' }] },
    extension: [
      {
        url: 'http://hl7.org/fhir/us/core/StructureDefinition/us-core-race',
        extension: [{ url: 'ombCategory', valueCoding: { code: '2028-9' } }],
      },
    ],
    communication: [{ language: { coding: [{ code: 'es' }] } }],
  });
  expect((await readers[name](resource, { subgroups: true })).timeline).toMatchObject({
    traits: { race: 'Asian', language: 'Spanish' },
    isSynthetic: true,
  });
  expect((await readers[name](resource, {})).timeline).not.toHaveProperty('traits');
});

test.each([
  [{ meta: { tag: [null, { code: 'HTEST' }] } }, true],
  [{ meta: { tag: [{ code: 'synthea-5-2019' }] } }, true],
  [{ identifier: [{ system: 'https://github.com/synthetichealth/synthea', value: '1' }] }, true],
  [{ extension: [{ url: 'http://synthetichealth.github.io/synthea/quality-adjusted-life-years' }] }, true],
  [{ name: [{ given: ['Synthea'] }], meta: { security: [{ code: 'N' }] } }, undefined],
  [{ meta: 'odd', identifier: 3 }, undefined],
])('a Patient with %j is synthetic: %s', async (fields, expected) => {
  for (const read of [readers.files, readers.server])
    expect((await read(patient(fields), {})).timeline.isSynthetic).toBe(expected);
});

test('the label speaks of the charts that were used', () => {
  const charts = [
    { code: 'test', timeline: { isSynthetic: true } },
    { code: 'real', timeline: {} },
  ];
  const labels = [['test'], ['test', 'real'], ['real'], []].map((patients) =>
    dataOf([{ patients }], 'unknown', syntheticShare(charts, [{ patients }])),
  );
  expect(labels).toEqual(['synthetic', 'mixed', 'unknown', 'none']);
});
