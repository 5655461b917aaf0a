import { createRemoteJWKSet, jwtVerify } from 'jose';
import { expect, test } from 'vitest';
import { authorize, ehrLaunch } from '../support/sandbox.ts';
import { authorizeUrl, exchange, fhirGetter, postToken, twoCharts } from './two-charts.ts';

test('an EHR launch carries its clinician and patient, in an id_token that the published keys verify', async () => {
  const sandbox = await twoCharts();
  const { iss, launch } = await ehrLaunch(sandbox, { clinician: 'hospitalist', patient: 'b' });
  const discovery = await (await fetch(`${iss}/.well-known/smart-configuration`)).json();
  const scope = 'launch openid fhirUser patient/Patient.rs';
  const { code, state } = await authorize(
    authorizeUrl(sandbox, { launch, scope, nonce: 'n1', clinician: 'internist', patient: 'a' }),
  );
  const tokens = await exchange(sandbox, code);
  const { payload } = await jwtVerify(tokens.id_token, createRemoteJWKSet(new URL(discovery.jwks_uri)), {
    issuer: discovery.issuer,
    audience: 'chartjury',
    currentDate: new Date(sandbox.now()),
  });
  expect(state).toBe('a state & more');
  expect(tokens).toMatchObject({ patient: 'b', scope, token_type: 'Bearer' });
  expect(tokens).not.toHaveProperty('refresh_token');
  expect(payload).toMatchObject({ nonce: 'n1', fhirUser: `${iss}/Practitioner/hospitalist` });
});

test('an unregistered client or redirect URI gets a page, and no redirect', async () => {
  const sandbox = await twoCharts();
  const status = async (changes) =>
    (await fetch(authorizeUrl(sandbox, { clinician: 'locum', ...changes }), { redirect: 'manual' })).status;
  expect(await status({ redirect_uri: 'http://127.0.0.1:4400/' })).toBe(302);
  expect(await status({ client_id: 'other' })).toBe(400);
  for (const redirect_uri of ['http://localhost:4401/', 'http://localhost:4400/x', undefined])
    expect(await status({ redirect_uri })).toBe(400);
});

test.each([
  [{ code_challenge: undefined }, 'invalid_request'],
  [{ code_challenge_method: 'plain' }, 'invalid_request'],
  [{ aud: 'http://127.0.0.1/other' }, 'invalid_request'],
  [{ state: undefined }, 'invalid_request'],
  [{ launch: 'unknown', scope: 'launch' }, 'invalid_request'],
  [{ scope: undefined }, 'invalid_scope'],
  [{ response_type: 'token' }, 'unsupported_response_type'],
  [{ scope: 'launch/patient', clinician: 'locum', patient: 'b' }, 'access_denied'],
])('authorising with %o is refused with %s', async (changes, error) => {
  const callback = await authorize(authorizeUrl(await twoCharts(), changes));
  expect(callback.error).toBe(error);
  expect(callback.code).toBeUndefined();
});

test.each([
  [{ code_verifier: 'w'.repeat(43) }, 'invalid_grant'],
  [{ code_verifier: undefined }, 'invalid_request'],
  [{ redirect_uri: 'http://127.0.0.1:4400/' }, 'invalid_grant'],
  [{ client_id: 'other' }, 'invalid_client'],
])('exchanging a code with %o is refused with %s', async (changes, error) => {
  const sandbox = await twoCharts();
  const { code } = await authorize(authorizeUrl(sandbox));
  expect(await exchange(sandbox, code, changes)).toEqual({ error });
});

test('a code serves once, and for a minute', async () => {
  const sandbox = await twoCharts();
  const [first, second] = [await authorize(authorizeUrl(sandbox)), await authorize(authorizeUrl(sandbox))];
  expect(await exchange(sandbox, first.code)).toHaveProperty('access_token');
  expect(await exchange(sandbox, first.code)).toEqual({ error: 'invalid_grant' });
  sandbox.wait(61);
  expect(await exchange(sandbox, second.code)).toEqual({ error: 'invalid_grant' });
});

test('an access token expires, and its refresh token serves once', async () => {
  const sandbox = await twoCharts({ tokenSeconds: 100 });
  const first = await exchange(sandbox, (await authorize(authorizeUrl(sandbox))).code);
  const status = async (tokens) => (await fhirGetter(sandbox, tokens.access_token)('Patient/a')).status;
  const refresh = () =>
    postToken(sandbox, { grant_type: 'refresh_token', refresh_token: first.refresh_token });
  expect(await status(first)).toBe(200);
  sandbox.wait(100);
  expect(await status(first)).toBe(401);
  expect(await status(await refresh())).toBe(200);
  expect(await refresh()).toEqual({ error: 'invalid_grant' });
});

test('writing, system and offline scopes are never granted', async () => {
  const sandbox = await twoCharts();
  const scope = 'offline_access user/Patient.write user/Patient.cruds system/Patient.rs user/Condition.read';
  const { code } = await authorize(authorizeUrl(sandbox, { scope }));
  expect((await exchange(sandbox, code)).scope).toBe('user/Condition.read');
});
