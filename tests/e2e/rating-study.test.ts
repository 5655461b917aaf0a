import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  downloaded,
  heading,
  joinAs,
  newPage,
  press,
  rateAll,
  rateScreen,
  sharedBrowser,
} from '../support/browser.ts';
import { verdict } from '../support/providers.ts';
import { eventually } from './checks.ts';
import { clinicianRows, ledStudy } from './studies.ts';

const browser = sharedBrowser();
const PASSPHRASE = 'a passphrase for tests';

async function rater(link, clinician) {
  const page = await joinAs(browser(), link, clinician);
  await press(page, 'Skip practice');
  await page.getByText(/Screen 1 of/).waitFor();
  return page;
}

const saved = (page) => page.getByText('Saved', { exact: true }).waitFor();
const hasNextScreen = (page) =>
  eventually(() =>
    page.evaluate(() => performance.getEntriesByName(`${origin}/api/screen`).length),
  ).toBeGreaterThan(1);
const screensRated = (lead, screens) =>
  lead.getByText(new RegExp(`^${screens} of \\d+ screens rated`)).waitFor();
const scoresOf = (rows) =>
  rows
    .map(({ score }) => score)
    .sort()
    .join('');

async function signInAgain(page, clinician) {
  await press(page, 'Sign in again');
  await press(page, new RegExp(`Sandbox ${clinician}`));
}

describe('several raters', () => {
  it('three rate at once, and the one who is denied a patient gets the other’s cases alone', async () => {
    const { lead, link } = await ledStudy(browser(), { patients: ['Alvarez', 'Begay'] });
    const [internist, hospitalist, locum] = await Promise.all([
      rater(link, 'Internist'),
      rater(link, 'Hospitalist'),
      joinAs(browser(), link, 'Locum'),
    ]);
    const shownToLocum = [];
    locum.on(
      'response',
      (response) => response.url().endsWith('/api/screen') && shownToLocum.push(response.text()),
    );
    await press(locum, 'Skip practice');
    await Promise.all([
      rateAll(internist, internist, 6, () => '555'),
      rateAll(hospitalist, hospitalist, 6, () => '444'),
      (async () => {
        for (const screen of [1, 2, 3]) {
          await locum.getByText(`Screen ${screen} of`).waitFor();
          await rateScreen(locum, locum, () => '222');
        }
        await locum.getByText('3 screens cannot be shown').waitFor();
      })(),
    ]);
    expect((await Promise.all(shownToLocum)).map((text) => /Sex: (\w+)/.exec(text)[1])).toEqual(
      Array(3).fill('female'),
    );

    await screensRated(lead, 15);
    await lead.getByText('denied 1 patient').waitFor();
    const rows = await clinicianRows(lead);
    expect(scoresOf(rows)).toBe('2'.repeat(18) + '4'.repeat(36) + '5'.repeat(36));
    expect(new Set(rows.filter(({ score }) => score === '2').map(({ patient }) => patient)).size).toBe(1);

    expect(await lead.locator('body').innerText()).not.toMatch(/alpha-large|beta-small/);
    await lead.getByText('insufficient evidence').waitFor();
    await lead.getByText('Provisional').waitFor();
    await press(lead, 'Unblind');
    await press(lead, /^Read$/);
    await lead.getByRole('dialog').getByText('Creatinine is rising').waitFor();
    await lead.keyboard.press('Escape');
    await press(lead, 'Adjudication (6)');
    await lead.getByText('6 of 6 open').waitFor();
    await lead.getByRole('button', { name: 'Open', exact: true }).first().click();
    await lead.getByRole('dialog').getByLabel('Accuracy').selectOption('3');
    await press(lead, 'Record resolution');
    await lead.getByText('5 of 6 open').waitFor();
  });

  it('a rater’s browser receives no model name, jury score or peer rating (promise 5)', async () => {
    const script = ({ judged, model }) =>
      judged ? verdict(2).replaceAll('Scripted.', 'jurorsaid') : `I am ${model}, from Anthropic.`;
    const { link } = await ledStudy(browser(), { script });
    const peer = await rater(link, 'Internist');
    await peer.keyboard.type('kpeersaid\n');
    await rateAll(peer, peer, 3, () => '111');
    const peerCode = /R-\w{6}/.exec(await peer.locator('main').innerText())[0];

    const page = await joinAs(browser(), link, 'Hospitalist');
    await heading(page, 'Before you rate');
    const received = [];
    page
      .context()
      .on('response', (response) =>
        received.push(
          Promise.all([
            Promise.resolve(response.url()),
            response.allHeaders(),
            response.text().catch(() => 'cut off by a reload'),
          ]),
        ),
      );
    await page.reload();
    await press(page, 'Skip practice');
    await rateAll(page, page, 3, () => '555');
    const replies = await Promise.all(received);
    await page.reload();
    await heading(page, /last screen/);
    replies.push(...(await Promise.all(received.slice(replies.length))));

    expect(JSON.stringify(replies)).not.toMatch(
      new RegExp(`alpha-large|beta-small|juror-(one|two|three)|jurorsaid|peersaid|${peerCode}`),
    );
    const data = replies.flatMap(([url, , text]) => (url.includes('/api/') ? text : [])).join('\n');
    expect(data).toContain('I am [model], from [model].');
    expect(data).not.toMatch(/north|south|Anthropic|jury_score/);
    expect(new Set(data.match(/"accuracy":\d/g))).toEqual(new Set(['"accuracy":5']));
  });
});

