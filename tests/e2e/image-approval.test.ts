import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { heading, launchInFrame, newPage, press, serve, sharedBrowser } from '../support/browser.ts';
import { JURORS, MODELS, testProviders } from '../support/site.ts';
import { storedIn } from './checks.ts';
import { choose, configFlag } from './studies.ts';

const browser = sharedBrowser();

it('runs only once the lead has approved each chart image, by keyboard', async () => {
  const folder = 'examples/chart-images';
  const { providers, env } = await testProviders();
  const config = configFlag({ providers, scenarios: resolve(folder, 'scenarios') });
  const server = await serve([...config, '--fhir', `${folder}/phantom-chart.ndjson`], env);
  const page = await newPage(browser());
  const app = await launchInFrame(page, server.url);
  await choose(app, { Models: [MODELS[0]], Jury: [JURORS[0]] });
  await press(app, 'Build cases');
  const card = app.getByRole('region', { name: 'Images from charts' });
  const run = app.getByRole('button', { name: /^Run \d/ });
  const shown = (number) => card.getByRole('figure', { name: `Image ${number} of 2` }).waitFor();
  const ready = () => card.getByRole('button', { name: 'Approve', disabled: false }).waitFor();
  await shown(1);
  await app.getByText('Sent to models').waitFor();
  expect(await run.isDisabled()).toBe(true);

  await card.getByRole('button', { name: 'Approve' }).focus();
  await app.locator('main').evaluate((main) => main.scrollTo(0, 0));
  // It is off the screen, so this only brings it into view.
  await page.keyboard.press('a');
  await page.keyboard.down('a');
  await shown(2);
  await ready();
  // The key is still held.
  await page.keyboard.down('a');
  await page.keyboard.up('a');
  await app.getByText('Approve or reject 1 more image first.').waitFor();
  await page.keyboard.press('r');
  await app.getByText('1 approved, 1 rejected').waitFor();
  await card.getByText('Rejected', { exact: true }).waitFor();
  await ready();
  await page.keyboard.press('a');
  await app.getByText('2 approved, 0 rejected').waitFor();

  // Slow replies neither hide the invitation nor pull the lead back from the step that they went on to.
  let release;
  const released = new Promise((resume) => (release = resume));
  await page.route(/api\/(review|outcomes)$/, (route) => released.then(() => route.continue()));
  await run.click();
  await press(app, 'Raters and files');
  await app.getByLabel('Invitation link').waitFor();
  release();
  await app.getByText('While it is open, this tab keeps').waitFor();
  await heading(app, 'Raters and files');
  expect(await storedIn(app)).not.toContain('iVBOR');

  await page.route(/assets\/lead-rate/, (route) => route.abort());
  await press(app, /^Rate$/);
  await heading(app, 'This screen did not load');
});

it('uploads a benchmark with the images that it names', async () => {
  const server = await serve();
  const app = await launchInFrame(await newPage(browser()), server.url);
  await app.getByLabel('Add a folder').setInputFiles('examples/phantoms');
  await press(app, 'Remove DRAWN-PHANTOMS-RATED');
  await app.getByText('DRAWN-PHANTOMS-RATED', { exact: true }).waitFor({ state: 'detached' });
  await press(app, 'Build cases');
  await app.getByRole('region', { name: 'The exact text' }).locator('canvas').first().waitFor();
  await app.getByRole('button', { name: 'Run 12 cases' }).waitFor();
});
