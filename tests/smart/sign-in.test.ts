import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { authorize } from '../support/sandbox.ts';
import { signingIn, types } from './signing-in.ts';

const signedOut = expect.objectContaining({ code: 'signed-out' });

test('an EHR launch ends in a session that reads its own patient only', async () => {
  const { launch, signIn, sandbox } = await signingIn();
  const { handle, session } = await launch({ clinician: 'hospitalist', patient: 'b' });
  const scopes = 'launch openid fhirUser online_access patient/Patient.rs patient/Observation.rs'.split(' ');
  expect(signIn.session(handle)).toMatchObject({
    person: `${sandbox.iss} hospitalist`,
    name: 'Sandbox Hospitalist',
    patient: 'b',
    needPatientBanner: true,
    scopes: { asked: scopes, granted: scopes },
  });
  expect(await (await session.fhir.get('Patient/b')).json()).toMatchObject({ id: 'b' });
  expect((await session.fhir.get('Patient/a')).status).toBe(403);
});

test('two launches in progress keep their own patients', async () => {
  const { callback, signIn } = await signingIn();
  const [first, second] = [await callback({ patient: 'a' }), await callback({ patient: 'b' })];
  expect((await signIn.finish(second)).session.patient).toBe('b');
  expect((await signIn.finish(first)).session.patient).toBe('a');
});

test.each([
  ['patient', 'hospitalist', 'b', 200],
  ['user', 'hospitalist', null, 200],
  ['user', 'locum', null, 403],
] as const)('standalone with %s access as the %s', async (access, clinician, patient, status) => {
  const { signIn, sandbox } = await signingIn();
  const { handle, authorizeUrl } = await signIn.begin({ iss: `${sandbox.iss}/`, types, access });
  const { session } = await signIn.finish({
    handle,
    ...(await authorize(authorizeUrl, { clinician, patient: 'b' })),
  });
  expect(session.patient).toBe(patient);
  expect((await session.fhir.get('Patient/b')).status).toBe(status);
});

test('an unknown iss or a wildcard is refused', async () => {
  const { signIn, sandbox } = await signingIn();
  await expect(signIn.begin({ iss: `${sandbox.iss}2`, types, access: 'user' })).rejects.toThrow(
    'not set up for',
  );
  expect(sandbox.requests).toEqual([]);
  await expect(signIn.begin({ iss: sandbox.iss, types: ['*'], access: 'user' })).rejects.toThrow(
    'by resource type',
  );
});

test('a launch value cannot smuggle in parameters', async () => {
  const { signIn, sandbox } = await signingIn();
  const launch = `x&fhirServiceUrl=${sandbox.iss}&clientId=other#`;
  const { authorizeUrl, state } = await signIn.begin({ iss: sandbox.iss, launch, types, access: 'patient' });
  expect(Object.fromEntries(new URL(authorizeUrl).searchParams)).toMatchObject({
    launch,
    client_id: 'chartjury',
  });
  // SMART asks for 122 bits, which fhirclient's own 16 characters cannot hold.
  expect(state.length).toBeGreaterThanOrEqual(32);
});

describe('the callback', () => {
  test('serves once, and its handle opens no session', async () => {
    const { callback, signIn } = await signingIn();
    const returned = await callback();
    await signIn.finish(returned);
    expect(() => signIn.session(returned.handle)).toThrow(signedOut);
    await expect(signIn.finish(returned)).rejects.toEqual(signedOut);
  });

  test("is refused with another tab's handle, or after 15 minutes", async () => {
    const { callback, signIn, sandbox, network } = await signingIn();
    const [mine, theirs] = [await callback(), await callback()];
    await expect(signIn.finish({ ...theirs, handle: mine.handle })).rejects.toEqual(signedOut);
    sandbox.wait(15 * 60);
    await expect(signIn.finish(theirs)).rejects.toEqual(signedOut);
    expect(network.sent).toEqual([]);
  });

  test('reports a refusal without repeating free text', async () => {
    const { callback, signIn } = await signingIn();
    const finish = async (changes) => signIn.finish({ ...(await callback()), ...changes });
    await expect(finish({ error: 'access_denied' })).rejects.toThrow('sign-in (access_denied).');
    await expect(finish({ error: 'Call this number' })).rejects.toThrow('did not allow the sign-in.');
    await expect(finish({ code: undefined })).rejects.toThrow('did not allow the sign-in.');
    await expect(finish({ code: 'wrong' })).rejects.toThrow('did not allow the sign-in.');
  });

  test('sends its code encoded', async () => {
    const { callback, signIn, network } = await signingIn();
    let sent;
    network.answer = (url, init) => ((sent = new URLSearchParams(init.body).get('code')), fetch(url, init));
    await expect(signIn.finish({ ...(await callback()), code: 'a+b&c=d' })).rejects.toThrow('did not allow');
    expect(sent).toBe('a+b&c=d');
  });
});

test.each([
  ['patient/Observation.read', true],
  ['patient/*.read', true],
  ['user/Observation.*', true],
  ['user/*.cruds', true],
  ['patient/Observation.r patient/Observation.s', true],
  ['patient/Observation.r', false],
  ['patient/Observation.write', false],
  ['patient/Observation.rs?category=laboratory', false],
  ['patient/Condition.rs', false],
  ['', false],
])('a grant of "%s" covers Observation: %s', async (scope, expected) => {
  const { alter, launch } = await signingIn();
  alter({ '/auth/token': (tokens) => ({ ...tokens, scope }) });
  expect((await launch()).session.canRead('Observation')).toBe(expected);
});

