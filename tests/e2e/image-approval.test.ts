import { expect, it } from 'vitest';
import { launchInFrame, newPage, press, serve, sharedBrowser } from '../support/browser.ts';

const browser = sharedBrowser();

it('runs only once the lead has approved each chart image, by keyboard', async () => {
  const folder = 'examples/chart-images';
  const server = await serve([
    '--config',
    `${folder}/chartjury.yaml`,
    '--fhir',
    `${folder}/phantom-chart.ndjson`,
  ]);
  const page = await newPage(browser());
  const app = await launchInFrame(page, server.url);
  await press(app, 'Build cases');
  const card = app.getByRole('region', { name: 'Images from charts' });
  const run = app.getByRole('button', { name: /^Run \d/ });
  const shown = (number) => card.getByRole('figure', { name: `Image ${number} of 2` }).waitFor();
  await shown(1);
  expect(await run.isDisabled()).toBe(true);

  await card.getByRole('button', { name: 'Approve' }).focus();
  await app.evaluate(() => scrollTo(0, 0));
  // It is off the screen, so this only brings it into view.
  await page.keyboard.press('a');
  await page.keyboard.down('a');
  await shown(2);
  // The key is still held.
  await page.keyboard.down('a');
  await page.keyboard.up('a');
  await app.getByText('Approve or reject 1 more image first.').waitFor();
  await page.keyboard.press('r');
  await app.getByText('1 approved, 1 rejected').waitFor();
  await card.getByText('Rejected', { exact: true }).waitFor();
  await page.keyboard.press('a');
  await app.getByText('2 approved, 0 rejected').waitFor();
  await run.click();
  await card.waitFor({ state: 'detached' });
  expect(await app.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain('iVBOR');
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
