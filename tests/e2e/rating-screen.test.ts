import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { difference } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { downloaded, heading, joinAs, press, sharedBrowser } from '../support/browser.ts';
import { MODELS } from '../support/site.ts';
import { expectAccessible } from './checks.ts';
import { ledStudy } from './studies.ts';

const browser = sharedBrowser();

const overflowOf = (page) =>
  page
    .locator('main')
    .evaluate((main) => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]);

it('has the styles of every Mantine component that it uses', () => {
  const classesIn = (extension) =>
    readdirSync('dist/client/assets')
      .filter((name) => name.endsWith(extension))
      .flatMap(
        (name) => readFileSync(`dist/client/assets/${name}`, 'utf8').match(/\bm_[\da-f]{6,8}\b/g) ?? [],
      );
  expect(classesIn('.js').length).toBeGreaterThan(100);
  expect(difference(classesIn('.js'), classesIn('.css'))).toEqual([]);
});

describe('the rating screen', () => {
  it('takes under 250 kB of gzipped script and style to reach, and scrolls the output in question by keyboard', async () => {
    const script = ({ judged }) => (judged ? undefined : 'A line.\n\n'.repeat(100));
    const page = await joinAs(browser(), (await ledStudy(browser(), { script })).link, 'Locum');
    await press(page, 'Skip practice');
    await page.getByText(/Screen 1 of/).waitFor();
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const assets = [...new Set(urls)].filter((url) => /\.(js|css)$/.test(url));
    const texts = await Promise.all(assets.map(async (url) => (await fetch(url)).text()));
    const bytes = texts.reduce((total, text) => total + gzipSync(text).length, 0);
    expect(texts.join()).toContain('Cannot assess');
    expect(bytes).toBeLessThan(250_000);

    await page.keyboard.type('444n');
    await page.keyboard.press('PageDown');
    const isScrolled = (name) => page.getByRole('region', { name }).evaluate((text) => text.scrollTop > 0);
    expect([await isScrolled('Output A'), await isScrolled('Output B')]).toEqual([false, true]);
  });

  it('takes practice and a whole batch from the keyboard alone', async () => {
    const { lead, link } = await ledStudy(browser(), { patients: ['Alvarez', 'Begay', 'Brooks', 'Patel'] });
    const page = await joinAs(browser(), link, 'Hospitalist');
    const keys = async (expected, text) => {
      await page.getByText(expected).first().waitFor();
      await page.keyboard.type(text);
    };
    await keys('Before you rate', '\n');
    await keys('Practice 1 of 2', '225n555nb');
    await keys('Warfarin ended on day -200', '\n');
    await keys('Practice 2 of 2', '525sl552nn\n');

    await keys('Screen 1 of 10', '/creatinine\n');
    await page.getByText(/\d+ found/).waitFor();
    await page.keyboard.press('Escape');
    await keys('Output A: Accuracy', '1z2');
    await keys('Output A: Completeness', '34op');
    await keys('Output B: Accuracy', 'e');
    await page
      .getByRole('region', { name: 'Output B' })
      .getByRole('button', { name: /asthma/ })
      .focus();
    await page.keyboard.press('Enter');
    await keys('What is wrong with this?', '22');
    await page.keyboard.press('Escape');
    await keys('major, unsupported', 'kNo asthma in the chart.\n');
    await keys('Output B: Accuracy', '01');
    await keys('All answered', '\n');
    for (let screen = 2; screen <= 10; screen++) await keys(`Screen ${screen} of 10`, '555n444na\n');
    await keys('That is a batch', '\n');
    await page.getByText('Screen 1 of 2').waitFor();
    expect(await page.evaluate(() => JSON.stringify(sessionStorage)), 'promise 1').not.toMatch(/asthma/);

    await lead.getByText('10 of 36 screens rated').waitFor();
    await lead.getByText('practised; could not assess 1').waitFor();
    const text = readFileSync(await downloaded(lead, () => press(lead, 'Download all scores')), 'utf8');
    const [first, second] = JSON.parse(text).answers.sort((a, b) => a.startedAt - b.startedAt);
    expect(first.outputs).toMatchObject([
      { scores: { accuracy: 2, completeness: 3, clarity: 4 }, harm: 'moderate', likelihood: 'possible' },
      { cannotAssess: 'specialty' },
    ]);
    expect(first.outputs[1].scores).toEqual({});
    expect(second.preferred).toBe(second.outputs[0].item);
    expect(text).not.toMatch(/asthma|practice/);
  });

  it.each(['light', 'dark'])('fits four outputs in 1024x768 and passes axe, in %s', async (colorScheme) => {
    const options = { colorScheme, viewport: { width: 1024, height: 768 } };
    const { lead, link } = await ledStudy(browser(), {
      options,
      models: [...MODELS, 'north/c-1', 'north/d-1'],
    });
    const page = await joinAs(browser(), link, 'Hospitalist', options);
    await heading(page, 'Before you rate');
    await expectAccessible(page);
    await press(page, 'Skip practice');
    await page
      .getByRole('region', { name: 'Output D' })
      .getByText(/Creatinine is rising/)
      .evaluate((line) => {
        const start = line.lastChild.data.indexOf('Creatinine');
        getSelection().setBaseAndExtent(line.lastChild, start, line.lastChild, start + 'Creatinine'.length);
      });
    expect((await page.locator('mark.current').innerText()).toLowerCase()).toBe('creatinine');
    await page.keyboard.type('542sl');
    expect(await overflowOf(page)).toEqual([0, 0]);
    await expectAccessible(page);
    await page.keyboard.type('e');
    await expectAccessible(page);

    await expectAccessible(lead);
    for (const [step, text] of [
      ['Review', 'Day 0 is'],
      ['Run', 'Answers'],
      [/^Results$/, 'Jury with clinicians'],
      ['Unblind', 'Largest disagreements'],
      ['Models', 'Scores by model'],
      ['Jury audit', 'Run the audit'],
      ['Run the audit', /caught 0 of \d+ planted errors/],
      ['Adjudication', 'Severe harm'],
      [/^Open$/, 'Record resolution'],
    ]) {
      await press(lead, step);
      await lead.getByText(text).first().waitFor();
      await expectAccessible(lead);
    }
    await lead.keyboard.press('Escape');
    await press(lead, 'Chartjury');
    await lead.getByText(/^Rubric/).click();
    await lead.getByText(/^How many patients/).click();
    await lead.getByText(/clinician hours in all/).waitFor();
    await expectAccessible(lead);
  });

  it('works by touch in a 400 px frame, with 44 px targets', async () => {
    const { link } = await ledStudy(browser());
    const page = await joinAs(browser(), link, 'Hospitalist', {
      viewport: { width: 400, height: 700 },
      hasTouch: true,
      isMobile: true,
    });
    await press(page, 'Skip practice');
    await page.getByText('Screen 1 of 3').waitFor();
    expect(await overflowOf(page)).toEqual([0, 0]);
    for (const button of await page.locator('.rating button:visible').all()) {
      expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(44);
    }
    await expectAccessible(page);
    await page.locator('.views').getByText('Chart').tap();
    await page.getByText('Sex: female').waitFor();

    const tap = (name) =>
      page.getByRole('region', { name: 'Your rating' }).getByRole('button', { name }).tap();
    await page.keyboard.type('4');
    for (const name of ['Optional detail', 'Slightly wordy', 'None']) await tap(name);
    await page.getByRole('region', { name: 'Output B' }).waitFor();
    for (const name of ['Cannot assess', 'outside my specialty', 'Next screen']) await tap(name);
    await page.getByText('Screen 2 of 3').waitFor();
  });
});
