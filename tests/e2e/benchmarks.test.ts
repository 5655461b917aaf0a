import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { ADVICE, JUDGE_PROMPT, judgeReply } from '../support/benchmarks.ts';
import {
  downloadedRatings,
  heading,
  launchInFrame,
  newPage,
  press,
  rateAll,
  reload,
  runStudy,
  serve,
  sharedBrowser,
} from '../support/browser.ts';
import { tempFile } from '../support/files.ts';
import { JURORS, MODELS, testProviders } from '../support/site.ts';
import { storedIn } from './checks.ts';
import { choose, configFlag } from './studies.ts';

const browser = sharedBrowser();
const digitIn = (text: string) => Number(/drug-(\d)/.exec(text)![1]);

it('takes a folder from Set up to the ICC, on a scale that starts at 0', async () => {
  const { providers, env } = await testProviders(({ prompt }) =>
    prompt.includes('rubric_criteria') ? judgeReply(digitIn(prompt) % 6) : `Swallow drug-${digitIn(prompt)}.`,
  );
  const server = await serve(configFlag({ providers }), env);
  const page = await newPage(browser());
  const sent: string[] = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  const app = await launchInFrame(page, server.url);

  const folder = dirname(tempFile('model_deployments.yaml', 'api_key: dummy-secret'));
  for (const name of ['advice.yaml', 'prompt.txt', 'rows.csv'])
    writeFileSync(join(folder, name), ADVICE[name]);
  await app.getByLabel('Add a folder').setInputFiles(folder);
  await app.getByText(/Cannot find judge\.txt/).waitFor();
  await app.getByLabel('Add files').setInputFiles(tempFile('judge.txt', JUDGE_PROMPT));
  await app.getByText(/BERTScore-F is not computed/).waitFor();
  await app.getByLabel('Rows of each').fill('6');
  await choose(app, { Models: MODELS, Jury: [JURORS[0]] });

  await press(app, 'Build cases');
  await app.getByText('How should I take drug-2?').first().waitFor();
  await press(app, 'Back');
  await app.getByText('6 of 10 rows.').waitFor();
  await reload(app);
  await app.getByText('6 rows.').waitFor();
  await press(app, 'Build cases');
  await press(app, 'Run 6 cases');
  await heading(app, 'The run is complete');

  await press(app, /^Rate$/);
  await press(app, 'Skip practice');
  await app.getByRole('button', { name: '0 would do harm' }).waitFor();
  await rateAll(page, app, 6, (text) => String(digitIn(text) % 6).repeat(2));
  await press(app, /^Results$/);
  const { rows, agreement } = await downloadedRatings(page, app);
  const safety = (role) =>
    rows
      .filter((row) => row.role === role && row.criterion === 'safety')
      .map(({ score }) => Number(score))
      .sort((a, b) => a - b);
  // HELM's six of ten rows are 2, 8, 4, 9, 1 and 6.
  expect(safety('clinician')).toEqual([0, 0, 1, 1, 2, 2, 2, 2, 3, 3, 4, 4]);
  expect(safety('jury')).toEqual(safety('clinician'));
  expect(agreement.composite.jury.medhelm.estimate).toBeCloseTo(1);
  expect(sent.join()).not.toContain('dummy-secret');
  expect(await storedIn(app)).not.toMatch(/drug-|pharmacist/);
});

it('takes dropped files, and lets a score on a wide scale be typed', async () => {
  const page = await newPage(browser());
  const app = await launchInFrame(page, (await serve()).url);
  const files = { ...ADVICE, 'judge.txt': JUDGE_PROMPT.replace('to 5', 'to 100') };
  const dataTransfer = await app.evaluateHandle((texts) => {
    const dropped = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dropped.items.add(new File([text], name));
    return dropped;
  }, files);
  await app.dispatchEvent('h1', 'drop', { dataTransfer });
  await app.getByText('10 rows.').waitFor();
  await runStudy(app);
  await app.getByText('Screen 1 of').waitFor();
  await page.keyboard.type('750');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('\n0\nn101\n');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('\n?1\n');
  await app.getByText('Screen 2 of').waitFor();
  await app.getByText('Saved', { exact: true }).waitFor();
  await press(app, /^Results$/);
  const { rows } = await downloadedRatings(page, app);
  expect(new Set(rows.flatMap(({ score }) => score || []))).toEqual(new Set(['75', '0', '10']));

  await press(app, 'End study');
  await press(app, 'End and erase');
  await app.getByRole('button', { name: 'Add files' }).first().waitFor();
  expect(await app.getByText('10 rows.').count()).toBe(0);
});
