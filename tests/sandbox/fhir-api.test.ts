import { expect, test } from 'vitest';
import { authorize } from '../support/sandbox.ts';
import { authorizeUrl, exchange, fhirGetter, launchedWith, twoCharts } from './two-charts.ts';

const idsIn = (bundle) => (bundle.entry ?? []).map(({ resource }) => resource.id).join(' ');

/** For each path: the status of a failure or a read, or the ids that a search found. */
async function expectAnswers(get, expected) {
  const answers = {};
  for (const path of Object.keys(expected)) {
    const response = await get(path);
    const body = await response.json();
    answers[path] = body.resourceType === 'Bundle' ? idsIn(body) : response.status;
  }
  expect(answers).toEqual(expected);
}

test('only the metadata is served without a valid token', async () => {
  const sandbox = await twoCharts();
  const expected = { metadata: 200, 'Patient/a': 401, 'Patient/none': 401, 'Observation?patient=a': 401 };
  await expectAnswers((path) => fetch(`${sandbox.iss}/${path}`), expected);
  await expectAnswers(fhirGetter(sandbox, 'made-up'), expected);
});

test('nothing can be written', async () => {
  const { iss } = await twoCharts();
  expect((await fetch(`${iss}/Patient/a`, { method: 'DELETE' })).status).toBe(405);
});

test('patient scopes reach the patient in context and no other', async () => {
  await expectAnswers(await launchedWith(await twoCharts(), 'patient/*.read'), {
    'Patient/a': 200,
    'Patient/b': 403,
    'Patient/none': 404,
    Patient: 'a',
    'Patient?_id=b': '',
    Observation: 'a1 a2 a3',
    'Observation?patient=b': 403,
    'Observation?subject=Patient/a,Patient/b': 403,
    'Observation/b1': 403,
    'Binary/note-b': 403,
    'Medication/drug': 200,
    'Practitioner/locum': 200,
  });
});

test('patient scopes reach nobody without a patient in context', async () => {
  const sandbox = await twoCharts();
  const { code } = await authorize(authorizeUrl(sandbox, { scope: 'patient/*.rs' }));
  const { access_token } = await exchange(sandbox, code);
  await expectAnswers(fhirGetter(sandbox, access_token), { 'Patient/a': 403, Observation: 403 });
});

test("user scopes reach the clinician's own patients", async () => {
  const sandbox = await twoCharts();
  await expectAnswers(await launchedWith(sandbox, 'user/*.rs'), { Patient: 'a b', 'Binary/note-b': 200 });
  await expectAnswers(await launchedWith(sandbox, 'user/*.rs', 'locum'), {
    Patient: 'a',
    'Patient/b': 403,
    'Observation?code=2160-0': 'a1',
    'Binary/note-b': 403,
  });
});

test('a scope covers its own type and interaction', async () => {
  await expectAnswers(await launchedWith(await twoCharts(), 'patient/Observation.r patient/Patient.s'), {
    'Observation/a1': 200,
    'Observation?patient=a': 403,
    'Patient/a': 403,
    Patient: 'a',
    'Medication/drug': 403,
  });
});

test('search filters by token and date', async () => {
  await expectAnswers(await launchedWith(await twoCharts(), 'patient/Observation.rs'), {
    'Observation?patient=Patient/a&category=laboratory': 'a1 a2',
    'Observation?category=laboratory&code=2160-0,29463-7': 'a1',
    'Observation?code=http://loinc.org|4548-4': 'a2',
    'Observation?code=http://snomed.info/sct|4548-4': '',
    'Observation?status=final&unknown=1': 'a1 a2 a3',
    'Observation?date=2020': 'a1 a2',
    'Observation?date=2020-06': 'a2',
    'Observation?date=ge2020-06-15&date=le2020-06-15': 'a2',
    'Observation?date=gt2020-06-15': 'a3',
    'Observation?date=lt2020-01-01T05:00:00Z': 'a1',
    'Observation?date=ge2021-07-01': 'a3',
    'Observation?date=yesterday': 400,
    'Observation?_count=-1': 400,
  });
});

test('next links keep the search and give each match once', async () => {
  const get = await launchedWith(await twoCharts({ pageSize: 2 }), 'user/Observation.rs');
  const pages: string[] = [];
  for (let url = 'Observation?category=laboratory&_count=50'; url;) {
    const bundle = await (await get(url)).json();
    expect(bundle.total).toBe(3);
    pages.push(idsIn(bundle));
    url = bundle.link.find(({ relation }) => relation === 'next')?.url;
  }
  expect(pages).toEqual(['a1 a2', 'b1']);
});
