import { expect, onTestFinished, test } from 'vitest';
import { createTransport, send } from '../../server/chart/ehr/transport.ts';
import { listen } from '../../server/listen.ts';
import { signingIn } from './signing-in.ts';

async function connected(signInOptions = {}) {
  const world = await signingIn({ tokenSeconds: 100 }, signInOptions);
  const { session, handle } = await world.launch();
  world.sandbox.requests.length = world.network.sent.length = 0;
  return {
    ...world,
    handle,
    fhir: session.fhir,
    status: async () => (await session.fhir.get('Patient/a')).status,
    refreshes: () => world.network.sent.filter((url) => url.endsWith('/auth/token')).length,
  };
}

/** Sends the connection's requests to a server that answers as the test says. */
async function divert(network, handler) {
  const listener = await listen(0, '127.0.0.1');
  onTestFinished(() => listener.close());
  listener.server.on('request', handler);
  network.answer = (_url, init) => fetch(`http://127.0.0.1:${listener.port}/`, init);
}

test('reads that outlast a token share one refresh, again and again', async () => {
  const { sandbox, status, refreshes } = await connected();
  for (const round of [1, 2]) {
    sandbox.wait(101);
    expect(await Promise.all([status(), status(), status()])).toEqual([200, 200, 200]);
    expect(refreshes()).toBe(round);
  }
  expect(sandbox.requests.filter((request) => request.status !== 200)).toEqual([]);
});

test('a token that the EHR rejects early is refreshed once', async () => {
  const { sandbox, status, refreshes } = await connected({ now: () => Date.UTC(2025, 5, 15) });
  sandbox.wait(101);
  expect(await Promise.all([status(), status(), status()])).toEqual([200, 200, 200]);
  expect(refreshes()).toBe(1);
});

test('a 401 to a fresh token is handed back, not retried for ever', async () => {
  const { network, status, refreshes } = await connected();
  network.answer = async (url, init) => (init.method ? fetch(url, init) : new Response('', { status: 401 }));
  expect(await status()).toBe(401);
  expect(refreshes()).toBe(1);
});

test('a passing fault at the token endpoint does not end the sign-in', async () => {
  const { sandbox, network, status } = await connected();
  network.answer = async (url, init) => (init.method ? new Response('', { status: 503 }) : fetch(url, init));
  sandbox.wait(90);
  expect(await status()).toBe(200);
  sandbox.wait(20);
  await expect(status()).rejects.toMatchObject({ code: 'unavailable' });
  network.answer = fetch;
  expect(await status()).toBe(200);
});

test('a refused refresh ends the session', async () => {
  const { sandbox, status, signIn, handle } = await connected({ now: () => Date.UTC(2025, 5, 15) });
  sandbox.wait(13 * 3600);
  await expect(status()).rejects.toMatchObject({ code: 'signed-out' });
  expect(() => signIn.session(handle)).toThrow('Your sign-in has ended');
});

test('without a refresh token, the session ends with the access token', async () => {
  const { sandbox, alter, launch } = await signingIn({ tokenSeconds: 100 });
  alter({ '/auth/token': (tokens) => ({ ...tokens, refresh_token: undefined }) });
  const { session } = await launch();
  sandbox.wait(99);
  expect((await session.fhir.get('Patient/a')).status).toBe(200);
  sandbox.wait(1);
  await expect(session.fhir.get('Patient/a')).rejects.toMatchObject({ code: 'signed-out' });
});

test('signing out during a refresh is final', async () => {
  const { sandbox, status, signIn, handle, alter } = await connected();
  alter({ '/auth/token': (tokens) => (signIn.signOut(handle), tokens) });
  sandbox.wait(101);
  await expect(status()).rejects.toMatchObject({ code: 'signed-out' });
});

test('the token goes nowhere outside the FHIR base', async () => {
  const { sandbox, network, fhir } = await connected();
  network.answer = async () => new Response('');
  const otherName = sandbox.iss.replace('127.0.0.1', 'localhost');
  const outside = [
    `${otherName}/Patient`,
    otherName.slice(5),
    `${sandbox.iss}2/Patient`,
    '../auth',
    '%2e%2e/auth',
    'http://',
  ];
  for (const url of outside) await expect(fhir.get(url)).rejects.toMatchObject({ code: 'forbidden' });
  expect(network.sent).toEqual([]);
  await fhir.get(`${sandbox.iss}?_getpages=1`);
  expect(network.sent).toEqual([`${sandbox.iss}?_getpages=1`]);
});

test('a redirect is not followed', async () => {
  const { sandbox, network, status } = await connected();
  await divert(network, (_request, response) => response.writeHead(302, { location: sandbox.url }).end());
  expect(await status()).toBe(302);
  expect(sandbox.requests).toEqual([]);
});

test('a silent EHR times out, with no URL in the error, and a read can be cancelled', async () => {
  const { fhir } = await connected();
  await expect(fhir.get('Patient/a', { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  });
  const silent = await listen(0, '127.0.0.1');
  onTestFinished(() => silent.close());
  await expect(
    send(createTransport({ timeoutMs: 20 }), `http://127.0.0.1:${silent.port}/Patient/a`, {}),
  ).rejects.toThrow(/^The EHR did not answer\. [^/]+$/);
});
