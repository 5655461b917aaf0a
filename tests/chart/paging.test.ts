import { expect, test } from 'vitest';
import { canReadChart } from '../../server/chart/ehr/access.ts';
import { readChartFromServer } from '../../server/chart/ehr/from-server.ts';
import { lab, note, patient, rendered } from './records.ts';
import { scripted, searchset } from './signed-in.ts';

const needs = [{ type: 'Observation', categories: ['laboratory'] }];
const [first, second] = [lab('2020-01-01', 1), lab('2020-01-02', 2)];
const server = (answer) => scripted((url) => (url === 'Patient/pat-1' ? patient() : answer(url)));

/** How many results were read, and why there are not more. */
async function outcome(answer) {
  const { timeline, tally } = await readChartFromServer(server(answer), 'pat-1', needs);
  return [timeline.events.length, tally[0].unavailable];
}

test('fewer results than the total are reported, and more are not', async () => {
  expect(await outcome(() => searchset([first], { total: 2 }))).toEqual([
    1,
    'the server sent fewer results than it counted',
  ]);
  expect(await outcome(() => searchset([first, second], { total: 1 }))).toEqual([2, null]);
});

test('an empty page with a next link is not the end', async () => {
  const answer = (url) =>
    url === '?_getpages=a' ? searchset([first]) : searchset([], { next: '?_getpages=a' });
  expect(await outcome(answer)).toEqual([1, null]);
});

test('a limit on offsets is passed by cursor, unless the order empties the result', async () => {
  const limited = (sorted) => (url) => {
    if (url.includes('_sort=_lastUpdated')) return searchset(sorted);
    return url.includes('_offset') ? 400 : searchset([first], { next: 'Observation?_offset=10000' });
  };
  expect(await outcome(limited([second, first]))).toEqual([2, null]);
  expect(await outcome(limited([]))).toEqual([1, 'cut short, as the server refused (HTTP 400)']);
});

test('an endless body is cut off', async () => {
  const chunk = new Uint8Array(2 ** 20);
  const endless = () => new Response(new ReadableStream({ pull: (stream) => stream.enqueue(chunk) }));
  expect(await outcome(endless)).toEqual([0, 'the answer was over 64 MB']);
});

test('a server that asks for a long wait is not sent that search again', async () => {
  const busy = server(() => new Response(null, { status: 429, headers: { 'retry-after': '3600' } }));
  const { tally } = await readChartFromServer(busy, 'pat-1', needs);
  expect(tally[0].unavailable).toBe('the server was too busy (HTTP 429)');
  expect(busy.asked.filter((url) => url.startsWith('Observation'))).toHaveLength(1);
});

test('a Binary that comes as its own content is read', async () => {
  const needs = [{ type: 'DocumentReference' }];
  const content = [{ attachment: { contentType: 'text/html', url: 'Binary/b' } }];
  const raw = server((url) =>
    url === 'Binary/b'
      ? new Response('<p>Doing well.</p>', { headers: { 'content-type': 'text/html' } })
      : searchset([note('2020-06-01', '', { content })]),
  );
  expect(rendered(await readChartFromServer(raw, 'pat-1', needs), undefined, needs)).toContain('Doing well.');
});

test('a viewer who is answered with nothing, with less or with 400 where the lead had results may not see them', async () => {
  const lead = server(() => searchset([first]));
  const chart = await readChartFromServer(lead, 'pat-1', needs);
  const warning = {
    resourceType: 'OperationOutcome',
    issue: [{ severity: 'information', code: 'suppressed' }],
  };
  const answers = [searchset([first]), searchset([]), searchset([first, warning]), 400];
  const decisions = answers.map((answer) =>
    canReadChart(
      server(() => answer),
      chart,
      needs,
    ),
  );
  expect(await Promise.all(decisions)).toEqual([true, false, false, false]);
});

test('where nobody can search by code, a viewer needs the category that the results came with', async () => {
  const byCode = [{ type: 'Observation', codes: ['2160-0'] }];
  const lead = server((url) => (url.includes('code=') ? 400 : searchset([first])));
  const chart = await readChartFromServer(lead, 'pat-1', [...needs, ...byCode]);
  expect(await canReadChart(lead, chart, byCode)).toBe(true);
  expect(
    await canReadChart(
      server(() => 400),
      chart,
      byCode,
    ),
  ).toBe(false);
});

test('nothing is searched for a Patient who is restricted', async () => {
  const restricted = scripted(() => patient({ meta: { security: [{ code: 'R' }] } }));
  const { timeline } = await readChartFromServer(restricted, 'pat-1', needs);
  expect([timeline.withheld, restricted.asked]).toEqual(['the whole chart is restricted', ['Patient/pat-1']]);
});

test('an entry that is nested too deeply is left out, and the page is read', async () => {
  const page = JSON.stringify(searchset([{ ...second, code: 'DEEP' }, first]));
  const deep = '{"a":'.repeat(50_000) + '0' + '}'.repeat(50_000);
  expect(await outcome(() => new Response(page.replace('"DEEP"', deep)))).toEqual([
    1,
    'the server sent something that is not FHIR',
  ]);
});
