import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { canReadChart, readPatientBanner } from '../../server/chart/ehr/access.ts';
import { readChartFromServer } from '../../server/chart/ehr/from-server.ts';
import { chartjury, jsonLines } from '../support/cli.ts';
import {
  allergy,
  chartOf,
  coded,
  everything,
  lab,
  note,
  order,
  patient,
  problem,
  rendered,
} from './records.ts';

const resources = [
  patient(),
  problem('Gout', { recordedDate: '2019-01-01', encounter: { reference: 'Encounter/unneeded' } }),
  allergy('Latex', { recordedDate: '2019-01-01' }),
  lab('2020-01-01', 1.1),
  lab('2020-02-01', 1.2),
  lab('2020-03-01', 9, { category: [coded('survey')], code: { text: 'Mood' } }),
  lab('2020-04-01', 8, { subject: { reference: 'Patient/other' } }),
  order(undefined, '2020-01-01', { medicationReference: { reference: 'Medication/m' } }),
  { resourceType: 'Medication', id: 'm', code: { text: 'Allopurinol' } },
  note('2020-06-01', '', { content: [{ attachment: { contentType: 'text/plain', url: 'Binary/b' } }] }),
  note('2020-06-02', '', { content: [{ attachment: { contentType: 'text/plain', url: 'Coverage/c' } }] }),
  { resourceType: 'Binary', id: 'b', contentType: 'text/plain', data: btoa('Quillon is well.') },
];

/** A careless server: it ignores every search parameter, and gives one entry a page with a warning. */
async function fhirServer(intercept = () => undefined) {
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, baseUrl);
    const [type, id] = url.pathname.split('/').slice(2);
    const page = Number(url.searchParams.get('page'));
    requests.push(request.url.replace('/fhir/', ''));
    const matches = resources.filter(({ resourceType }) => resourceType === type);
    const bundle = {
      resourceType: 'Bundle',
      entry: [{ resource: matches[page] }, { resource: { resourceType: 'OperationOutcome' } }],
      link: matches[page + 1] ? [{ relation: 'next', url: `${baseUrl}/${type}?page=${page + 1}` }] : [],
    };
    const status = intercept(type, bundle) ?? 200;
    response.writeHead(status, { 'retry-after': '0' });
    response.end(JSON.stringify(id ? matches.find((each) => each.id === id) : bundle));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const baseUrl = `http://127.0.0.1:${server.address().port}/fhir`;
  return { requests, baseUrl, get: (url, options) => fetch(new URL(url, `${baseUrl}/`), options) };
}

test('a server gives the timeline that files give, with limits applied again locally', async () => {
  const chart = await readChartFromServer(await fhirServer(), 'pat-1', everything);
  expect(chart.timeline).toEqual({
    ...(await chartOf(resources)).timeline,
    drewOn: { MedicationRequest: ['Medication'], DocumentReference: ['Binary'] },
  });
  expect(rendered(chart)).toMatch(
    /Allopurinol.*## Lab results\n- Creatinine \(mg\/dL\): 1.1 \(day -181\), 1.2 \(day -150\)\n\n.*\[name\] is well/s,
  );
  expect(chart.tally.find(({ type }) => type === 'Observation').dropped).toEqual({
    'not declared': 1,
    'another patient': 1,
  });
});

test('only what is declared is requested, one category at a time', async () => {
  const server = await fhirServer();
  await readChartFromServer(server, 'pat-1', [
    { type: 'Condition' },
    { type: 'DocumentReference', categories: ['clinical-note'] },
    { type: 'Observation', categories: ['laboratory', 'vital-signs'] },
    { type: 'Observation', categories: ['laboratory'], codes: ['718-7'] },
    { type: 'Observation', codes: ['2160-0'] },
  ]);
  expect(server.requests.filter((url) => !url.includes('page=')).sort((a, b) => a.localeCompare(b))).toEqual([
    'Binary/b',
    'Condition?patient=pat-1&_count=200',
    'DocumentReference?patient=pat-1&category=clinical-note&_count=200',
    'Observation?patient=pat-1&category=laboratory&_count=200',
    'Observation?patient=pat-1&category=vital-signs&_count=200',
    'Observation?patient=pat-1&code=2160-0&_count=200',
    'Observation?patient=pat-1&code=2160-0&category%3Anot=laboratory&category%3Anot=vital-signs&_count=200',
    'Patient/pat-1',
  ]);
});

test('a refusal and endless pages are shown as not available, and a busy server is asked again', async () => {
  let busy = 2;
  const server = await fhirServer((type, bundle) => {
    if (type === 'Observation') bundle.link = [{ relation: 'next', url: 'Observation?page=1' }];
    if (type === 'Condition' && busy-- > 0) return 429;
    return type === 'AllergyIntolerance' ? 403 : 200;
  });
  const chart = await readChartFromServer(server, 'pat-1', everything);
  expect(rendered(chart)).toMatch(
    /## Problems\n- Gout.*## Allergies\nNot available.*## Lab results\nIncomplete/s,
  );
  expect(chart.tally.flatMap(({ unavailable }) => unavailable ?? [])).toEqual([
    'the server refused (HTTP 403)',
    'cut short, as the pages did not end',
  ]);
});

test('access needs the patient and every declared type, and an outage is no answer', async () => {
  const chart = await readChartFromServer(await fhirServer(), 'pat-1', everything);
  const check = async (failing, status) =>
    canReadChart(await fhirServer((type) => (type === failing ? status : 200)), chart, everything);
  expect([await check('Procedure', 403), await check('Patient', 404), await check('Condition', 403)]).toEqual(
    [true, false, false],
  );
  await expect(check('Condition', 503)).rejects.toMatchObject({ code: 'unavailable' });
});

test('the banner names the patient, if the token may read them', async () => {
  expect(await readPatientBanner(await fhirServer(), 'pat-1')).toEqual({ name: "Zoë Quillon O'Harrow77" });
  expect(await readPatientBanner(await fhirServer(() => 403), 'pat-1')).toBeNull();
});

test('`cases` reads a base URL, and follows no link outside it', async () => {
  const elsewhere = await fhirServer();
  const { baseUrl } = await fhirServer((type, bundle) => {
    if (type === 'Observation') bundle.link = [{ relation: 'next', url: `${elsewhere.baseUrl}/Observation` }];
  });
  const { stdout, stderr } = await chartjury(['cases', '--fhir', `${baseUrl}/`, '--scenario', 'egfr']);
  expect(jsonLines(stdout)).toHaveLength(1);
  expect(stderr).toContain('Observation not available, cut short, as a link led outside the server: P01.');
  expect(elsewhere.requests).toEqual([]);
});
