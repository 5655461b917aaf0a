import { expect, test } from 'vitest';
import { press, sharedBrowser } from '../support/browser.ts';
import { tempFile } from '../support/files.ts';
import { MODELS } from '../support/site.ts';
import { expectAccessible } from './checks.ts';
import { ledStudy } from './studies.ts';

const browser = sharedBrowser();

test('the lead sees each scenario’s health, and compares the ranking with a published one', async () => {
  const { lead } = await ledStudy(browser(), {
    onSetUp: (page) => page.getByRole('checkbox', { name: /^Kidney/ }).check(),
  });
  await press(lead, /^Results$/);
  await press(lead, 'Unblind and show them');
  await lead.getByRole('tab', { name: 'Models' }).click();
  for (const name of ['Scenario by scenario', 'Scores by model'])
    await lead.getByRole('region', { name }).getByText('Too few patients').first().waitFor();
  await lead
    .getByRole('region', { name: 'Scenario health' })
    .getByText(/^Kidney/)
    .click();
  expect(await lead.getByRole('table', { name: /^Health of Kidney/ }).innerText()).toMatch(
    /Needs the chart\s+not checked/,
  );
  await expectAccessible(lead);

  await lead.getByRole('tab', { name: 'Validity' }).click();
  const card = lead.getByRole('region', { name: 'Compare with another ranking' });
  const drop = (content) =>
    card.locator('input[type=file]').setInputFiles(tempFile('published.csv', content));
  await drop('Model,Quiz\nOne,7\n');
  await card.getByRole('alert').getByText('is read as 0 to 1').waitFor();
  await drop(`Model,Quiz\n${MODELS[0].split('/')[1].toUpperCase()},0.9\nAnother name,0.5\n`);
  await card.getByText('Rank agreement is undefined').waitFor();
  await card.getByLabel(`${MODELS[1]} is the same model as`).selectOption('Another name');
  await card
    .getByRole('img', { name: /^Ranks from published.csv to This study.*Another name: 2 to/ })
    .waitFor();
  await expectAccessible(lead);
});