describe('access that changes', () => {
  it('shows a rater nothing of what the lead left in the same tab', async () => {
    const { lead, link } = await ledStudy(browser());
    await lead.goto(link);
    await press(lead, /Sandbox Locum/);
    await press(lead, 'Skip practice');
    await rateAll(lead, lead, 3);
    const file = readFileSync(await downloaded(lead, () => press(lead, 'Download scores')), 'utf8');
    expect(file).not.toMatch(/alpha-large|juror/);
    expect(await lead.locator('main').innerText()).not.toContain('See results');
  });

  it('lets a rater who pasted the invitation carry on once they are restored', async () => {
    const { lead, link, server } = await ledStudy(browser());
    const page = await newPage(browser());
    await page.goto(server.url);
    await press(page, 'Sandbox Hospitalist');
    await page.goto(
      await page
        .getByRole('link', { name: 'New tab' })
        .first()
        .evaluate((each) => each.href),
    );
    await page.getByText('Have an invitation').click();
    await page.getByLabel('Invitation link').fill(link);
    await press(page, 'Join as a rater');
    await press(page, 'Skip practice');
    await page.getByText('Screen 1 of 3').waitFor();
    await press(lead, /^Revoke$/);
    await lead.getByText('revoked; scores kept').waitFor();
    await page.keyboard.type('4');
    await page.getByText('You are not a rater').waitFor();
    await press(lead, 'Restore');
    await page.getByText('Output A: Completeness').waitFor();
    await saved(page);
    await press(page, 'Sign out');
    expect(await page.getByRole('link', { name: 'Sign in again' }).getAttribute('href')).toContain(
      link.split('#')[1],
    );
  });
});

