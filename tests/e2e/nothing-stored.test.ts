import { cpSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';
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
import { JURORS, MODELS, testProviders } from '../support/site.ts';
import { choose, configFlag, freePorts, pickPatient, untickOthers } from './studies.ts';
import { placesHolding, tracedServer, watchHosts } from './traces-left.ts';

const browser = sharedBrowser();

/** Each kind of text has a mark of its own. Besides: two patients’ names, and how every PNG begins in base64. */
const MARKS = /quokka|Alvarez|Testwell|iVBOR/i;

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
  const port = await freePorts();
  const appUrl = `http://localhost:${port}`;
  const ehr = await testSandbox({ appUrl, sources: [markedChart()] });
  // The third provider is configured, and not approved.
  const ehrs = [{ iss: ehr.iss, clientId: ehr.clientId, providers: ['north', 'south'] }];
  const server = await tracedServer(
    ['--port', String(port), '--no-sandbox', ...configFlag({ providers, ehrs })],
    env,
  );

  const hosts = new Set<string>();
  const [lead, rater] = [await newPage(browser()), await newPage(browser())];
  for (const page of [lead, rater]) watchHosts(page, hosts);
  const expectNothingKept = async () => {
    for (const page of [lead, rater]) expect(await placesHolding(page, MARKS)).toEqual([]);
  };

  await lead.goto(`${appUrl}/launch.html?iss=${ehr.iss}&access=user`);
  await press(lead, /Sandbox Internist/);
  await pickPatient(lead, 'Alvarez');
  await untickOthers(lead);
  await choose(lead, { Models: MODELS, Jury: [JURORS[0]] });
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

test('nor does a study of uploads and images, answered by an agent and a team', async () => {
  const { providers, env, doubles, requests } = await testProviders(
    ({ judged, prompt, tools, toolResults }) => {
      if (judged) return verdict(4);
      if (tools.length > 0 && toolResults.length === 0)
        return { toolCalls: [{ name: 'calculate', input: { expression: 'quokkatool' } }] };
      return prompt.includes('Draft it.') ? 'quokkadraft' : 'quokkaoutput';
    },
  );
  const steps = ['Draft it.', 'Check it.'].map((role, at) => ({
    name: `step-${at}`,
    model: MODELS[1],
    role,
  }));
  const config = {
    providers,
    teams: { board: { steps } },
    scenarios: resolve('examples/chart-images/scenarios'),
  };
  const chart = 'examples/chart-images/phantom-chart.ndjson';
  const server = await tracedServer([...configFlag(config), '--fhir', chart], env);
  const folder = dirname(
    tempFile('prompt.txt', `quokkaupload ${readFileSync('examples/phantoms/prompt.txt', 'utf8')}`),
  );
  cpSync('examples/phantoms', folder, {
    recursive: true,
    filter: (path) => !/(rated\.yaml|prompt\.txt)$/.test(path),
  });

  const lead = await newPage(browser());
  await lead.goto(server.url);
  await lead.goto(await lead.getByRole('link', { name: 'New tab' }).evaluate((link) => link.href));
  await lead.getByRole('checkbox', { name: /^Kidney/ }).uncheck();
  await lead.getByLabel('Add a folder').setInputFiles(folder);
  await lead.getByLabel('Rows of each').fill('1');
  await choose(lead, { Models: [`${MODELS[0]}+tools`, 'team/board'], Jury: [JURORS[0]] });
  await press(lead, 'Build cases');
  await lead.getByText('Sent to models').first().waitFor();
  for (const number of [1, 2]) {
    await lead.getByRole('figure', { name: `Image ${number} of 2` }).waitFor();
    await lead
      .getByRole('region', { name: 'Images from charts' })
      .evaluate((card) => card.scrollIntoView({ block: 'center' }));
    await press(lead, 'Approve');
  }
  await press(lead, /^Run \d+ cases/);
  await heading(lead, 'The run is complete');
  await press(lead, /^Results$/);
  await press(lead, /^Models$/);
  await press(lead, 'Unblind');
  await lead.getByRole('button', { name: /^team\/board on First read/ }).click();
  await press(lead, /^Open /);
  await lead.getByText('How it was answered').waitFor();
  expect(await lead.locator('.item-view').textContent()).toContain('quokkadraft');
  expect(await placesHolding(lead, MARKS)).toEqual([]);

  const sent = JSON.stringify(requests().map(({ body }) => body));
  for (const mark of ['quokkaupload', 'quokkatool', 'quokkadraft']) expect(sent).toContain(mark);
  const withImages = requests().filter(({ images }) => images.length > 0);
  expect(new Set(withImages.map(({ prompt }) => prompt.includes('quokkaupload')))).toEqual(
    new Set([true, false]),
  );
  const { written, contacted, log } = await server.finish();
  expect(written).toEqual([]);
  expect(log).not.toMatch(MARKS);
  expect(contacted).toEqual(new Set([new URL(server.url).host, doubles[0].host, doubles[1].host]));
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
