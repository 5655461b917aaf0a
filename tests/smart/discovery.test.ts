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
    document: {
      authorization_endpoint: `${sandbox.url}/auth/authorize`,
      token_endpoint: `${sandbox.url}/auth/token`,
    } as object,
  };
  listener.server.on('request', (_request, response) =>
    response
      .writeHead(published.status, { 'content-type': 'application/json' })
      .end(JSON.stringify(published.document)),
  );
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
