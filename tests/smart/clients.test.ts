import { generateKeyPairSync } from 'node:crypto';
import { inspect } from 'node:util';
import { calculateJwkThumbprint } from 'jose';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../server/listen.ts';
import { ehrConfigSchema } from '../../server/smart/ehr-config.ts';
import { tempFile } from '../support/files.ts';
import { backendClient, ec, jwk, jwksOf, pem } from './keys.ts';
import { signingIn } from './signing-in.ts';

const rsa = generateKeyPairSync('rsa', { modulusLength: 2048 });
const symmetric = { clientId: 'chartjury-symmetric', clientSecretEnv: 'EHR_SECRET' };
const asymmetric = (text, keyId?) => ({
  clientId: 'chartjury-asymmetric',
  privateKeyFile: tempFile('key', text),
  keyId,
});

/** The statuses of a read after the launch, and after each of two refreshes. */
async function readsAcrossRefreshes({ launch, sandbox }) {
  const { session } = await launch();
  const statuses: number[] = [];
  for (const seconds of [0, 901, 901]) {
    sandbox.wait(seconds);
    statuses.push((await session.fhir.get('Patient/a')).status);
  }
  return statuses;
}

test('a symmetric client signs in and refreshes, and its secret is in no session', async () => {
  const clientSecret = 'SECRET: +/%é';
  const world = await signingIn({ clientSecret }, { ehr: symmetric, env: { EHR_SECRET: clientSecret } });
  expect(await readsAcrossRefreshes(world)).toEqual([200, 200, 200]);
  expect(inspect(await world.launch(), { depth: null, getters: true })).not.toContain('SECRET:');
});

test('a wrong or missing secret is named as the cause', async () => {
  const { launch } = await signingIn({}, { ehr: symmetric, env: { EHR_SECRET: 'wrong' } });
  await expect(launch()).rejects.toThrow('did not accept the client chartjury-symmetric');
  await expect(signingIn({}, { ehr: symmetric, env: {} })).rejects.toThrow('is not set');
});

test.each([
  ['RSA as PKCS #8', rsa, pem(rsa), 'k1'],
  ['RSA as PKCS #1, saved on Windows', rsa, `\uFEFF${pem(rsa, 'pkcs1').replaceAll('\n', '\r\n')}`, 'k1'],
  ['EC as SEC 1', ec, pem(ec, 'sec1'), 'k1'],
  ['RSA as a JWK', rsa, JSON.stringify(jwk(rsa.privateKey)), undefined],
  [
    'EC in a set of both halves',
    ec,
    JSON.stringify({ keys: [ec.publicKey, ec.privateKey].map(jwk) }),
    undefined,
  ],
])('an asymmetric client signs in and refreshes with %s', async (_, pair, text, keyId) => {
  const world = await signingIn({ jwks: jwksOf(pair) }, { ehr: asymmetric(text, keyId) });
  expect(await readsAcrossRefreshes(world)).toEqual([200, 200, 200]);
});

test('the published keys are the public halves, and an EHR that fetches them accepts the client', async () => {
  const listener = await listen(0, '127.0.0.1');
  onTestFinished(() => listener.close());
  const { signIn, launch } = await signingIn(
    { jwks: `http://127.0.0.1:${listener.port}/jwks.json` },
    { ehr: { ...asymmetric(pem(rsa)), backend: backendClient() } },
  );
  listener.server.on('request', (_request, response) => response.end(JSON.stringify(signIn.publicKeys())));
  expect(signIn.publicKeys().keys).toEqual([
    { ...jwk(rsa.publicKey), kid: await calculateJwkThumbprint(rsa.publicKey), alg: 'RS384', use: 'sig' },
    { ...jwk(ec.publicKey), alg: 'ES384', use: 'sig' },
  ]);
  expect((await launch()).session.patient).toBe('a');
});

test.each([
  ['a public key', ec.publicKey.export({ type: 'spki', format: 'pem' }), 'does not hold one private key'],
  ['a public JWK', JSON.stringify(jwk(ec.publicKey)), 'does not hold one private key'],
  ['broken JSON', '{"d": "SECRET', 'does not hold one private key'],
  ['a P-256 key', pem(generateKeyPairSync('ec', { namedCurve: 'P-256' })), 'neither RS384 nor ES384'],
  ['a short RSA key', pem(generateKeyPairSync('rsa', { modulusLength: 1024 })), 'neither RS384 nor ES384'],
])('%s is refused at start-up', async (_, text, message) => {
  await expect(signingIn({}, { ehr: asymmetric(text) })).rejects.toThrow(message);
});

test.each([
  [{}, 'give the id'],
  [{ ...symmetric, privateKeyFile: 'key.pem' }, 'not both'],
  [{ clientId: 'c', clientSecretEnv: 'pasted+secret==' }, 'not the secret itself'],
  [{ clientId: 'c', privateKeyFile: pem(ec) }, 'not the key itself'],
])('the EHR entry %# is refused', (entry, message) => {
  expect(() => ehrConfigSchema.parse({ iss: 'https://ehr.example/fhir', ...entry })).toThrow(message);
});
