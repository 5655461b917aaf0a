// What a clinician waits for in Chromium, with an empty cache.
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { median, sumBy } from 'es-toolkit';
import { chromium, type Browser, type Frame, type Page } from 'playwright-core';
import { atBothScales, elapsed, TIME_HEADINGS, timeRows, type Section, type Times } from './figures.ts';
import { whileServing, type Served } from './served.ts';
import { chartsAsNdjson } from './simulated-charts.ts';

type App = Page | Frame;

const PREVIEW = 'Launch to case preview, a chart of 200 resources';
const FIRST_PREVIEW = 'The same, as the first launch since the server started';
const NEXT = 'Next rating screen, the same chart';
const SCREENS = 5;
const LATER_LAUNCHES = 5;

/** Looks on every frame. A locator looks ever more seldom, which would add up to half a second. */
const shown = (app: App, text: string) =>
  app.waitForFunction((own) => document.body?.textContent.includes(own), text);

/** The driver's own click would first wait about 100 ms for the page to be still. */
async function press(app: App, name: string): Promise<void> {
  await shown(app, name);
  await app.locator('button:enabled, a', { hasText: name }).first().dispatchEvent('click');
}

/** The content security policy would refuse `shown`. */
const newPage = (browser: Browser) =>
  browser.newPage({ viewport: { width: 1366, height: 768 }, bypassCSP: true });

/** Gives the median time from the key that ends a screen to the next one. */
async function rate(page: Page, app: App): Promise<number> {
  const times = [];
  await shown(app, 'Screen 1 of');
  for (let screen = 1; screen <= SCREENS; screen++) {
    const outputs = await app.getByRole('region', { name: /^Output/ }).count();
    for (let output = 0; output < outputs; output++)
      await page.keyboard.type(`${1 + ((screen + output) % 5)}`.repeat(3) + 'n');
    await page.keyboard.type('t');
    await app.getByText('Saved', { exact: true }).waitFor();
    times.push(
      await elapsed(() => page.keyboard.press('Enter').then(() => shown(app, `Screen ${screen + 1} of`))),
    );
  }
  return median(times);
}

async function launchToPreview(browser: Browser, sandboxUrl: string) {
  const page = await newPage(browser);
  await page.goto(sandboxUrl);
  // Chromium is still starting this profile's processes, and ending those of the last.
  await sleep(1000);
  const start = performance.now();
  await press(page, 'Launch Chartjury');
  const app = (await (await page.waitForSelector('iframe')).contentFrame())!;
  await press(app, 'Build cases');
  await shown(app, 'Sent to models');
  return { page, app, ms: performance.now() - start };
}

async function oneChart(browser: Browser, { sandboxUrl }: Served): Promise<Times> {
  const launches = [];
  for (let count = 0; count <= LATER_LAUNCHES; count++) {
    await launches.at(-1)?.page.close();
    launches.push(await launchToPreview(browser, sandboxUrl));
  }
  const [first, ...later] = launches.map(({ ms }) => ms);
  const { page, app } = launches.at(-1)!;
  await app.getByRole('button', { name: /^Run \d+ cases/ }).click();
  await press(app, 'Start rating');
  const times = { [PREVIEW]: median(later), [FIRST_PREVIEW]: first!, [NEXT]: await rate(page, app) };
  await page.close();
  return times;
}

async function firstPageBytes(browser: Browser, invitation: string): Promise<number> {
  const page = await newPage(browser);
  await page.goto(invitation);
  await press(page, 'Sandbox Hospitalist');
  await shown(page, 'Screen 1 of');
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const assets = [...new Set(urls)].filter((url) => /\.(js|css)$/.test(url));
  const texts = await Promise.all(assets.map(async (url) => (await fetch(url)).text()));
  await page.close();
  return sumBy(texts, (text) => gzipSync(text).length);
}

async function cohort(browser: Browser, { appUrl, iss }: Served) {
  const page = await newPage(browser);
  await page.goto(`${appUrl}/launch.html?iss=${iss}&access=user`);
  await press(page, 'Sandbox Internist');
  await page.getByLabel('A patient list in the EHR').selectOption('Group/all');
  await press(page, 'Build cases');
  await page.getByRole('button', { name: /^Run [\d,]+ cases/ }).click();
  await press(page, 'Start rating');
  await rate(page, page);
  await press(page, 'Raters and files');
  const invitation = await page.getByLabel('Invitation link').inputValue();
  const resultsMs = await elapsed(async () => {
    await press(page, 'Results');
    await shown(page, 'Jury with clinicians (ICC)');
  });
  const bytes = await firstPageBytes(browser, invitation);
  await page.close();
  return { times: { 'Results, a study of 10 charts': resultsMs }, bytes };
}

export async function inBrowser(): Promise<Section> {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-background-networking', '--disable-component-update'],
  });
  const [small, large] = await atBothScales(async (scale) => {
    const alone = await whileServing(chartsAsNdjson(1, 200 * scale), (served) => oneChart(browser, served));
    const { times, bytes } = await whileServing(chartsAsNdjson(10 * scale, 200), (served) =>
      cohort(browser, served),
    );
    return { times: { ...alone, ...times } as Times, bytes };
  }).finally(() => browser.close());
  return {
    table: [['Browser, and the small input', ...TIME_HEADINGS], ...timeRows(small.times, large.times)],
    targets: [
      {
        name: 'Launch to case preview, 2,000 resources',
        measured: large.times[PREVIEW]!,
        most: 1000,
        unit: 'ms',
      },
      {
        name: 'The same, just after the server starts',
        measured: large.times[FIRST_PREVIEW]!,
        most: 1000,
        unit: 'ms',
      },
      { name: 'Next rating screen', measured: large.times[NEXT]!, most: 100, unit: 'ms' },
      {
        name: 'A rater’s first page, gzipped script and style',
        measured: large.bytes / 1000,
        most: 250,
        unit: 'kB',
      },
    ],
  };
}
