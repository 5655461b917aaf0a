import { describe, expect, it } from 'vitest';
import { heading, launchInFrame, newPage, press, reload, serve, sharedBrowser } from '../support/browser.ts';

const browser = sharedBrowser();

describe('a lead', () => {
  it('steps up from one patient to a cohort, and reads the ledger', async () => {
    const page = await newPage(browser());
    const app = await launchInFrame(page, (await serve(['--profile', 'athena'])).url);
    await press(app, 'Choose more patients');
    await press(app, /Sandbox Internist/);
    await app.getByLabel('A patient list in the EHR').selectOption('Group/all');
    await app.getByLabel('Draw at random').fill('5');
    await app.getByLabel('find patients by name').fill('begay');
    await press(app, 'Search');
    await app.getByRole('checkbox', { name: /Begay/ }).check();
    await press(app, 'Build cases');
    await app.getByText('60 cases from 5 patients').waitFor();
    await press(app, 'Leave this case out');
    await app.getByText('59 cases from 5 patients').waitFor();
    expect(await app.getByRole('region', { name: 'Minimisation ledger' }).innerText()).toMatch(
      /for a sample of 5[^]*Cases left out at review\s+1[^]*user\/Observation\.rs/,
    );
  });

  it('adds the patient of a later launch', async () => {
    const page = await newPage(browser());
    const { url } = await serve(['--profile', 'epic']);
    const first = await launchInFrame(page, url);
    await press(first, 'Build cases');
    await press(first, 'Run 12 cases');
    await heading(first, 'The run is complete');
    const later = await launchInFrame(page, url, 1);
    await press(later, 'Add this patient');
    await later.getByText('Patient P02, case 1').waitFor();
    await press(later, 'Run 12 cases');
    await later.getByText('48 of 48').first().waitFor();
  });
});

describe('signing in and out', () => {
  it('offers a new window where the EHR’s sign-in refuses a frame', async () => {
    const page = await newPage(browser());
    await page.goto((await serve(['--profile', 'oracle'])).url);
    await press(page, 'Launch Chartjury');
    const offer = page.frameLocator('iframe').getByRole('link', { name: 'Open in a new window' });
    const [own] = await Promise.all([page.context().waitForEvent('page'), offer.click()]);
    await press(own, 'Build cases');
    await own.getByText('12 cases from 1 patient').waitFor();
  });

  it('shows the patient’s name only where the EHR asks for a banner', async () => {
    const page = await newPage(browser());
    const { url } = await serve();
    const app = await launchInFrame(page, url);
    await app.getByText('from the chart of Rosa Alvarez').waitFor();
    expect(await app.getByRole('banner').innerText()).not.toContain('Alvarez');
    await page.goto(await page.getByRole('link', { name: 'New tab' }).evaluate((link) => link.href));
    await page.getByRole('banner').getByText('Patient: Rosa Alvarez').waitFor();
  });

  it.each(['the button', 'an empty chair'])(
    'wipes the chart on %s, and comes back to the same screen',
    async (cause) => {
      const page = await newPage(browser());
      await page.clock.install();
      const app = await launchInFrame(page, (await serve()).url);
      await press(app, 'Build cases');
      await app.getByText('Sex: female').waitFor();
      const told = page.waitForResponse(/signOut/);
      await (cause === 'the button' ? press(app, 'Sign out') : page.clock.fastForward('31:00'));
      await heading(app, 'You are signed out');
      expect(await app.locator('body').innerText()).not.toMatch(/female|Alvarez/);
      await told;
      await reload(app);
      await press(app, 'Sign in again');
      await press(app, /Sandbox Internist/);
      await app
        .getByRole('link', { name: /Choose|Select|Rosa/ })
        .first()
        .click();
      await app.getByText('Sex: female').waitFor();
    },
  );
});
