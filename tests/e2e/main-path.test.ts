import { describe, expect, it, onTestFinished } from 'vitest';
import {
  downloadedRatings,
  heading,
  launchInFrame,
  newPage,
  openBrowser,
  press,
  rateAll,
  reload,
  runStudy,
  serve,
  sharedBrowser,
} from '../support/browser.ts';
import { dataPath } from '../support/files.ts';
import { verdict } from '../support/providers.ts';
import { JURORS, MODELS, testProviders } from '../support/site.ts';
import { eventually, storedIn } from './checks.ts';
import { choose, configFlag } from './studies.ts';

const browser = sharedBrowser();

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** Shrout and Fleiss's ICC(2,1) for two columns, written out here so that the expected value is not the product's. */
function juryIcc(rows) {
  const items = [...new Set(rows.map(({ item }) => item))];
  const column = (role) =>
    items.map((id) =>
      mean(rows.filter((row) => row.item === id && row.role === role).map((row) => +row.score)),
    );
  const [x, y, n] = [column('jury'), column('clinician'), items.length];
  const variance = (values) => (mean(values.map((value) => (value - mean(values)) ** 2)) * n) / (n - 1);
  const msr = variance(x.map((value, i) => value + y[i])) / 2;
  const mse = variance(x.map((value, i) => value - y[i])) / 2;
  const msc = (n * (mean(x) - mean(y)) ** 2) / 2;
  return (msr - mse) / (msr + mse + (2 * (msc - mse)) / n);
}

const shownIcc = (app) =>
  app.getByRole('region', { name: 'Jury with clinicians (ICC)' }).locator('.headline');
const gradeIn = (text) => Number(/grade (\d)/.exec(text)[1]);

async function secondClinician(page, app) {
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    press(app, 'Rate as a second clinician'),
  ]);
  await press(tab, /Sandbox Hospitalist/);
  return tab;
}

describe('from the EHR’s patient list to an ICC', () => {
  it('runs two scripted models and three scripted jurors, and two clinicians rate', async () => {
    const { providers, env, doubles } = await testProviders(({ judged, model }, index) =>
      judged === null
        ? `**Scripted** answer of grade ${1 + (index % 5)}. <img src=x> ![a](http://127.0.0.1:9/a) [b](http://127.0.0.1:9/b)`
        : verdict(gradeIn(judged), model === 'juror-two' ? 4 : gradeIn(judged), 3),
    );
    const server = await serve(configFlag({ providers }), env);
    const page = await newPage(browser());
    const app = await launchInFrame(page, server.url);
    expect([page.url(), app.url()].map((url) => new URL(url).hostname)).toEqual(['127.0.0.1', 'localhost']);
    const cookie = await app.evaluate(
      () => ((document.cookie = 'a=1; SameSite=None; Secure'), document.cookie),
    );
    expect(cookie, 'third-party cookies are blocked').toBe('');

    await choose(app, { Models: MODELS, Jury: JURORS });
    await runStudy(app);
    await press(app, 'Skip practice');
    await app.getByText('<img src=x> ![a](http://127.0.0.1:9/a) [b](http://127.0.0.1:9/b)').first().waitFor();
    expect(await app.locator('.outputs').locator('img, a').count(), 'promise 8').toBe(0);
    await rateAll(page, app, 6, (text) => `${gradeIn(text)}${gradeIn(text)}4`);
    const tab = await secondClinician(page, app);
    await press(tab, 'Skip practice');
    await rateAll(tab, tab, 6, (text) => `${Math.max(2, gradeIn(text))}33`);

    await press(app, 'See results');
    await app.getByText('2 raters, 12 outputs').waitFor();
    const { rows, agreement } = await downloadedRatings(page, app);
    const { estimate, lower, upper } = agreement.composite.jury.icc['ICC(2,1)'];
    expect(rows).toHaveLength(12 * 3 * (2 + 3));
    expect(estimate).toBeCloseTo(juryIcc(rows), 8);
    await eventually(() => shownIcc(app).innerText()).toBe(
      `${estimate.toFixed(2)} (${lower.toFixed(2)} to ${upper.toFixed(2)})`,
    );
    // 12 answers from a model; from a juror, 12 verdicts and 6 checks of a calculation's reasoning.
    expect(doubles.map(({ requests }) => [requests[0].format, requests.length])).toEqual([
      ['openai', 30],
      ['anthropic', 30],
      ['openai', 18],
    ]);

    const kept = await storedIn(app);
    expect(kept).toContain('accuracy');
    expect(kept + server.output(), 'promise 1').not.toMatch(/Alvarez|creatinine|diabetes|Scripted/i);

    await press(app, 'End study');
    await press(app, 'End and erase');
    await app.getByText('The study has ended').waitFor();
    await tab.reload();
    await tab.getByText(/study has ended/).waitFor();
  });

  async function demonstration(args, row = 0) {
    const page = await newPage(browser());
    const app = await launchInFrame(page, (await serve(args)).url, row);
    await runStudy(app);
    await rateAll(page, app, 6, (text) => String(1 + (text.length % 5)).repeat(3));
    await app.getByRole('link', { name: 'Rate as a second clinician' }).waitFor();
    await press(app, 'See results');
    await app.getByText('Demonstration.').waitFor();
    const { rows } = await downloadedRatings(page, app);
    await eventually(async () => Number.parseFloat(await shownIcc(app).innerText())).toBeCloseTo(
      juryIcc(rows),
      1.99,
    );
    return app;
  }

  it('needs no key, and links to a worked example that says it is simulated', async () => {
    const app = await demonstration([]);
    await press(app, 'worked example');
    await app.getByText('A seeded random generator made every figure').waitFor();
    await app.getByText('3 raters, 80 outputs, 40 patients').waitFor();
  });

  it.skipIf(!process.env.CHARTJURY_TEST_DATA)('works on Synthea’s charts', async () => {
    await demonstration(['--fhir', dataPath('fhir', 'synthea')], 1);
  });
});

describe.each([
  ['keeps storage for a third-party frame', false],
  ['refuses storage to a third-party frame', true],
])('in a browser that %s', (_, refusesFrameStorage) => {
  it('two frames of one tab keep their own patients, also after a reload', async () => {
    const own = await openBrowser({ refusesFrameStorage });
    onTestFinished(() => own.close());
    const { url } = await serve();
    const page = await newPage(own);
    await page.goto(url);
    const launches = await page
      .getByRole('link', { name: /New tab/ })
      .evaluateAll((all) => all.map((a) => a.href));
    await page.evaluate(
      (sources) => {
        document.body.replaceChildren(
          ...sources.map((src) =>
            Object.assign(document.createElement('iframe'), { src, width: 1200, height: 600 }),
          ),
        );
      },
      launches.slice(0, 2),
    );
    await eventually(() => page.frames().length).toBe(3);

    const frames = page.frames().slice(1);
    for (const frame of frames) await heading(frame, 'Set up a study');
    for (const [index, [name, sex]] of [
      ['Rosa Alvarez', 'female'],
      ['Thomas Begay', 'male'],
    ].entries()) {
      const frame = frames[index];
      await frame.getByText(`from the chart of ${name}`).waitFor();
      await press(frame, 'Build cases');
      await heading(frame, /^Review/);
      await reload(frame);
      await frame.getByText(`Sex: ${sex}`).waitFor();
      expect(await frame.evaluate(() => window.name)).not.toContain('handle');
      const storage = frame.evaluate(() => sessionStorage.length);
      await (refusesFrameStorage ? expect(storage).rejects.toThrow() : expect(storage).resolves.toBe(2));
    }
  });
});
