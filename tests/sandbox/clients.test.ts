import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { SignJWT } from 'jose';
import { expect, test } from 'vitest';
import { ec, jwksOf } from '../smart/keys.ts';
import { authorize } from '../support/sandbox.ts';
import { authorizeUrl, exchange, postToken, twoCharts } from './two-charts.ts';

const withKeys = (options = {}) => twoCharts({ jwks: jwksOf(ec), ...options });

/** Written from the specification, without the app's own client. */
async function backendForm(
  sandbox,
  { header = {}, claims = {}, seconds = 300, key = ec.privateKey, form = {} } = {},
) {
  const client_assertion = await new SignJWT({
    iss: 'chartjury-backend',
    sub: 'chartjury-backend',
    aud: `${sandbox.url}/auth/token`,
    exp: sandbox.now() / 1000 + seconds,
    jti: randomUUID(),
    ...claims,
  })
    .setProtectedHeader({ alg: 'ES384', typ: 'JWT', kid: 'k1', ...header })
    .sign(key);
  return {
    client_id: undefined,
    grant_type: 'client_credentials',
    scope: 'system/Patient.rs system/Observation.rs user/Condition.rs',
    client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
    client_assertion,
    ...form,
  };
}

test('a backend client gets system scopes and no refresh token, once for each assertion', async () => {
  const sandbox = await withKeys();
  const form = await backendForm(sandbox);
  expect(await postToken(sandbox, form)).toEqual({
    token_type: 'Bearer',
    access_token: expect.any(String),
    expires_in: 900,
    scope: 'system/Patient.rs system/Observation.rs',
  });
  expect(await postToken(sandbox, form)).toEqual({ error: 'invalid_client' });
});

test.each([
  ['no typ', { header: { typ: undefined } }],
  ['no kid', { header: { kid: undefined } }],
  ['another sub', { claims: { sub: 'chartjury' } }],
  ['another aud', { claims: { aud: 'https://ehr.example/token' } }],
  ['no jti', { claims: { jti: undefined } }],
  ['no exp', { claims: { exp: undefined } }],
  ['a past exp', { seconds: -1 }],
  ['an exp over five minutes ahead', { seconds: 301 }],
  ['an unregistered key', { key: generateKeyPairSync('ec', { namedCurve: 'P-384' }).privateKey }],
  ['no type', { form: { client_assertion_type: undefined } }],
  ['another client_id', { form: { client_id: 'chartjury' } }],
])('an assertion with %s is refused', async (_, changes) => {
  const sandbox = await withKeys();
  expect(await postToken(sandbox, await backendForm(sandbox, changes))).toEqual({ error: 'invalid_client' });
});

test.each(['chartjury-symmetric', 'chartjury-asymmetric'])(
  '%s cannot pass as a public client',
  async (client_id) => {
    const sandbox = await withKeys();
    const { code } = await authorize(authorizeUrl(sandbox, { client_id }));
    expect(await exchange(sandbox, code, { client_id })).toEqual({ error: 'invalid_client' });
    expect(await exchange(sandbox, code)).toEqual({ error: 'invalid_grant' });
  },
);

test('only the backend client may sign in without a user', async () => {
  const form = { grant_type: 'client_credentials', scope: 'system/Patient.rs' };
  expect(await postToken(await withKeys(), form)).toEqual({ error: 'unauthorized_client' });
});

test('the oracle profile refuses wildcards, and signing in inside a frame', async () => {
  const sandbox = await withKeys({ profile: 'oracle' });
  expect((await authorize(authorizeUrl(sandbox, { scope: 'user/*.read' }))).error).toBe('invalid_scope');
  const framed = await fetch(authorizeUrl(sandbox), { headers: { 'sec-fetch-dest': 'iframe' } });
  expect(framed.status).toBe(403);
});

test('an export is started, polled, downloaded and deleted as Bulk Data says', async () => {
  const sandbox = await withKeys({ exportSeconds: 30, resourcesPerFile: 2 });
  const { access_token } = await postToken(sandbox, await backendForm(sandbox));
  const authorization = `Bearer ${access_token}`;
  const call = (url, method = 'GET') =>
    fetch(url, {
      method,
      headers: { authorization, accept: 'application/fhir+json', prefer: 'respond-async' },
    });
  const waits = (response) => [response.status, response.headers.get('retry-after')];
  const kickOff = `${sandbox.iss}/Group/all/$export?_type=Observation,Condition&_typeFilter=Observation%3Fcategory%3Dlaboratory`;

  expect((await fetch(kickOff, { headers: { authorization } })).status).toBe(400);
  const statusUrl = (await call(kickOff)).headers.get('content-location');
  expect(waits(await call(kickOff))).toEqual([429, '30']);
  expect(waits(await call(statusUrl))).toEqual([202, '30']);
  sandbox.wait(10);
  expect(waits(await call(statusUrl))).toEqual([429, '20']);
  sandbox.wait(20);

  const { requiresAccessToken, output, error } = await (await call(statusUrl)).json();
  const text = async ({ url }) => (await call(url)).text();
  const ids = async (file) => (await text(file)).match(/(?<="id":")\w+/g);
  expect(requiresAccessToken).toBe(true);
  expect(await Promise.all(output.map(ids))).toEqual([['a1', 'a2'], ['b1']]);
  expect(await text(error[0])).toContain('Condition was not exported');
  expect((await fetch(output[0].url)).status).toBe(401);
  expect((await call(statusUrl, 'DELETE')).status).toBe(202);
  expect((await call(output[0].url)).status).toBe(404);
});

test("a user's token cannot export", async () => {
  const sandbox = await withKeys();
  const { access_token } = await exchange(sandbox, (await authorize(authorizeUrl(sandbox))).code);
  const headers = { authorization: `Bearer ${access_token}` };
  expect((await fetch(`${sandbox.iss}/Patient/$export`, { headers })).status).toBe(403);
});
