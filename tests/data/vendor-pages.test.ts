import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { readChartFromServer } from '../../server/chart/ehr/from-server.ts';
import { dataPath } from '../support/files.ts';

const recorded = (name) => readFileSync(dataPath('fhir', 'vendor', 'oracle-cerner', `${name}.json`), 'utf8');

test("Cerner's recorded three-page search is read whole", async () => {
  const pages = ['Start', 'Next', 'End'].map((name) => recorded(`Observation--Observation${name}`));
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    const page = pages[Number(/-pageContext=\w+_(\d)/.exec(url)?.[1] ?? 0)];
    const body = url.startsWith('/Patient/') ? recorded('Patient--Patient_12742571') : page;
    response.end(body.replaceAll('http://localhost:9011/FHIR', baseUrl));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const get = (url) => fetch(new URL(url, baseUrl));

  const { tally } = await readChartFromServer({ baseUrl, get }, '12742571', [
    { type: 'Observation', categories: ['laboratory'] },
  ]);
  const entries = pages.flatMap((page) => JSON.parse(page).entry.map(({ resource }) => resource));
  const others = entries.filter(({ category }) => !JSON.stringify(category ?? '').includes('"laboratory"'));
  expect(entries).toHaveLength(82);
  expect(asked).toHaveLength(4);
  expect(tally).toMatchObject([{ read: new Set(entries.map(({ id }) => id)).size, unavailable: null }]);
  // The recording holds other categories too, although it asked for one.
  expect(tally[0].dropped['not declared']).toBe(new Set(others.map(({ id }) => id)).size);
  expect(tally[0].kept).toBeGreaterThan(40);
});
