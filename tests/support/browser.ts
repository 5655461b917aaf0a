import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { chromium, type Frame, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { chartjury } from './cli.ts';

/** No test waits this long unless it fails, so it can be generous to a slow machine. */
export const PATIENCE = { timeout: 60_000 };

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--test-third-party-cookie-phaseout',
];

/** Playwright turns storage partitioning off, and Chromium then refuses storage to third-party frames. */
export const openBrowser = ({ refusesFrameStorage = false } = {}) =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: refusesFrameStorage ? FLAGS : [...FLAGS, '--disable-features=Translate'],
  });

/** One browser for the file's tests. */
export function sharedBrowser() {
  let browser: Awaited<ReturnType<typeof openBrowser>>;
  beforeAll(async () => {
    browser = await openBrowser();
  }, PATIENCE.timeout);
  afterAll(() => browser.close());
  return () => browser;
}

/** A fresh profile, whose pages may throw nothing, break no content policy and reach only loopback. */
export async function newPage(browser: Awaited<ReturnType<typeof openBrowser>>, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  context.setDefaultTimeout(PATIENCE.timeout);
  const problems: string[] = [];
  context.on('weberror', (error) => problems.push(error.error().message));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) problems.push(message.text());
  });
  context.on('request', (request) => {
    if (!/^(blob:)?http:\/\/(localhost|127\.0\.0\.1):/.test(request.url())) problems.push(request.url());
  });
  context.on('dialog', (dialog) => void dialog.accept());
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  return context.newPage();
}

/** The built `chartjury serve`, in a process of its own that sees only the environment given here. */
export async function serve(args: string[] = [], env = {}, [program, ...flags] = [process.execPath]) {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const child = spawn(program!, [...flags, 'dist/chartjury.js', 'serve', ...port, ...args], { env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const exited = once(child, 'exit');
  async function stop(signal: NodeJS.Signals = 'SIGINT') {
    child.kill(signal);
    return (await exited)[0];
  }
  onTestFinished(() => stop());
  await expect.poll(() => output, PATIENCE).toMatch(/Open http\S+\n/);
  return { url: /Open (\S+)/.exec(output)![1]!, output: () => output, stop, child };
}

/** Presses Launch beside a patient in the sandbox's list, and gives the app's frame. */
export async function launchInFrame(page: Page, sandboxUrl: string, row = 0) {
  await page.goto(sandboxUrl);
  await page
    .getByRole('link', { name: /Launch Chartjury/ })
    .nth(row)
    .click();
  const frame = (await (await page.waitForSelector('iframe')).contentFrame())!;
  await heading(frame, 'Set up a study');
  return frame;
}

export const heading = (app: Page | Frame, name: string | RegExp) =>
  app.getByRole('heading', { name, level: 1 }).waitFor();

export const press = (app: Page | Frame, name: string | RegExp) =>
  app
    .getByRole('button', { name })
    .or(app.getByRole('link', { name }))
    .or(app.getByRole('tab', { name }))
    .first()
    .click();

/** Resolves on the new document, so that nothing is pressed on the old one. */
export const reload = (app: Frame) =>
  Promise.all([app.waitForNavigation(), app.evaluate(() => void setTimeout(() => location.reload()))]);

export async function downloaded(page: Page, start: () => Promise<void>) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return download.path();
}

/** From Set up to the first rating screen, by the main button alone. */
export async function runStudy(app: Page | Frame) {
  await press(app, 'Build cases');
  await press(app, /^Run \d+ cases/);
  await press(app, 'Start rating');
}

/** Opens an invitation in a profile of its own, as far as the first real screen. */
export async function joinAs(
  browser: Awaited<ReturnType<typeof openBrowser>>,
  link: string,
  clinician: string,
  options = {},
) {
  const page = await newPage(browser, options);
  await page.goto(link);
  await press(page, new RegExp(`Sandbox ${clinician}`));
  return page;
}

/** By keyboard: each output's scores and no harm, then a tie. `scoresFor` turns an output's text into keys. */
export async function rateScreen(
  page: Page,
  app: Page | Frame,
  scoresFor: (text: string) => string = () => '444',
) {
  for (const text of await app.getByRole('region', { name: /^Output/ }).allInnerTexts()) {
    await page.keyboard.type(`${scoresFor(text)}n`);
  }
  await page.keyboard.type('t\n');
}

export async function rateAll(
  page: Page,
  app: Page | Frame,
  screens: number,
  scoresFor?: (text: string) => string,
  from = 1,
) {
  for (let screen = from; screen <= screens; screen++) {
    await app.getByText(`Screen ${screen} of ${screens}`).waitFor();
    await rateScreen(page, app, scoresFor);
  }
  await heading(app, /last screen/);
  await app.getByText('Saved', { exact: true }).waitFor();
}

/** Downloads the ratings from Results, and has the command line analyse the file. */
export async function downloadedRatings(page: Page, app: Page | Frame) {
  const file = await downloaded(page, () => press(app, 'Download ratings (CSV)'));
  const [header, ...lines] = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const rows = lines.map((cells) =>
    Object.fromEntries(header!.map((name, column) => [name, cells[column]!])),
  );
  const { code, stdout, stderr } = await chartjury(['agreement', file, '--json']);
  expect(code, stderr).toBe(0);
  return { rows, agreement: JSON.parse(stdout) };
}
