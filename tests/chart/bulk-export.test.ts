import { expect, onTestFinished, test } from 'vitest';
import { readChartsFromExport } from '../../server/chart/bulk/from-export.ts';
import { typesToRead, type Need } from '../../server/chart/needs.ts';
import { listen } from '../../server/listen.ts';
import { signInAsBackend } from '../../server/smart/backend.ts';
import { chartsFile, twoCharts } from '../sandbox/two-charts.ts';
import { backendClient, ec, jwksOf } from '../smart/keys.ts';

const labs: Need[] = [{ type: 'Observation', categories: ['laboratory'] }];
const isStatus = (url) => /\/bulk\/\w+$/.test(url.pathname);
const isFile = (url) => /\/bulk\/\w+\/\d+$/.test(url.pathname);
const sources = (charts) =>
  charts.flatMap(({ timeline }) => timeline.events.map(({ source }) => source)).sort();
const ALL_LABS = ['Observation/a1', 'Observation/a2', 'Observation/b1'];

const result = (id: string, category: string) => ({
  resourceType: 'Observation',
  id,
  status: 'final',
  subject: { reference: `Patient/${id[0]}` },
  category: [{ coding: [{ code: category }] }],
  code: { text: `Test ${id}` },
  effectiveDateTime: '2020-01-01',
  valueString: 'normal',
});
const records = [
  ...['a', 'b'].map((id) => ({ resourceType: 'Patient', id })),
  ...['a1', 'a2', 'b1'].map((id) => result(id, 'laboratory')),
  result('a3', 'vital-signs'),
];

/** An export from the sandbox, on a clock that waiting moves. `answer` may stand in for the sandbox. */
async function exporting(options = {}) {
  const sandbox = await twoCharts({
    sources: [chartsFile(records)],
    jwks: jwksOf(ec),
    resourcesPerFile: 2,
    ...options,
  });
  const world = {
    sandbox,
    waits: [] as number[],
    skipped: [] as string[],
    answer: (_url, _init): unknown => undefined,
    count: (method, path) =>
      sandbox.requests.filter((one) => one.method === method && one.url.includes(path)).length,
    changeManifest(change) {
      world.answer = async (url, init) => {
        const response = isStatus(url) && !init.method ? await fetch(url, init) : undefined;
        return response?.status === 200 ? Response.json(await change(await response.json(), init)) : response;
      };
    },
    run: async ({ needs = labs, ...request } = {}) => {
      const connection = await signInAsBackend(
        { ...sandbox.ehr, backend: backendClient() },
        typesToRead(needs),
        {
          now: sandbox.now,
          fetch: async (url, init) =>
            ((await world.answer(new URL(new Request(url).url), init)) as Response) ?? fetch(url, init),
        },
      );
      return readChartsFromExport(connection, {
        needs,
        onSkipped: (message) => world.skipped.push(message),
        sleep: async (ms) => (world.waits.push(ms), sandbox.wait(ms / 1000)),
        ...request,
      });
    },
  };
  return world;
}

/** A file store on another origin, which records the authorisation of each request. */
async function storage() {
  const listener = await listen(0, '127.0.0.1');
  onTestFinished(() => listener.close());
  const seen: unknown[] = [];
  listener.server.on('request', ({ headers }, response) => {
    seen.push(headers.authorization);
    response.end('{"resourceType":"Patient","id":"stored"}\n');
  });
  return { seen, url: `http://127.0.0.1:${listener.port}/signed` };
}

test('an export that outlasts its token asks only for what is declared, waits as told, and is deleted', async () => {
  const { sandbox, run, waits, count } = await exporting({ exportSeconds: 1000, tokenSeconds: 300 });
  expect(sources(await run({ group: 'all' }))).toEqual(ALL_LABS);
  expect(sandbox.requests.map(({ url }) => decodeURIComponent(url))).toContain(
    '/fhir/Group/all/$export?_type=Patient,Observation&_typeFilter=Observation?category=laboratory',
  );
  expect(waits).toEqual([1_000_000]);
  expect([count('POST', '/auth/token'), count('DELETE', '/bulk/')]).toEqual([2, 1]);
  expect(sandbox.requests.filter(({ status }) => status >= 400)).toEqual([]);
});

test('polling takes a date for Retry-After, backs off without one, and outlives passing faults', async () => {
  const world = await exporting();
  const dated = { date: 'Sun, 15 Jun 2025 00:00:00 GMT', 'retry-after': 'Sun, 15 Jun 2025 00:02:00 GMT' };
  const script = [[202], [202], [202], [429, dated], [503, { 'retry-after': '7' }]] as const;
  const answers = script.map(([status, headers]) => new Response(null, { status, headers }));
  world.answer = (url) => (isStatus(url) ? answers.shift() : undefined);
  expect(sources(await world.run())).toEqual(ALL_LABS);
  expect(world.waits).toEqual([1000, 2000, 4000, 120_000, 7000]);
});

test('where _typeFilter is refused, the categories are applied here', async () => {
  const world = await exporting();
  world.answer = (url) =>
    url.searchParams.has('_typeFilter') ? new Response('', { status: 400 }) : undefined;
  expect(sources(await world.run())).toEqual(ALL_LABS);
});

