import { expect, test } from 'vitest';
import { testSandbox } from '../support/sandbox.ts';
import { authorizeUrl, chartsFile, twoCharts } from './two-charts.ts';

const text = async (url) => (await fetch(url)).text();
const showing = (...charts) => twoCharts({ sources: [chartsFile(charts)] });
const condition = (id, status, name) => ({
  resourceType: 'Condition',
  id,
  subject: { reference: 'Patient/a' },
  clinicalStatus: { coding: [{ code: status }] },
  code: { text: name },
});

test('the list shows age, sex and active problems', async () => {
  const { url } = await showing(
    { resourceType: 'Patient', id: 'a', birthDate: '1960-06-16', gender: 'female' },
    condition('1', 'active', 'Asthma (disorder)'),
    condition('2', 'resolved', 'Pneumonia'),
  );
  const page = await text(url);
  expect(page).toContain('64 y · Female');
  expect(page).toContain('>Asthma<');
  expect(page).not.toContain('Pneumonia');
});

test('only data tagged as test data is called synthetic', async () => {
  const patient = { resourceType: 'Patient', id: 'a' };
  const tagged = { ...patient, meta: { security: [{ code: 'HTEST' }] } };
  expect(await text((await showing(patient)).url)).not.toMatch(/synthetic/i);
  expect(await text((await showing(tagged)).url)).toMatch(/synthetic/i);
});

test('chart text stays text on every page, and no page may run a script or set a cookie', async () => {
  const markup = '"><img src=x>';
  const sandbox = await showing(
    { resourceType: 'Patient', id: 'a', name: [{ family: markup }], gender: markup },
    condition('1', 'active', markup),
  );
  const picker = authorizeUrl(sandbox, { scope: 'launch/patient', clinician: 'locum', state: markup });
  for (const url of [sandbox.url, `${sandbox.url}/chart?patient=a`, picker]) {
    const response = await fetch(url);
    const page = await response.text();
    expect(page).toContain('&quot;&gt;&lt;img src=x&gt;');
    expect(page).not.toContain('<img');
    expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'none';(?!.*script-src)/);
    expect(response.headers.get('cache-control')).toBe('no-store');
    expect(response.headers.has('set-cookie')).toBe(false);
  }
});

test('misshapen fields do not take the list down', async () => {
  const { url } = await showing({ resourceType: 'Patient', id: 'a', name: 'x', birthDate: 7, meta: [null] });
  expect(await text(url)).toContain('Unnamed patient');
});

test('the locum is shown which charts are closed, and cannot launch on one', async () => {
  const { url } = await twoCharts();
  const page = await text(`${url}/?clinician=locum`);
  expect(page).toContain('1 of 2 patients');
  expect(page).not.toContain('patient=b');
  const launch = (query) => fetch(`${url}/launch?${query}`, { redirect: 'manual' });
  expect((await launch('clinician=locum&patient=b')).status).toBe(403);
  expect((await launch('clinician=locum&patient=none')).status).toBe(404);
  expect((await launch('clinician=locum&patient=a')).headers.get('location')).toMatch(
    /^http:\/\/localhost:4400\/launch\.html\?iss=.+&launch=.+/,
  );
});

test('files without a patient are refused', async () => {
  const sources = [chartsFile([{ resourceType: 'Medication', id: 'drug' }])];
  await expect(testSandbox({ sources })).rejects.toThrow('There is no Patient in');
});

test('no request is remembered unless asked for', async () => {
  const { url, requests } = await twoCharts({ logRequests: undefined });
  await text(url);
  expect(requests).toEqual([]);
});
