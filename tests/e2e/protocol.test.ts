import { expect, test } from 'vitest';
import { heading, launchInFrame, newPage, press, serve, sharedBrowser } from '../support/browser.ts';
import { expectAccessible } from './checks.ts';

const browser = sharedBrowser();

test('the lead sets the protocol on Review, and a later change shows beside the decision', async () => {
  const { url } = await serve();
  const lead = await newPage(browser());
  const app = await launchInFrame(lead, url);
  await press(app, 'Build cases');

  await app.getByText('Intended use and thresholds').click();
  await app.getByLabel('Intended use').fill('Summaries before a visit');
  expect(await app.getByRole('button', { name: /^Run \d+ cases/ }).isDisabled()).toBe(true);
  await expectAccessible(lead);
  await press(app, 'Save the protocol');
  await press(app, /^Run \d+ cases/);
  await press(app, 'Raters and files');
  await heading(app, 'Raters and files');

  await press(app, /^Results$/);
  await app.getByRole('tab', { name: 'Decision' }).click();
  await press(app, 'Unblind and show them');
  const decision = app.getByRole('region', { name: 'For a high-risk use' });
  expect(await decision.innerText()).toMatch(
    /Summaries before a visit\s+Insufficient evidence.*a baseline is never recommended/s,
  );

  await app.getByText('Amend the protocol').click();
  await app.getByLabel('Limit on severe harm, in %').fill('7');
  await app.getByLabel('Reason for the change').fill('Asked for by the committee');
  await press(app, 'Record the change');
  expect(await app.getByRole('table', { name: 'Later changes' }).innerText()).toMatch(
    /Limit on severe harm\s+5%\s+7%\s+Asked for by the committee/,
  );
  await expectAccessible(lead);
});
