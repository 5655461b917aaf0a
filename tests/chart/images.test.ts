import { describe, expect, it } from 'vitest';
import { imagesIn } from '../../server/cases/case.ts';
import { imageParts } from '../../server/cases/images.ts';
import { readChartsFromExport } from '../../server/chart/bulk/from-export.ts';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { readChartFromServer } from '../../server/chart/ehr/from-server.ts';
import { typesToRead } from '../../server/chart/needs.ts';
import { viewsOf } from '../../server/chart/view.ts';
import { signInAsBackend } from '../../server/smart/backend.ts';
import { greyPng, withChunk } from '../images/samples.ts';
import { chartsFile } from '../sandbox/two-charts.ts';
import { backendClient, ec, jwksOf } from '../smart/keys.ts';
import { testSandbox } from '../support/sandbox.ts';
import { signedIn, takeRequests } from './signed-in.ts';

const subject = { reference: 'Patient/a' };
const at = (day) => `2020-01-${day}T12:00:00Z`;
const tagged = (grey) =>
  withChunk(Buffer.from(greyPng(grey), 'base64'), 'tEXt', 'Quillon').toString('base64');
const inline = (grey) => ({ contentType: 'image/png', data: tagged(grey) });
const linked = (grey) => ({ contentType: 'image/png', url: `Binary/b${grey}` });
const restricted = { meta: { security: [{ code: 'R' }] } };
const media = (id, content, more = {}) => ({
  resourceType: 'Media',
  id,
  status: 'completed',
  subject,
  createdDateTime: at(10),
  content,
  ...more,
});
const MEDIA = [
  media('m1', inline(1)),
  media('m2', linked(2)),
  media('late', inline(3), { issued: at(20) }),
  media('secret', linked(4), restricted),
  media('wrong', inline(5), { status: 'entered-in-error' }),
  media('other', inline(6), { subject: { reference: 'Patient/b' } }),
  media('label', linked(7)),
  media('away', { contentType: 'image/png', url: 'http://127.0.0.1:1/Binary/away' }),
];
const records = [
  { resourceType: 'Patient', id: 'a', photo: [inline(99)] },
  { resourceType: 'Patient', id: 'b' },
  ...MEDIA,
  ...[2, 4, 7, 9].map((grey) => ({
    resourceType: 'Binary',
    id: `b${grey}`,
    ...inline(grey),
    ...(grey === 7 && restricted),
  })),
  {
    resourceType: 'DiagnosticReport',
    id: 'r',
    status: 'final',
    subject,
    code: { text: 'CT' },
    issued: at(11),
    presentedForm: [inline(8)],
    contained: [media('inner', inline(10))],
    media: [...MEDIA.map(({ id }) => `Media/${id}`), '#inner'].map((reference) => ({ link: { reference } })),
  },
  {
    resourceType: 'DocumentReference',
    id: 'd',
    status: 'current',
    subject,
    date: at(12),
    content: [{ attachment: linked(9) }],
  },
];

const sandboxOf = () => testSandbox({ sources: [chartsFile(records)], jwks: jwksOf(ec), exportSeconds: 0 });
const sources = {
  files: async (needs) => (await readChartsFromFiles([chartsFile(records)], needs))[0],
  server: async (needs) => readChartFromServer((await signedIn(await sandboxOf(), needs)).fhir, 'a', needs),
  async export(needs) {
    const ehr = { ...(await sandboxOf()).ehr, backend: backendClient() };
    const connection = await signInAsBackend(ehr, typesToRead(needs));
    return (await readChartsFromExport(connection, { needs, onSkipped() {} }))[0];
  },
};

const GREYS = new Map(Array.from({ length: 100 }, (_, grey) => [greyPng(grey), grey]));
const shown = ({ timeline }, needs, day) =>
  imagesIn(imageParts(viewsOf(timeline, needs)({ at: Date.parse(at(day)), offset: 0 })))
    .map(({ base64 }) => GREYS.get(base64))
    .sort((a, b) => a - b);

describe.each(Object.entries(sources))('from %s', (_, read) => {
  it('gives the stripped images that were known, and are the patient’s to show', async () => {
    const needs = [
      { type: 'DiagnosticReport', images: true },
      { type: 'DocumentReference', images: true },
    ];
    const chart = await read(needs);
    expect(shown(chart, needs, 10)).toEqual([]);
    expect(shown(chart, needs, 15)).toEqual([1, 2, 8, 9, 10]);
    expect(shown(chart, needs, 20)).toEqual([1, 2, 3, 8, 9, 10]);
    expect(shown(chart, [{ type: 'DiagnosticReport' }], 20)).toEqual([]);
    expect(chart.tally[0].unavailable).toContain('an image is restricted');
  });

  it('reads Media by themselves', async () => {
    const needs = [{ type: 'Media' }];
    expect(shown(await read(needs), needs, 15)).toEqual([1, 2]);
  });
});

it('asks for and keeps no image that is not declared, and fetches no restricted one', async () => {
  const sandbox = await sandboxOf();
  const plain = [{ type: 'DiagnosticReport' }, { type: 'DocumentReference' }];
  expect(typesToRead(plain)).not.toContain('Media');
  const { fhir } = await signedIn(sandbox, plain, { more: ['Media'] });
  expect(JSON.stringify(await readChartFromServer(fhir, 'a', plain))).not.toContain('iVBOR');
  expect(takeRequests(sandbox).filter(({ type }) => ['Media', 'Binary'].includes(type))).toEqual([]);
  await readChartFromServer(fhir, 'a', [{ type: 'DiagnosticReport', images: true }]);
  expect(
    takeRequests(sandbox)
      .flatMap(({ type, id }) => (type === 'Binary' ? id : []))
      .sort(),
  ).toEqual(['b2', 'b7']);
});
