import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listen } from '../../server/listen.ts';
import {
  downloaded,
  downloadedRatings,
  heading,
  newPage,
  press,
  rateAll,
  runStudy,
  sharedBrowser,
} from '../support/browser.ts';
import { tempFile } from '../support/files.ts';
import { verdict } from '../support/providers.ts';
import { testSandbox } from '../support/sandbox.ts';
import { testProviders } from '../support/site.ts';
import { placesHolding, tracedServer, watchHosts } from './traces-left.ts';

const browser = sharedBrowser();

/** In the chart, an output, a juror's reason, a provider's error and a rater's comment; and the patient's name. */
const MARKS = /quokka(chart|output|reason|error|comment)|Alvarez/i;

function markedChart() {
  const bundle = JSON.parse(readFileSync('fhir-fixtures/alvarez-rosa.json', 'utf8'));
  for (const { resource } of bundle.entry)
    if (resource.resourceType === 'Condition') resource.code.text = `${resource.code.text} quokkachart`;
  return tempFile('chart.json', JSON.stringify(bundle));
}

test('a whole study writes no file, logs and stores no marked text, and contacts only approved hosts', async () => {
  const { providers, env, doubles } = await testProviders(({ judged }, index) => {
    if (index === 0) return { status: 500, body: { error: { message: 'quokkaerror' } } };
    return judged ? verdict(4).replaceAll('Scripted.', 'quokkareason') : 'She has quokkaoutput.';
  });
  const { port, ...probe } = await listen(0, '127.0.0.1');
  const appUrl = `http://localhost:${port}`;
  const ehr = await testSandbox({ appUrl, sources: [markedChart()] });
  await probe.close();
  // The third provider is configured, and not approved.
  const ehrs = [{ iss: ehr.iss, clientId: ehr.clientId, providers: ['north', 'south'] }];
  const config = tempFile('chartjury.yaml', JSON.stringify({ providers, ehrs }));
  const server = await tracedServer(['--port', String(port), '--no-sandbox', '--config', config], env);

  const hosts = new Set<string>();
  const [lead, rater] = [await newPage(browser()), await newPage(browser())];
  for (const page of [lead, rater]) watchHosts(page, hosts);
  const expectNothingKept = async () => {
    for (const page of [lead, rater]) expect(await placesHolding(page, MARKS)).toEqual([]);
  };

  await lead.goto(`${appUrl}/launch.html?iss=${ehr.iss}&access=user`);
  await press(lead, /Sandbox Internist/);
  await lead.getByLabel('find patients by name').fill('Alvarez');
  await press(lead, 'Search');
  await lead.getByRole('checkbox', { name: 'Alvarez' }).check();
  for (const name of [/^Kidney/, /^Lab trend/, /^Explain/])
    await lead.getByRole('checkbox', { name }).uncheck();
  for (const [card, name] of [
    ['Models', 'north/alpha-large'],
    ['Models', 'south/beta-small'],
    ['Jury', 'north/juror-one'],
  ])
    await lead.getByRole('region', { name: card, exact: true }).getByRole('checkbox', { name }).check();
  await runStudy(lead);
  await press(lead, 'Raters and files');

  await rater.goto(await lead.getByLabel('Invitation link').inputValue());
  await press(rater, /Sandbox Hospitalist/);
  await press(rater, 'Skip practice');
  await rater.getByText('Screen 1 of 3').waitFor();
  expect(await rater.locator('main').textContent()).toMatch(/(?=.*quokkachart)(?=.*quokkaoutput)/s);
  const commented = rater.waitForRequest((request) => !!request.postData()?.includes('quokkacomment'));
  await rater.keyboard.type('kquokkacomment\n');
  await expectNothingKept();
  await rateAll(rater, rater, 3, () => '111');
  await commented;

  await lead.getByText(/^3 of \d+ screens rated/).waitFor();
  for (const label of [/^Passphrase/, 'The same again'])
    await lead.getByLabel(label).fill('a passphrase for tests');
  const file = await downloaded(lead, () => press(lead, 'Save study'));
  expect(readFileSync(file, 'utf8')).not.toMatch(MARKS);
  await press(lead, /^Results$/);
  expect(JSON.stringify((await downloadedRatings(lead, lead)).rows)).not.toMatch(MARKS);
  await press(lead, 'Unblind');
  await press(lead, /^Read$/);
  await lead.getByRole('dialog').getByText('quokkaoutput').first().waitFor();
  await expectNothingKept();
  for (const page of [lead, rater]) expect(await placesHolding(page, /accuracy/)).toEqual(['sessionStorage']);
  await lead.keyboard.press('Escape');
  await press(lead, 'End study');
  await press(lead, 'End and erase');
  await lead.getByText('The study has ended').waitFor();
  await expectNothingKept();

  const { written, contacted, log } = await server.finish();
  const ehrHost = new URL(ehr.iss).host;
  expect(doubles[0].requests[0].prompt).toContain('quokkachart');
  expect(written).toEqual([]);
  expect(log).not.toMatch(MARKS);
  expect(contacted).toEqual(new Set([ehrHost, doubles[0].host, doubles[1].host]));
  expect(hosts).toEqual(new Set([ehrHost, `localhost:${port}`]));
});

test('the same checks catch a server and a page that leak', async () => {
  const [stranger] = (await testProviders()).doubles;
  const cache = tempFile('cache', '');
  const leak = tempFile(
    'leak.mjs',
    `import { writeFile } from 'node:fs/promises';
    import { connect } from 'node:net';
    await writeFile(${JSON.stringify(cache)}, 'quokkachart');
    console.error('quokkachart');
    connect(${new URL(stranger.baseUrl).port}, '127.0.0.1').end();`,
  );
  const server = await tracedServer(['--no-sandbox'], {}, ['--import', leak]);
  const page = await newPage(browser());
  const hosts = new Set<string>();
  watchHosts(page, hosts);
  await page.goto(server.url);
  await heading(page, /./);
  await page.evaluate(async (mark) => {
    localStorage.leak = sessionStorage.leak = window.name = mark;
    document.cookie = `leak=${mark}`;
    await (await caches.open('leak')).put('/leak', new Response(mark));
    const opening = indexedDB.open('leak');
    opening.onupgradeneeded = () => opening.result.createObjectStore('leak').put(mark, 1);
    await new Promise((resolve) => opening.addEventListener('success', resolve));
  }, 'quokkaoutput');
  expect(await placesHolding(page, MARKS)).toEqual([
    'caches',
    'localStorage',
    'sessionStorage',
    'history',
    'cookies',
    'indexedDB',
  ]);
  await page.goto(`${(await testSandbox()).url}/`);
  expect(hosts.size).toBe(2);

  expect(await server.finish()).toEqual({
    written: [cache],
    contacted: new Set([stranger.host]),
    log: expect.stringMatching(MARKS),
  });
});
