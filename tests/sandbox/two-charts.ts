import { createHash } from 'node:crypto';
import { tempFile } from '../support/files.ts';
import { APP_URL, authorize, ehrLaunch, testSandbox } from '../support/sandbox.ts';

const observation = (id, patient, category, code, effectiveDateTime) => ({
  resourceType: 'Observation',
  id,
  status: 'final',
  subject: { reference: `Patient/${patient}` },
  category: [{ coding: [{ code: category }] }],
  code: { coding: [{ system: 'http://loinc.org', code }] },
  effectiveDateTime,
});

const resources = [
  { resourceType: 'Patient', id: 'a', name: [{ given: ['Patient'], family: 'A' }] },
  { resourceType: 'Patient', id: 'b', name: [{ given: ['Patient'], family: 'B' }] },
  observation('a1', 'a', 'laboratory', '2160-0', '2019-12-31T23:30:00-05:00'),
  observation('a2', 'a', 'laboratory', '4548-4', '2020-06-15'),
  observation('a3', 'a', 'vital-signs', '29463-7', '2021'),
  observation('b1', 'b', 'laboratory', '2160-0', '2020-01-01'),
  { resourceType: 'Medication', id: 'drug' },
  { resourceType: 'Binary', id: 'note-b', contentType: 'text/plain', data: 'bm90ZQ==' },
  {
    resourceType: 'DocumentReference',
    id: 'b2',
    subject: { reference: 'Patient/b' },
    content: [{ attachment: { url: 'Binary/note-b' } }],
  },
];

export const chartsFile = (charts) =>
  tempFile('charts.ndjson', charts.map((one) => JSON.stringify(one)).join('\n'));

/** Patients a and b, of whom the locum may read only a, under a clock that the test moves. */
export async function twoCharts(options = {}) {
  let time = Date.UTC(2025, 5, 15);
  const now = () => time;
  const sandbox = await testSandbox({ sources: [chartsFile(resources)], now, ...options });
  return { ...sandbox, now, wait: (seconds) => void (time += seconds * 1000) };
}

const VERIFIER = 'v'.repeat(43);
const form = (fields) =>
  new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));

/** Written from the specification, without the app's own client. */
export const authorizeUrl = (sandbox, changes = {}) =>
  `${sandbox.url}/auth/authorize?${form({
    response_type: 'code',
    client_id: 'chartjury',
    redirect_uri: `${APP_URL}/`,
    scope: 'openid fhirUser online_access user/Patient.rs',
    state: 'a state & more',
    aud: sandbox.iss,
    code_challenge: createHash('sha256').update(VERIFIER).digest('base64url'),
    code_challenge_method: 'S256',
    ...changes,
  }).toString()}`;

export async function postToken(sandbox, fields) {
  const body = form({ client_id: 'chartjury', ...fields });
  return (await fetch(`${sandbox.url}/auth/token`, { method: 'POST', body })).json();
}

export const exchange = (sandbox, code, changes = {}) =>
  postToken(sandbox, {
    grant_type: 'authorization_code',
    code,
    redirect_uri: `${APP_URL}/`,
    code_verifier: VERIFIER,
    ...changes,
  });

export const fhirGetter = (sandbox, token) => (path) =>
  fetch(new URL(path, `${sandbox.iss}/`), { headers: { authorization: `Bearer ${token}` } });

/** A FHIR getter for an EHR launch on patient a. */
export async function launchedWith(sandbox, scope, clinician = 'internist') {
  const { launch } = await ehrLaunch(sandbox, { clinician, patient: 'a' });
  const { code } = await authorize(authorizeUrl(sandbox, { launch, scope: `launch ${scope}` }));
  return fhirGetter(sandbox, (await exchange(sandbox, code)).access_token);
}
