import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { heading, newPage, press, serve, sharedBrowser } from '../support/browser.ts';
import { storedIn } from './checks.ts';

const browser = sharedBrowser();

it('takes a dropped exam file to Review, where a match is rejected by keyboard', async () => {
  const server = await serve();
  const page = await newPage(browser());
  await page.goto(server.url);
  await page
    .getByRole('row', { name: /Fitzgerald/ })
    .getByRole('link', { name: /Launch Chartjury/ })
    .click();
  const app = await (await page.waitForSelector('iframe')).contentFrame();
  await heading(app, 'Set up a study');
  const dataTransfer = await app.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], 'sample-exam.csv'));
      return dropped;
    },
    readFileSync('scenarios/sample-exam.csv', 'utf8'),
  );
  await app.getByText('Or drop it here').dispatchEvent('drop', { dataTransfer });
  await app.getByRole('radio', { name: 'sample-exam.csv' }).waitFor();
  // A dropped benchmark would have unticked them.
  await app.getByText('4 scenarios, 1 exam').waitFor();
  await press(app, 'Build cases');
  const card = app.getByRole('region', { name: 'Exam matches' });
  await card.getByText('3 of 28 items matched').waitFor();
  await card.getByRole('button', { name: 'Reject this match' }).focus();
  await page.keyboard.press('x');
  await card.getByText('2 of 28 items matched, in 2 chart cases, and 1 rejected').waitFor();
  await card.getByRole('button', { name: 'Restore this match' }).waitFor();
  await page.keyboard.press('n');
  await card.getByText('Match 2 of 3').waitFor();
  await card.getByRole('button', { name: 'Reject this match' }).waitFor();
  await card.getByText('26 items without a match').click();
  await card.getByText('2 items: it asks for neither a diagnosis nor a drug').waitFor();
  expect(await card.getByLabel('Chart prompt').textContent()).toContain('Bipolar disorder');
  expect(await storedIn(app)).not.toMatch(/thyro|lithium/i);

  await press(app, 'Back');
  expect(await app.getByRole('radio', { name: 'The exam of this study' }).isChecked()).toBe(true);
});
