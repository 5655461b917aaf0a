import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readChartFromServer } from '../../server/chart/ehr/from-server.ts';
import { readChartsFromOpenServer } from '../../server/chart/ehr/open-server.ts';
import { fetchResource } from '../../server/chart/ehr/request.ts';
import { testSite } from '../support/site.ts';
import { lab, note, patient } from './records.ts';
import { scripted, searchset } from './signed-in.ts';

const needs = [{ type: 'Observation', categories: ['laboratory'] }, { type: 'DocumentReference' }];
const content = [{ attachment: { contentType: 'text/plain', url: 'Binary/b' } }];

function answer(url) {
  if (url.startsWith('Patient')) return patient();
  if (url.startsWith('Binary')) return { resourceType: 'Binary', data: btoa('Doing well.') };
  return searchset([
    url.startsWith('Observation') ? lab('2020-01-01', 1) : note('2020-06-01', '', { content }),
  ]);
}

test.each([0, 1, 2, 3])(
  'an EHR that goes down after %d answers gives no half-read chart',
  async (answers) => {
    const failing = scripted((url) => (answers-- > 0 ? answer(url) : 500));
    await expect(readChartFromServer(failing, 'pat-1', needs)).rejects.toMatchObject({ code: 'unavailable' });
  },
);

test('a type that fails on an EHR that is up is marked, and the rest is read', async () => {
  const faulty = scripted((url) => (url.startsWith('Observation') ? 500 : answer(url)));
  const { timeline } = await readChartFromServer(faulty, 'pat-1', needs);
  expect(timeline).toMatchObject({ events: [{ text: 'Doing well.' }], gaps: [{ search: needs[0] }] });
});

test.each([
  ['before the answer', (response) => response.destroy()],
  ['in the middle of it', (response) => response.write('{"resourceType":', () => response.destroy())],
])('a connection that drops %s is tried again', async (_, drop) => {
  let drops = 1;
  const server = createServer(({ url }, response) => {
    if (url.startsWith('/Observation') && drops-- > 0) drop(response);
    else
      response.end(JSON.stringify(url.includes('Patient?') ? searchset([patient()]) : answer(url.slice(1))));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const base = `http://127.0.0.1:${server.address().port}`;
  const [{ timeline }] = await readChartsFromOpenServer(base, needs, fetch, new AbortController().signal);
  expect([drops, timeline.gaps, timeline.events.length]).toEqual([-1, [], 2]);
});

test('once a request has given up on the EHR, the next is tried once', async () => {
  const gone = scripted(() => {
    throw new TypeError('fetch failed');
  });
  for (const id of ['a', 'b']) await fetchResource(gone, `Binary/${id}`);
  expect(gone.asked).toEqual([...Array(4).fill('Binary/a'), 'Binary/b']);
});

test('an outage in the middle of a cohort keeps the whole charts, passes over nobody, and is reported', async () => {
  const site = await testSite();
  const lead = await site.signIn();
  let patientsRead = 0;
  // The EHR stops as soon as it has sent the fifth Patient, so none of that chart's searches is answered.
  vi.spyOn(site.sandbox.requests, 'push').mockImplementation(({ url }) => {
    if (url.startsWith('/fhir/Patient/') && ++patientsRead === 5) void site.sandbox.close();
    return 0;
  });
  const key = await lead.call('createStudy', {
    scenarios: ['pre-visit-summary'],
    models: ['baseline/latest-facts'],
    jurors: [],
    seed: 1,
    patients: { cohort: 'Group/all', sample: 5 },
  });
  await site.phase(lead, key).toBe('review');
  const { patients, ledger } = site.studies.find(key.study);
  expect(patients.map(({ timeline }) => timeline.gaps)).toEqual([[], [], [], []]);
  expect(ledger.excludedPatients).toEqual({});
  expect((await lead.call('study', key)).stopped).toContain('The EHR gave no answer');
});
