import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../server/listen.ts';
import { ehrConfigSchema } from '../../server/smart/ehr-config.ts';
import { createSignIn } from '../../server/smart/sign-in.ts';
import { twoCharts } from '../sandbox/two-charts.ts';
import { APP_URL, authorize } from '../support/sandbox.ts';

/** An EHR with the sandbox's authorisation server, and a discovery document that the test sets. */
async function otherEhr() {
  // fhirclient turns its cache off under NODE_ENV=test, which would hide that cache's faults.
  vi.stubEnv('NODE_ENV', 'production');
  const sandbox = await twoCharts();
  const listener = await listen(0, '127.0.0.1');
  onTestFinished(() => (vi.unstubAllEnvs(), listener.close()));
  const published = {
    status: 200,
    metadata: {} as object,
    document: {
      authorization_endpoint: `${sandbox.url}/auth/authorize`,
      token_endpoint: `${sandbox.url}/auth/token`,
    } as object,
  };
  listener.server.on('request', (request, response) => {
    const isMetadata = request.url === '/r4/metadata';
    response
      .writeHead(isMetadata ? 200 : published.status, { 'content-type': 'application/json' })
      .end(JSON.stringify(isMetadata ? published.metadata : published.document));
  });
  const iss = `http://127.0.0.1:${listener.port}/r4`;
  const ehrs = [ehrConfigSchema.parse({ iss, clientId: 'chartjury' })];
  const signIn = await createSignIn({ ehrs, redirectUri: `${APP_URL}/`, now: sandbox.now });
  return {
    sandbox,
    published,
    signIn,
    begin: () => signIn.begin({ iss, types: ['Patient'], access: 'user' }),
  };
}

test('an EHR that advertises nothing gets v1 scopes and PKCE, and keeps the query of its endpoint', async () => {
  const { sandbox, published, begin } = await otherEhr();
  Object.assign(published.document, { authorization_endpoint: `${sandbox.url}/auth/authorize?tenant=7` });
  expect(Object.fromEntries(new URL((await begin()).authorizeUrl).searchParams)).toMatchObject({
    tenant: '7',
    response_type: 'code',
    scope: 'openid fhirUser online_access user/Patient.read',
    code_challenge_method: 'S256',
  });
});

test('neither a failed discovery nor an old one is kept', async () => {
  const { sandbox, published, begin } = await otherEhr();
  published.status = 503;
  await expect(begin()).rejects.toMatchObject({ code: 'unavailable' });
  published.status = 200;
  expect((await begin()).authorizeUrl).toContain('/auth/authorize?');
  Object.assign(published.document, { authorization_endpoint: `${sandbox.url}/moved` });
  expect((await begin()).authorizeUrl).toContain('/moved?');
});

test.each([undefined, 'javascript:void(0)'])(
  'an authorisation endpoint of %s signs nobody in',
  async (endpoint) => {
    const { published, begin } = await otherEhr();
    Object.assign(published.document, { authorization_endpoint: endpoint });
    await expect(begin()).rejects.toThrow('did not say how to sign in');
  },
);

test.each([undefined, '', '/.well-known/openid-configuration'])(
  'with no jwks_uri and an issuer path of %j, keys are found through OpenID discovery',
  async (path) => {
    const { sandbox, published, signIn, begin } = await otherEhr();
    if (path !== undefined) Object.assign(published.document, { issuer: sandbox.url + path });
    const { handle, authorizeUrl } = await begin();
    const url = new URL(authorizeUrl);
    url.searchParams.set('aud', sandbox.iss);
    const { session } = await signIn.finish({ handle, ...(await authorize(url.href)) });
    expect(session.name).toBe('Sandbox Internist');
  },
);

test.each([
  ['is missing', { status: 404 }],
  ['needs a token', { status: 401 }],
  ['holds something else', { document: { resourceType: 'OperationOutcome' } }],
])('where smart-configuration %s, a sign-in goes by /metadata', async (_, changes) => {
  const { sandbox, published, signIn, begin } = await otherEhr();
  const metadata = await (await fetch(`${sandbox.iss}/metadata`)).json();
  Object.assign(published, changes, { metadata: { ...metadata, copyright: 'long '.repeat(400_000) } });
  const { handle, authorizeUrl } = await begin();
  const url = new URL(authorizeUrl);
  url.searchParams.set('aud', sandbox.iss);
  const { session } = await signIn.finish({ handle, ...(await authorize(url.href)) });
  expect(session.scopes.granted).toContain('user/Patient.read');
});

test('an outage is not taken for an older server', async () => {
  const { sandbox, published, begin } = await otherEhr();
  Object.assign(published, { status: 503, metadata: await (await fetch(`${sandbox.iss}/metadata`)).json() });
  await expect(begin()).rejects.toThrow('did not say how to sign in');
});

test('a server whose metadata names no endpoint signs nobody in, and is asked again next time', async () => {
  const { sandbox, published, begin } = await otherEhr();
  Object.assign(published, { status: 404, metadata: { resourceType: 'CapabilityStatement', rest: [{}] } });
  await expect(begin()).rejects.toThrow('did not say how to sign in');
  published.metadata = await (await fetch(`${sandbox.iss}/metadata`)).json();
  expect((await begin()).authorizeUrl).toContain('/auth/authorize?');
});

test.each([
  [[], 'user/Patient.rs'],
  [['user/Patient.read', 'user/Patient.rs'], 'user/Patient.rs'],
  [['user/Patient.read', 'user/Observation.rs'], 'user/Patient.read'],
])('an EHR with permission-v2 that lists %j is asked for %s', async (scopes_supported, scope) => {
  const { published, begin } = await otherEhr();
  Object.assign(published.document, { capabilities: ['permission-v2'], scopes_supported });
  expect(new URL((await begin()).authorizeUrl).searchParams.get('scope')?.split(' ')).toContain(scope);
});
