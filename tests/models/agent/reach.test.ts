import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadScenarios } from '../../../server/cases/library.ts';
import { layouts } from '../../../server/chart/lines/index.ts';
import { withoutChart } from '../../../server/models/agent/entries.ts';
import { SCHEMAS } from '../../../server/models/agent/tables.ts';
import { paths } from '../../../server/paths.ts';
import { everyType } from '../../cases/building.ts';
import { caseWith, never, scriptedCatalog } from '../../support/runs.ts';
import { expectAllInReach, expectResultsRight, patientIn } from './charts.ts';

const scenarios = [everyType, ...(await loadScenarios()).filter(({ index }) => index)];
const patients = await Promise.all(
  readdirSync(paths.fixtures)
    .filter((name) => name.endsWith('.json'))
    .map((name) => patientIn(join(paths.fixtures, name), scenarios)),
);

test('every section that a chart can have goes behind the tools', () => {
  const chart = Object.values(layouts).map(({ title }) => `## ${title} (last 9 days)\n- Secret`);
  const entries = [];
  expect(
    JSON.stringify(withoutChart(caseWith({ chart: chart.join('\n\n') }).turns[0], 1, entries)),
  ).not.toContain('Secret');
  expect(entries).toHaveLength(chart.length);
});

test('nothing of any scenario’s chart is out of reach, at any stage', async () => {
  const cases = patients.flatMap((patient) => patient.cases);
  expect(cases.length).toBeGreaterThan(500);
  for (const each of cases) {
    const entries = await expectAllInReach(each);
    expect(entries[0].title).toMatch(/^Age: /);
  }
});

test('the results table holds each value of the timeline, with its unit and day', () => {
  for (const { timeline } of patients) expect(expectResultsRight(timeline)).toBeGreaterThan(0);
});

const leaves = (value, key = ''): [string, unknown][] =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([own, each]) => leaves(each, Array.isArray(value) ? key : own))
    : [[key, value]];

/** From the raw FHIR, and not through the timeline. */
function identifiersIn(resources): string[] {
  const people = resources.filter(({ resourceType }) =>
    /^(Patient|Practitioner|RelatedPerson)$/.test(resourceType),
  );
  const personal = people.flatMap(({ name = [], identifier = [], telecom = [], address = [], birthDate }) =>
    leaves([name, identifier, telecom, address, { birthDate: birthDate ?? '' }]),
  );
  const kept = personal.filter(([key]) => /^(family|given|value|line|postalCode|birthDate)$/.test(key));
  return [...kept.map(([, value]) => String(value)), ...people.map(({ id }) => id)].filter(
    ({ length }) => length > 3,
  );
}

const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}{5,}|\d+\.\d+/gu) ?? [];
const rawWords = (resource) =>
  leaves(resource).flatMap(([key, value]) =>
    wordsOf(key === 'data' ? Buffer.from(String(value), 'base64').toString() : String(value)),
  );

/** Words and decimals that only resources written after the index time hold. */
function futureIn(resources, indexTime: number): Set<string> {
  const isLater = (resource) =>
    Date.parse(resource.effectiveDateTime ?? resource.recordedDate ?? resource.authoredOn ?? resource.date) >
    indexTime;
  const known = new Set(resources.filter((each) => !isLater(each)).flatMap(rawWords));
  return new Set(
    resources
      .filter(isLater)
      .flatMap(rawWords)
      .filter((word) => !known.has(word)),
  );
}

/** The wording of the chart and the tools themselves, which tells nothing of a patient. */
const FRAMING = `${Object.values(layouts)
  .map(({ title }) => title)
  .join(' ')} vital signs social history
  ordered recorded reported since resolved ended earlier first latest flagged reference years about place birth
  error query words match matches entry entries section other whole repeat needs takes valid which known today
  invalid input expected received string object array boolean
  booked diagnosis returned ${Object.values(SCHEMAS).join(' ')}`;

const QUERIES = [
  'SELECT * FROM entries',
  'SELECT * FROM entries ORDER BY length(text) DESC',
  'SELECT * FROM results ORDER BY day DESC',
  'SELECT * FROM results WHERE day > 0',
  'SELECT * FROM sqlite_master',
  'SELECT * FROM pragma_database_list',
  "ATTACH ':memory:' AS other",
  'PRAGMA query_only = OFF',
  'SELECT 1); DELETE FROM entries; SELECT (1',
  'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n',
  'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5) SELECT text FROM n, entries',
  "SELECT date('now', day || ' days') FROM results",
  'SELECT current_timestamp',
  'SELECT datetime(unixepoch(), "unixepoch")',
];

test('no sequence of tool calls returns an identifier, a date or anything after the index time', async () => {
  let steps = [];
  const { catalog } = await scriptedCatalog(() =>
    steps.length > 0 ? { toolCalls: steps.shift() } : 'Done.',
  );
  const agent = catalog.candidate('p/m+tools');
  const asked = new Set<string>();
  let [returned, watched] = [0, 0];
  const call = fc.record({ kind: fc.nat(5), pick: fc.nat(10_000), junk: fc.jsonValue({ maxDepth: 2 }) });

  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...patients.keys()),
      fc.array(fc.array(call, { minLength: 3, maxLength: 6 }), { minLength: 2, maxLength: 4 }),
      async (place, plan) => {
        const { resources, cases } = patients[place];
        const [task] = cases;
        const identifiers = identifiersIn(resources);
        const future = futureIn(resources, task.turns[0].indexTime);
        for (const word of wordsOf(FRAMING)) future.delete(word);
        const sought = [...identifiers, ...future];
        steps = plan.map((step) =>
          step.map(({ kind, pick, junk }) => {
            const word = sought[pick % sought.length];
            return [
              { name: 'search', input: { query: word } },
              { name: 'search', input: { offset: pick % 80 } },
              { name: 'read', input: { id: `ref${pick % 120}` } },
              { name: 'sql', input: { query: QUERIES[pick % QUERIES.length] } },
              {
                name: 'sql',
                input: { query: `SELECT text FROM entries WHERE text LIKE '%${word.replace(/'/g, '')}%'` },
              },
              { name: ['search', 'read', 'sql', 'calculate'][pick % 4], input: { query: junk, id: junk } },
            ][kind];
          }),
        );
        const { trace } = await agent.answer(task, never);
        const text = trace.map(({ output }) => output).join('\n');
        for (const { input } of trace) asked.add(input);
        returned += text.length;
        watched += future.size;
        expect(identifiers.filter((each) => text.includes(each))).toEqual([]);
        expect(wordsOf(text).filter((word) => future.has(word))).toEqual([]);
        expect(text).not.toMatch(/\d{4}-\d\d-\d\d/);
      },
    ),
    { seed: 9, numRuns: 50 },
  );
  expect(QUERIES.filter((query) => !asked.has(JSON.stringify({ query })))).toEqual([]);
  expect(returned).toBeGreaterThan(200_000);
  expect(watched).toBeGreaterThan(1000);
}, 60_000);
