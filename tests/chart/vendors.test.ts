import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildCases } from '../../server/cases/build.ts';
import { canReadChart } from '../../server/chart/ehr/access.ts';
import { readChartsFromFiles } from '../../server/chart/from-files.ts';
import { readChartFromServer } from '../../server/chart/ehr/from-server.ts';
import { needSchema, typesToRead } from '../../server/chart/needs.ts';
import { paths } from '../../server/paths.ts';
import { profiles } from '../../server/sandbox/profiles.ts';
import { scenarios } from '../cases/building.ts';
import { testSandbox } from '../support/sandbox.ts';
import { oneOfEachType } from './one-of-each-type.ts';
import { bundleFile, coded, everything, lab, note, order, patient, rendered } from './records.ts';
import { signedIn, takeRequests } from './signed-in.ts';

const sources = ['alvarez-rosa', 'santiago-mateo', 'whitcomb-edith'].map((name) =>
  join(paths.fixtures, `${name}.json`),
);
const needsOf = (chosen) => chosen.flatMap(({ needs }) => needs);

const casesOf = (charts) =>
  buildCases({
    charts: charts.map(({ timeline }, index) => ({ code: `P0${index}`, timeline })),
    scenarios,
    perPatient: 5,
    seed: 1,
    contextTokens: null,
  }).cases.map(({ id, turns, reference }) => JSON.stringify({ id, turns, reference }));

const readAll = ({ fhir }, { patients }, needs) =>
  Promise.all(patients.map((id) => readChartFromServer(fhir, id, needs)));

const smallChart = () =>
  bundleFile([
    patient(),
    lab('2020-01-01', 1.1),
    lab('2020-02-01', 1.2, { category: [] }),
    order('Allopurinol', '2020-01-01', { intent: 'order' }),
    note('2020-06-01', 'Doing well.'),
  ]);

describe.each(Object.keys(profiles))('%s', (profile) => {
  test('gives the cases that the files give', async () => {
    const needs = needsOf(scenarios);
    const sandbox = await testSandbox({ profile, sources });
    const charts = await readChartsFromFiles(
      sources,
      needs.filter(({ type }) => profile !== 'epic' || type !== 'MedicationStatement'),
    );
    // Epic has no such type, which its cases must say.
    if (profile === 'epic')
      for (const { timeline } of charts) timeline.gaps.push({ search: { type: 'MedicationStatement' } });
    const expected = casesOf(charts);
    expect(expected.length).toBeGreaterThan(20);
    expect(casesOf(await readAll(await signedIn(sandbox, needs), sandbox, needs))).toEqual(expected);
  });

  test('shows every type as the files do, or says why not', async () => {
    const needs = needSchema.shape.type.options.flatMap((type) =>
      type === 'Observation'
        ? ['laboratory', 'vital-signs', 'social-history'].map((name) => ({ type, categories: [name] }))
        : { type },
    );
    const sources = [bundleFile(oneOfEachType())];
    const sandbox = await testSandbox({ profile, sources });
    const [chart] = await readAll(await signedIn(sandbox, needs), sandbox, needs);
    const [expected] = await readChartsFromFiles(sources, needs);
    const reasons = Object.fromEntries(
      chart.tally.flatMap(({ type, unavailable }) => (unavailable ? [[type, unavailable]] : [])),
    );
    expect(reasons).toEqual(
      profile === 'epic'
        ? {
            CarePlan: 'the server gives care plans only by category',
            MedicationStatement: 'the server refused (HTTP 404)',
          }
        : {},
    );
    for (const need of needs) {
      const [shown, inFiles] = [chart, expected].map((each) => rendered(each, '2030-01-01', [need]));
      expect(inFiles).not.toContain('None recorded');
      if (reasons[need.type]) expect(shown).toMatch(/Not available|Incomplete/);
      else expect(shown).toBe(inFiles);
    }
  });

  test('is asked for no type or category that the chosen scenarios do not declare', async () => {
    const sandbox = await testSandbox({ profile, sources: sources.slice(1, 2) });
    for (const { needs } of scenarios) {
      const { fhir } = await signedIn(sandbox, needsOf(scenarios));
      const chart = await readChartFromServer(fhir, sandbox.patients[0], needs);
      expect(await canReadChart(fhir, chart, needs)).toBe(true);
      const requests = takeRequests(sandbox);
      expect(typesToRead(needs)).toEqual(expect.arrayContaining(requests.map(({ type }) => type)));
      for (const { type, id, query } of requests) {
        if (id || query.size === 1) continue;
        const declared = needs.filter((need) => need.type === type);
        expect(query.get('patient')).toBe(sandbox.patients[0]);
        const isDeclared = declared.some(
          ({ categories, codes }) =>
            (!categories || categories.includes(query.get('category'))) && (!codes || query.has('code')),
        );
        expect(isDeclared, `${type}?${query}`).toBe(true);
      }
    }
  });

  test('finds a result by its code whatever its category, and a blood pressure by any of its codes', async () => {
    const pressure = lab('2020-03-01', 120, {
      category: [coded('vital-signs')],
      code: { text: 'Blood pressure', ...coded('55284-4') },
    });
    const results = [lab('2020-01-01', 1.1), lab('2020-02-01', 1.2, { category: [] }), pressure];
    const needs = [
      { type: 'Observation', categories: ['laboratory'] },
      { type: 'Observation', codes: ['2160-0', '55284-4'] },
    ];
    const sandbox = await testSandbox({ profile, sources: [bundleFile([patient(), ...results])] });
    const [{ timeline, tally }] = await readAll(await signedIn(sandbox, needs), sandbox, needs);
    expect(timeline.events.map(({ value }) => value.number)).toEqual([1.1, 1.2, 120]);
    expect(timeline.gaps).toEqual([]);
    // Only a server that applies `category:not` can be spared sending the first one twice.
    expect(tally[0].read).toBe(profile === 'standard' ? 3 : 4);
  });

  test('lets a viewer see a chart only with every search and supporting type that went into it', async () => {
    const sources = [smallChart()];
    const may = async (leadLacks, viewerLacks) => {
      const withheldTypes = { internist: leadLacks, hospitalist: viewerLacks };
      const sandbox = await testSandbox({ profile, sources, withheldTypes });
      const [chart] = await readAll(await signedIn(sandbox, everything), sandbox, everything);
      const viewer = await signedIn(sandbox, everything, { clinician: 'hospitalist' });
      return canReadChart(viewer.fhir, chart, everything, (type) => viewer.canRead(type));
    };
    expect(await may([], [])).toBe(true);
    for (const type of ['Patient', 'Observation', 'MedicationRequest', 'Condition'])
      expect(await may([], [type]), type).toBe(false);
    expect(await may(['MedicationRequest', 'Binary'], ['MedicationRequest', 'Binary'])).toBe(true);
    expect(await may([], ['Binary'])).toBe(['standard', 'athena'].includes(profile));
  });

  test('does not let a viewer see another clinician’s patient', async () => {
    const sandbox = await testSandbox({ profile, sources: sources.slice(0, 2) });
    const needs = [{ type: 'MedicationRequest' }];
    const charts = await readAll(await signedIn(sandbox, needs), sandbox, needs);
    const { fhir } = await signedIn(sandbox, needs, { clinician: 'locum' });
    expect(await Promise.all(charts.map((chart) => canReadChart(fhir, chart, needs)))).toEqual([true, false]);
  });
});