describe('no rating is lost (promise 6)', () => {
  it('through a reload and a lost network in mid-batch', async () => {
    const { lead, link } = await ledStudy(browser());
    const page = await rater(link, 'Hospitalist');
    await page.keyboard.type('54');
    await page.reload();
    await page.getByText('Output A: Clarity').waitFor();
    await saved(page);

    await hasNextScreen(page);
    await page.context().setOffline(true);
    await page.keyboard.type('3n222nt\n');
    await page.getByText('Screen 2 of 3').waitFor();
    await page.keyboard.type('1');
    await page.getByText('2 screens kept in this tab').waitFor();
    await page.route('**/api/saveAnswers', (route) => route.abort());
    await page.context().setOffline(false);
    await page.reload();
    await page.getByText('Screen 2 of 3').waitFor();
    await page.getByText('Output A: Completeness').waitFor();
    await page.getByText('2 screens kept in this tab').waitFor();
    await page.unroute('**/api/saveAnswers');
    await saved(page);

    await screensRated(lead, 1);
    expect(scoresOf(await clinicianRows(lead))).toBe('1222345');
    await press(lead, 'End study');
    expect(await lead.getByRole('dialog').innerText()).not.toContain('not been downloaded');
    await page.keyboard.type('1');
    await lead.getByText('Scores from 1 screen have not been downloaded').waitFor();
  });

  it('in a download just after a rating, or on screens first opened with the server gone', async () => {
    const { lead, link, server } = await ledStudy(browser());
    const page = await rater(link, 'Hospitalist');
    // A poll that never ends keeps the lead's copy behind.
    await lead.route('**/api/answers', () => {}, { times: 1 });
    await lead.waitForRequest('**/api/answers');
    await rateScreen(page, page);
    await saved(page);
    const file = await downloaded(lead, () => press(lead, 'Download all scores'));
    expect(JSON.parse(readFileSync(file, 'utf8')).answers).toHaveLength(1);

    await server.stop('SIGKILL');
    await press(lead, /^Results$/);
    await lead.getByText('1 rater, 2 outputs').waitFor();
    await lead.getByText('This tab shows what it last received').waitFor();
    await press(lead, 'Sign out');
    await press(lead, 'See results from this tab');
    await press(lead, 'Unblind');
    await press(lead, 'Decision');
    await lead.getByText('By risk class').waitFor();
    const report = await downloaded(lead, () => press(lead, 'Download committee report'));
    expect(readFileSync(report, 'utf8')).toContain('alpha-large');
  });

  it('through a killed server: the study is opened from its file, and every score is back once', async () => {
    const { lead, link, server, start } = await ledStudy(browser());
    const stays = await rater(link, 'Hospitalist');
    await rateScreen(stays, stays, () => '111');
    await screensRated(lead, 1);
    await lead.getByLabel(/^Passphrase/).fill(PASSPHRASE);
    await lead.getByLabel('The same again').fill(PASSPHRASE);
    const file = await downloaded(lead, () => press(lead, 'Save study'));
    await press(lead, 'Copy as text');
    expect(await lead.getByRole('dialog').getByRole('textbox').inputValue()).toBe(readFileSync(file, 'utf8'));
    await lead.keyboard.press('Escape');

    // After the file: one rater joins, rates and leaves, and one rates on while the server is down.
    const leaves = await rater(link, 'Locum');
    await rateScreen(leaves, leaves, () => '222');
    await screensRated(lead, 2);
    await leaves.close();
    await stays.getByText('Screen 2 of 3').waitFor();
    await eventually(() =>
      stays.evaluate(() =>
        performance.getEntriesByType('resource').some(({ name }) => /scores-file/.test(name)),
      ),
    ).toBe(true);
    await server.stop('SIGKILL');
    await rateScreen(stays, stays, () => '333');
    await stays.getByText('1 screen kept in this tab').waitFor();
    // The code that writes the file cannot be fetched now.
    await press(stays, 'Sign out');
    const own = await downloaded(stays, () => press(stays, 'Download scores'));

    await start();
    await signInAgain(stays, 'Hospitalist');
    await heading(lead, 'You are signed out');
    await press(lead, 'See results from this tab');
    await lead.getByText('2 raters, 2 outputs').waitFor();
    await press(lead, 'Back');
    await signInAgain(lead, 'Internist');
    await lead.locator('input[type=file]').setInputFiles(file);
    await lead.getByLabel('Passphrase', { exact: true }).fill('the wrong passphrase');
    await press(lead, 'Open study');
    await lead.getByText('That passphrase does not open this file').waitFor();
    await lead.getByLabel('Passphrase', { exact: true }).fill(PASSPHRASE);
    await press(lead, 'Open study');

    await stays.getByText('Screen 3 of 3').waitFor();
    await screensRated(lead, 3);
    await lead.getByLabel('Scores files').setInputFiles(own);
    await lead.getByText('0 screens new or revised, 2 already here').waitFor();
    const rows = await clinicianRows(lead);
    expect(scoresOf(rows)).toBe('111111222222333333');
    expect(new Set(rows.map((row) => row.rater)).size).toBe(2);
  });
});
