import { expect, test } from 'vitest';
import { oneOfEachType } from '../chart/one-of-each-type.ts';
import { bundleFile, coded, lab, note, visit } from '../chart/records.ts';
import { authorize, ehrLaunch } from '../support/sandbox.ts';
import { authorizeUrl, exchange, twoCharts } from './two-charts.ts';

const TYPES =
  'Patient Observation CarePlan MedicationRequest MedicationStatement Medication Binary Encounter';

/** A sandbox with one chart, read without the app's own client. */
async function vendor(profile, { types = `${TYPES} DocumentReference`, more = [] } = {}) {
  const sandbox = await twoCharts({ profile, sources: [bundleFile([...oneOfEachType(), ...more])] });
  const scope = `launch ${types.replace(/\w+/g, 'patient/$&.read')}`;
  const { code } = await authorize(authorizeUrl(sandbox, { ...(await ehrLaunch(sandbox)), scope }));
  const { access_token } = await exchange(sandbox, code);
  const get = (path, accept = 'application/fhir+json') =>
    fetch(new URL(path, `${sandbox.iss}/`), { headers: { accept, authorization: `Bearer ${access_token}` } });
  const json = async (path) => (await get(path)).json();
  const matches = async (path) =>
    ((await json(path)).entry ?? [])
      .filter(({ search }) => search.mode === 'match')
      .map(({ resource }) => resource);
  const statuses = (...paths) => Promise.all(paths.map(async (path) => (await get(path)).status));
  return { sandbox, get, json, matches, statuses };
}

const issueCodes = ({ issue }) => issue.map(({ details }) => details.coding[0].code);
const nextOf = ({ link }) => link.find(({ relation }) => relation === 'next')?.url;

test('epic turns searches down with its own codes, and a missing scope with no body', async () => {
  const { get, json, statuses } = await vendor('epic');
  const paths = ['Observation?patient=pat-1', 'CarePlan?patient=pat-1', 'Observation?category=therapy'];
  expect(await statuses(...paths, 'MedicationStatement')).toEqual([400, 400, 400, 404]);
  expect((await Promise.all(paths.map(json))).flatMap(issueCodes)).toEqual(['59108', '59108', '59022']);
  const refused = await get('Condition');
  expect([refused.status, await refused.text()]).toEqual([403, '']);
  expect(refused.headers.get('www-authenticate')).toContain('insufficient_scope');
});

test('epic adds an outcome to every page, counts one page, and lets its pages expire', async () => {
  const { sandbox, json, statuses } = await vendor('epic');
  const empty = await json('Observation?code=none');
  expect([empty.total, ...issueCodes(empty.entry[0].resource)]).toEqual([0, '4119', '4101']);
  const page = await json('Observation?category=laboratory&_count=1');
  expect([page.total, page.entry.length]).toEqual([1, 2]);
  expect([...new URL(nextOf(page)).searchParams.keys()]).toEqual(['sessionID']);
  expect(nextOf(await json(nextOf(page)))).toBeUndefined();
  sandbox.wait(601);
  expect(await statuses(nextOf(page))).toEqual([410]);
});

test('epic gives drugs by reference under long ids, whatever code is asked for', async () => {
  const { json, matches } = await vendor('epic');
  const [{ id, medicationReference }] = await matches('MedicationRequest?code=none');
  expect(id.length).toBeGreaterThan(64);
  expect(medicationReference.display).toBe('Allopurinol 100 mg');
  expect((await json(medicationReference.reference)).code.text).toBe('Allopurinol 100 mg');
});

test('oracle has its own page sizes and orders, and finds a blood pressure only by its panel', async () => {
  const pressure = lab('2021-01-01', 120, { code: coded('55284-4') });
  const older = Array.from({ length: 210 }, () => lab('2010-01-01', 1));
  const { matches, statuses } = await vendor('oracle', { more: [...older, pressure, visit('2001', '2001')] });
  const page = await matches('Observation?patient=pat-1');
  expect([page.length, page[0].id]).toEqual([50, pressure.id]);
  expect(page[0].code.coding.at(-1).system).toContain('codeSet');
  expect(await matches('Observation?_count=999')).toHaveLength(200);
  expect((await matches('Encounter'))[0].period.start).toBe('2001');
  expect(await matches('Observation?code=55284-4')).toEqual([]);
  expect(await matches('Observation?code=85354-9')).toHaveLength(1);
  expect(await matches('MedicationRequest?authoredon=1900')).toHaveLength(1);
  expect(
    await statuses(
      'Observation?date=ge2020&_lastUpdated=ge2020',
      'DocumentReference?date=ge2020-01-01&date=le2021-01-01',
      'DocumentReference?date=ge2020-01-01T00:00:00Z&date=le2021-01-01T00:00:00Z',
    ),
  ).toEqual([400, 400, 200]);
});

test("oracle's Binary needs the right Accept, and the scope of its document", async () => {
  const more = [note('2020-06-01', 'Doing well.', { id: 'n' })];
  const { get, json } = await vendor('oracle', { more });
  const { url } = (await json('DocumentReference/n')).content[0].attachment;
  expect(atob((await json(url)).data)).toBe('Doing well.');
  expect(await (await get(url, 'text/plain')).text()).toBe('Doing well.');
  expect((await get(url, 'application/json')).status).toBe(406);
  const binaryOnly = await vendor('oracle', { types: 'Binary', more });
  expect(await binaryOnly.statuses(url.slice(url.indexOf('Binary/')))).toEqual([403]);
});

test('athena wants an intent, writes units as text, and is sometimes busy', async () => {
  const { get, matches, statuses } = await vendor('athena');
  expect(await statuses('MedicationRequest', 'MedicationRequest?intent=order')).toEqual([403, 200]);
  expect((await matches('Observation')).flatMap(({ valueQuantity }) => valueQuantity ?? [])).toEqual([
    { value: 210, unit: 'x10e3/uL' },
    { value: 61, unit: 'mL/min/1.73' },
    { value: 71300, unit: 'g' },
  ]);
  const answers = await Promise.all(Array.from({ length: 40 }, () => get('Patient/pat-1')));
  expect(
    answers.filter(({ ok }) => !ok).map(({ status, headers }) => [status, headers.get('retry-after')]),
  ).toEqual([[429, '1']]);
});