test('a server is asked in the way that it turned down only once, and for one entry by a viewer', async () => {
  const needs = [{ type: 'MedicationRequest' }];
  const sandbox = await testSandbox({ profile: 'athena', sources: [smallChart()] });
  const { fhir } = await signedIn(sandbox, needs);
  const chart = await readChartFromServer(fhir, 'pat-1', needs);
  expect(takeRequests(sandbox).map(({ status }) => status)).toEqual([200, 403, 200]);
  await canReadChart(fhir, chart, needs);
  expect(takeRequests(sandbox).map(({ query, status }) => [query.get('_count'), status])).toEqual([
    [null, 200],
    ['1', 200],
  ]);
});

test('what Epic withholds or cannot search is not available, and no viewer need read it', async () => {
  const therapy = lab('2020-01-01', 3, { category: [coded('therapy')] });
  const sandbox = await testSandbox({ profile: 'epic', sources: [bundleFile([patient(), therapy])] });
  for (const limit of [{ categories: ['therapy'] }, { codes: ['2160-0'] }]) {
    const needs = [{ type: 'Observation', ...limit }];
    const { fhir } = await signedIn(sandbox, needs);
    const chart = await readChartFromServer(fhir, 'pat-1', needs);
    expect(rendered(chart, '2021-01-01', needs)).toContain('Not available');
    expect(await canReadChart(fhir, chart, needs)).toBe(true);
  }
});

test('a long read outlives its pages and its token', async () => {
  let time = Date.now();
  const now = () => time;
  const results = Array.from({ length: 5 }, (_, day) => lab(`2020-01-0${day + 1}`, day));
  const sources = [bundleFile([patient(), ...results])];
  const sandbox = await testSandbox({ profile: 'oracle', sources, now, pageSize: 2 });
  const needs = [{ type: 'Observation', categories: ['laboratory'] }];
  const { fhir } = await signedIn(sandbox, needs, { now });
  let requests = 0;
  const get = (url, options) => {
    if (++requests === 4) time += 20 * 60_000;
    return fhir.get(url, options);
  };
  const { timeline, tally } = await readChartFromServer({ baseUrl: fhir.baseUrl, get }, 'pat-1', needs);
  expect(takeRequests(sandbox).map(({ status }) => status)).toContain(410);
  expect([timeline.events.length, tally[0].read, timeline.gaps]).toEqual([5, 5, []]);
});