test('a file elsewhere never gets the token', async () => {
  const [world, { seen, url }] = [await exporting(), await storage()];
  const output = [{ type: 'Patient', url }];
  world.changeManifest((manifest) => ({ ...manifest, output }));
  await expect(world.run()).rejects.toThrow('which was not done');
  expect([seen, world.count('DELETE', '/bulk/')]).toEqual([[], 1]);

  world.changeManifest((manifest) => ({ ...manifest, output, requiresAccessToken: false }));
  expect(await world.run()).toMatchObject([{ patient: 'Patient/stored' }]);

  world.answer = (asked) => (isFile(asked) ? Response.redirect(url, 307) : undefined);
  expect(await world.run()).toMatchObject([{ patient: 'Patient/stored' }]);
  expect(new Set(seen)).toEqual(new Set([undefined]));
});

test('a status URL elsewhere is not followed', async () => {
  const [world, { seen, url }] = [await exporting(), await storage()];
  const accepted = new Response(null, { status: 202, headers: { 'content-location': url } });
  world.answer = ({ pathname }) => (pathname.endsWith('$export') ? accepted : undefined);
  await expect(world.run()).rejects.toThrow('which was not done');
  expect(seen).toEqual([]);
});

test("the EHR's own files get no token unless the manifest asks", async () => {
  const world = await exporting();
  world.changeManifest((manifest) => ({ ...manifest, requiresAccessToken: false }));
  await world.run();
  const files = world.sandbox.requests.filter(({ url }) => isFile({ pathname: url }));
  expect(files.map(({ status }) => status)).toEqual([401, 401, 401]);
});

const unavailable = (reason) => ({
  timeline: { gaps: [{ search: labs[0] }] },
  tally: [{ type: 'Observation', unavailable: reason }],
});

test('a type that was not granted is not asked for, and is not available', async () => {
  const { run, count } = await exporting({ withheldTypes: { 'chartjury-backend': ['Observation'] } });
  expect((await run())[0]).toMatchObject(unavailable('the EHR did not grant it'));
  expect(count('GET', 'Observation')).toBe(0);
});

test.each(['error', 'outcome'])(
  'a type that fails under "%s" is not available, and is not quoted',
  async (field) => {
    const world = await exporting();
    const issue = [{ severity: 'error', diagnostics: 'Observation failed for Patient A' }];
    world.changeManifest((manifest) => ({ ...manifest, [field]: [{ url: `${world.sandbox.url}/errors` }] }));
    const withManifest = world.answer;
    world.answer = (url, init) =>
      url.pathname === '/errors'
        ? Response.json({ resourceType: 'OperationOutcome', issue })
        : withManifest(url, init);
    expect((await world.run())[0]).toMatchObject(unavailable('the export reported an error'));
    expect(world.skipped).toEqual(['The export reports 1 error(s), so records may be missing.']);
  },
);

test('a file that breaks off makes its type not available', async () => {
  const world = await exporting();
  const broken = new Response(new ReadableStream({ pull: (stream) => stream.error(new Error('reset')) }));
  world.answer = (url) => (isFile(url) && url.pathname.endsWith('/2') ? broken : undefined);
  expect((await world.run())[1]).toMatchObject(unavailable('a file of the export could not be read'));
});

test("a note's Binary is read by its URL, unless the note or its chart is restricted", async () => {
  const meta = {
    security: [{ system: 'http://terminology.hl7.org/CodeSystem/v3-Confidentiality', code: 'R' }],
  };
  const note = (id: string, more = {}) => [
    {
      resourceType: 'DocumentReference',
      id,
      status: 'current',
      subject: { reference: `Patient/${id[0]}` },
      date: '2020-01-01T10:00:00Z',
      content: [{ attachment: { contentType: 'text/plain', url: `Binary/${id}` } }],
      ...more,
    },
    { resourceType: 'Binary', id, contentType: 'text/plain', data: btoa('Knee pain is better.') },
  ];
  const patients = [records[0], { ...records[1], meta }];
  const file = chartsFile([...patients, ...note('a1'), ...note('a2', { meta }), ...note('b1')]);
  const world = await exporting({ sources: [file] });
  world.changeManifest((manifest) => ({ ...manifest, output: manifest.output.reverse() }));
  const [chart] = await world.run({ needs: [{ type: 'DocumentReference' }] });
  expect(chart!.timeline.events).toMatchObject([{ text: 'Knee pain is better.' }]);
  const binaries = world.sandbox.requests.filter(({ url }) => url.includes('Binary'));
  expect(binaries.map(({ url }) => url)).toEqual(['/fhir/Binary/a1']);
});

test('a cancelled export is deleted', async () => {
  const { run, count } = await exporting({ exportSeconds: 1000 });
  const stop = new AbortController();
  await expect(run({ signal: stop.signal, sleep: async () => stop.abort() })).rejects.toThrow('aborted');
  expect(count('DELETE', '/bulk/')).toBe(1);
});

test('an unknown Group, a busy server and a failed job each say what to do', async () => {
  const world = await exporting();
  await expect(world.run({ group: 'none' })).rejects.toThrow('(HTTP 404). Check the URL.');
  world.answer = (url) => (url.search ? new Response('', { status: 429 }) : undefined);
  await expect(world.run()).rejects.toThrow('Another export may be running');
  world.answer = (url) => (isStatus(url) ? new Response('Patient A', { status: 500 }) : undefined);
  await expect(world.run()).rejects.toThrow(/^The export failed at the EHR \(HTTP 500\)\. Try again/);
});