test('a type that the EHR withholds cannot be read', async () => {
  const { launch } = await signingIn({ withheldTypes: { locum: ['Observation'] } });
  const { session } = await launch({ clinician: 'locum' });
  expect(types.map((type) => session.canRead(type))).toEqual([true, false]);
  expect((await session.fhir.get('Observation?patient=a')).status).toBe(403);
});

test('patient scopes cover nothing without a patient', async () => {
  const { alter, launch } = await signingIn();
  alter({ '/auth/token': (tokens) => ({ ...tokens, patient: undefined }) });
  expect((await launch()).session.canRead('Patient')).toBe(false);
});

test('a session ends after 30 idle minutes or on sign-out, and its connection with it', async () => {
  const { launch, signIn, sandbox } = await signingIn();
  const [idle, busy] = [await launch(), await launch()];
  sandbox.wait(29 * 60);
  signIn.session(busy.handle);
  sandbox.wait(2 * 60);
  expect((await signIn.session(busy.handle).fhir.get('Patient/a')).status).toBe(200);
  signIn.signOut(busy.handle);
  for (const { handle, session } of [idle, busy]) {
    expect(() => signIn.session(handle)).toThrow(signedOut);
    await expect(session.fhir.get('Patient/a')).rejects.toEqual(signedOut);
  }
});

test('a printed session shows no token', async () => {
  const { alter, launch } = await signingIn();
  alter({ '/auth/token': (tokens) => ({ ...tokens, access_token: 'SECRET', refresh_token: 'SECRET' }) });
  const { session } = await launch();
  expect(inspect(session, { depth: null, getters: true }) + JSON.stringify(session)).not.toContain('SECRET');
});

const LAB = 'category=http://terminology.hl7.org/CodeSystem/observation-category|laboratory';

test.each([
  [`patient/Observation.rs?${LAB}`, ['laboratory'], true],
  [`patient/Observation.rs?${LAB.replace('|', '%7C')}`, ['laboratory'], true],
  [`patient/Observation.rs?${LAB}`, ['laboratory', 'survey'], false],
  [`patient/Observation.rs?${LAB} patient/Observation.rs?category=survey`, ['laboratory', 'survey'], true],
  [`patient/Observation.rs?${LAB}&code=2160-0`, ['laboratory'], false],
  [`patient/Condition.rs?${LAB}`, ['laboratory'], false],
  ['patient/Observation.Read', ['laboratory'], true],
])('a grant of "%s" covers the categories %j: %s', async (scope, categories, expected) => {
  const { alter, launch } = await signingIn();
  alter({ '/auth/token': (tokens) => ({ ...tokens, scope }) });
  expect((await launch()).session.canRead('Observation', categories)).toBe(expected);
});

test.each([
  [`patient/Observation.rs?${LAB}`, [200, 403, 403]],
  ['patient/Patient.rs', [403, 403, 403]],
  ['OBSERVATION.SEARCH', [200, 200, 200]],
])(
  'under "%s", a search beyond the grant is refused even if the server would answer',
  async (scope, expected) => {
    const { alter, launch } = await signingIn();
    alter({ '/auth/token': (tokens) => ({ ...tokens, scope }) });
    const { fhir } = (await launch()).session;
    const status = async (query) => (await fhir.get(`Observation?patient=a${query}`)).status;
    expect(await Promise.all(['&category=laboratory', '&category=vital-signs', ''].map(status))).toEqual(
      expected,
    );
  },
);

test.each([
  ['standard', undefined, 'patient/Observation.rs'],
  ['standard', 'v1', 'patient/Observation.read'],
  ['oracle', undefined, 'patient/Observation.read'],
])('the %s profile with a scopeVersion of %s grants %s', async (profile, scopeVersion, scope) => {
  const { launch } = await signingIn({ profile }, { ehr: { scopeVersion } });
  expect((await launch()).session.scopes.granted).toContain(scope);
});

test('a lead steps up to a cohort as the same person', async () => {
  const { launch, signIn, sandbox } = await signingIn({}, { ehr: { signInWindow: true } });
  const first = (await launch()).session;
  const begun = await signIn.begin({ iss: sandbox.iss, types: [...types, 'Group', 'List'], access: 'user' });
  const { session } = await signIn.finish({ handle: begun.handle, ...(await authorize(begun.authorizeUrl)) });
  expect(begun.needsOwnWindow).toBe(true);
  expect([first.access, first.canRead('Group')]).toEqual(['patient', false]);
  expect([session.access, session.canRead('Group'), session.person]).toEqual(['user', true, first.person]);
  expect((await session.fhir.get('Group/all')).status).toBe(200);
});

test("the idle time is the EHR's own", async () => {
  const { launch, signIn, sandbox } = await signingIn({}, { ehr: { idleMinutes: 5 } });
  const { handle } = await launch();
  sandbox.wait(299);
  expect(signIn.session(handle).ehr.idleMinutes).toBe(5);
  sandbox.wait(300);
  expect(() => signIn.session(handle)).toThrow(signedOut);
});

test('what the token endpoint says of a failure is in no error', async () => {
  const { callback, signIn, network } = await signingIn();
  for (const status of [400, 500]) {
    const body = { error: 'Patient A', error_description: 'Patient A is locked' };
    network.answer = async () => Response.json(body, { status });
    const error = await signIn.finish(await callback()).catch((fault) => fault);
    expect(error.code).toBe(status === 400 ? 'forbidden' : 'unavailable');
    expect(inspect(error)).not.toContain('Patient A');
  }
});
