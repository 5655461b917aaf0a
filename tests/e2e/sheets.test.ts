import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { shroutFleiss } from '../stats/published.ts';
import { heading, newPage, press, serve, sharedBrowser } from '../support/browser.ts';
import { expectAccessible } from './checks.ts';

const browser = sharedBrowser();

const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const choose = (page, ...files) => page.locator('input[type=file]').setInputFiles(files);
async function openPage() {
  const page = await newPage(browser());
  await page.goto((await serve(['--no-sandbox'])).url);
  await press(page, 'Analyse your ratings');
  await heading(page, 'Agreement from your own ratings');
  return page;
}

test('a dropped sheet gives the published ICC, and nothing is sent or stored', async () => {
  const page = await openPage();
  await expectAccessible(page);
  const requests = [];
  page
    .context()
    .on('request', (request) => requests.push(`${request.method()} ${new URL(request.url()).pathname}`));

  const text = ['target;Lee;Kim;Sam;auto', ...shroutFleiss.map((row, item) => `t${item};${row.join(';')}`)];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'wide.csv'));
    return transfer;
  }, text.join('\r\n'));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await page.getByText('0.02 to 0.76').first().waitFor();

  await page.getByRole('checkbox', { name: 'auto' }).check();
  await page.getByText('Clinicians: Kim, Lee, Sam. Jury: auto.').waitFor();
  await page
    .getByText(/insufficient evidence/i)
    .first()
    .waitFor();
  await expectAccessible(page);

  await page.getByLabel('Lowest score').fill('1');
  await page.getByLabel('Highest score').fill('9');
  await page.getByRole('alert').getByText('wide.csv, row 6, has a score of 10').waitFor();
  expect(await page.getByText(/insufficient evidence/i).count()).toBe(0);

  expect(requests.filter((request) => !request.startsWith('GET /assets/'))).toEqual([]);
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
});

test('an unclear layout is settled by one pick for all files', async () => {
  const page = await openPage();
  await choose(
    page,
    file('lee.csv', 'item,tone,warmth\nq1,4,2\nq2,1,3'),
    file('kim.csv', 'item,tone,warmth\nq1,3,5\nq2,2,2'),
    file('pairs.csv', 'case,rater,model_a,model_b,winner\nc1,lee,m1,m2,a\nc2,kim,m1,m2,b'),
  );
  const alert = page.getByRole('alert');
  await alert
    .getByText('lee.csv, row 1, does not make clear what these columns are: tone, warmth.')
    .waitFor();
  expect(await alert.innerText()).not.toContain('--');
  await expectAccessible(page);

  await page.getByLabel('tone').first().selectOption('criterion-scores');
  await page.getByText('8 scores of 2 items, for tone, warmth.').waitFor();
  const preferences = page.getByRole('region', { name: 'Which do raters prefer?' });
  await preferences.waitFor();
  await press(page, 'Remove pairs.csv');
  await page.getByText('8 scores of 2 items, for tone, warmth.').waitFor();
  expect(await preferences.count()).toBe(0);
});

test('a large workbook is read under the content security policy', async () => {
  const rows = Array.from({ length: 6000 }, (_, item) => [`q${item}`, 1 + (item % 5), 1 + (item % 4)]);
  const page = await openPage();
  await choose(page, file('book.xlsx', await writeWorkbook([['item', 'Lee', 'Kim'], ...rows]).toBuffer()));
  await page.getByText('12,000 scores of 6,000 items').waitFor();
});
