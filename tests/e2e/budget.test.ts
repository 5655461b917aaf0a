import { expect, test } from 'vitest';
import { heading, launchInFrame, newPage, press, serve, sharedBrowser } from '../support/browser.ts';
import { JURORS, MODELS, testProviders } from '../support/site.ts';
import { expectAccessible } from './checks.ts';
import { choose, configFlag } from './studies.ts';

const browser = sharedBrowser();

test('a lead sets a budget, meets it, and carries on under a larger one', async () => {
  const { providers, env, requests } = await testProviders();
  for (const each of Object.values(providers)) each.prices = { '*': { input: 3, output: 15 } };
  const server = await serve(configFlag({ providers }), env);
  const page = await newPage(browser(), { viewport: { width: 1200, height: 1500 } });
  const app = await launchInFrame(page, server.url);
  await choose(app, { Models: MODELS, Jury: JURORS });
  await press(app, 'Build cases');

  await app.getByLabel('Budget for the whole study').fill('0.25');
  await app.getByText('will likely end the run early').waitFor();
  await press(app, /^Run \d+ cases/);
  await heading(app, 'The run stopped early');
  await app.getByLabel('Budget for the whole study').fill('100');
  await expectAccessible(page);
  await press(app, 'Carry on');
  await heading(app, 'The run is complete');

  const spending = app.getByRole('region', { name: 'Spending', exact: true });
  expect(await spending.innerText()).toContain('of a budget of $100.00');
  expect(await spending.innerText()).not.toContain(MODELS[0]);
  const calls = await spending.locator('td:nth-child(3)').allInnerTexts();
  expect(calls.map(Number).reduce((a, b) => a + b)).toBe(requests().length);

  await press(app, /^Results$/);
  await app.getByRole('tab', { name: 'Jury audit' }).click();
  await app.getByText(/Likely cost: \$\d/).waitFor();
  await app.getByLabel('Budget for the whole study').fill('0');
  await press(app, 'Run the audit');
  await app.getByText(/The audit stopped early. The budget of \$0 /).waitFor();
});
