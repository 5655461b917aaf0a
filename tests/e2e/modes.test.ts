import { cpSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import {
  downloaded,
  downloadedRatings,
  heading,
  joinAs,
  launchInFrame,
  newPage,
  press,
  serve,
  sharedBrowser,
} from '../support/browser.ts';
import { tempFile } from '../support/files.ts';
import { verdict } from '../support/providers.ts';
import { textOf } from '../support/reports.ts';
import { JURORS, MODELS, testProviders } from '../support/site.ts';
import { eventually, expectAccessible, storedIn } from './checks.ts';
import { choose, configFlag, pickPatient, untickOthers } from './studies.ts';

const browser = sharedBrowser();
const [ALPHA, BETA] = MODELS;
/** As a draft, a tool’s name and input, and a member’s model. A team’s own names cannot hold such signs. */
const HOSTILE = '<img/src=x/onerror=alert(1)>![a](http://127.0.0.1:9/a)';
const teams = {
  'ward-board': {
    steps: [
      { name: 'drafter', model: `south/${HOSTILE}`, role: 'Draft it.' },
      { name: 'reviewer', model: ALPHA, role: 'Check it.' },
    ],
  },
};

async function leadWith(script, textOnly?: string) {
  const { providers, env, requests } = await testProviders(script);
  if (textOnly) providers[textOnly].images = false;
  const { url } = await serve(configFlag({ providers, teams }), env);
  const lead = await newPage(browser());
  const app = new URL((await launchInFrame(lead, url)).url()).origin;
  await lead.goto(`${app}/launch.html?iss=${url}/fhir&access=user`);
  await press(lead, /Sandbox Internist/);
  await heading(lead, 'Set up a study');
  return { lead, requests };
}

/** Gives an invited rater's first screen. */
async function runAndInvite(lead) {
  await press(lead, /^Run \d+ case/);
  await press(lead, 'Start rating');
  await lead.getByRole('button', { name: 'Skip practice' }).or(lead.getByText('Screen 1 of')).waitFor();
  await press(lead, 'Raters and files');
  const rater = await joinAs(browser(), await lead.getByLabel('Invitation link').inputValue(), 'Hospitalist');
  await press(rater, 'Skip practice');
  await rater.getByText('Screen 1 of').waitFor();
  return rater;
}

/** By keyboard, with the score that `scoreOf` gives each output's text. */
async function rateEvery(rater, scoreOf: (text: string) => number, criteria = 3) {
  const screens = Number(/of (\d+)/.exec(await rater.locator('.position').innerText())[1]);
  for (let screen = 1; screen <= screens; screen++) {
    await rater.getByText(`Screen ${screen} of`).waitFor();
    const texts = await rater.locator('.output').allInnerTexts();
    for (const text of texts) await rater.keyboard.type(`${String(scoreOf(text)).repeat(criteria)}n`);
    await rater.keyboard.type(texts.length > 1 ? 't\n' : '\n');
  }
  await heading(rater, /last screen/);
  await rater.getByText('Saved', { exact: true }).waitFor();
}

/** Each model's accuracy scores by role, and the report's text. */
async function results(lead) {
  await press(lead, /^Results$/);
  await lead.getByRole('tab', { name: 'Models' }).click();
  await press(lead, 'Unblind and show them');
  const { rows } = await downloadedRatings(lead, lead);
  const scores = rows
    .filter(({ criterion }) => criterion === 'accuracy')
    .map(({ model, role, score }) => `${model} ${role} ${score}`);
  const file = await downloaded(lead, () => press(lead, 'Download committee report'));
  return { scores: [...new Set(scores)].sort(), report: textOf(readFileSync(file, 'utf8')) };
}

const bothGave = (scores: Record<string, number>) =>
  Object.entries(scores)
    .flatMap(([model, score]) => [`${model} clinician ${score}`, `${model} jury ${score}`])
    .sort();

async function openItem(lead, model: string) {
  const row = lead
    .getByRole('table', { name: 'Ranking' })
    .getByRole('row')
    .filter({ has: lead.getByText(model, { exact: true }) });
  await row.getByRole('button', { name: /scored/ }).click();
  await press(lead, /^Open /);
  return lead.locator('.item-view');
}

const MERIT = { azithromycin: 2, ceftriaxone: 4, furosemide: 5 };
const meritOf = (text: string) => Object.entries(MERIT).find(([drug]) => text.includes(drug))[1];
const plan = (drug: string) => `Watch closely.\n\nAnswer:\n1. Start ${drug}\n\nConfidence: 60%`;

test('an evolving case, answered by a model, an agent and a team, goes from the run to the report', async () => {
  const { lead, requests } = await leadWith(({ prompt, judged, tools, toolResults }) => {
    if (judged) return verdict(meritOf(judged));
    if (tools.length > 0 && toolResults.length === 0)
      return {
        toolCalls: [
          { name: 'calculate', input: { expression: '1234*2' } },
          { name: HOSTILE, input: HOSTILE },
        ],
      };
    if (prompt.includes('Draft it.')) return `A <b>rough</b> sketch. ${HOSTILE}`;
    if (!prompt.includes('Two days have passed')) return plan('oxygen');
    if (tools.length > 0) return `${plan('ceftriaxone')} [ref1]`;
    return prompt.includes('Check it.')
      ? `As team/ward-board and beta-small: ${plan('furosemide')}`
      : plan('azithromycin');
  });
  await pickPatient(lead, 'Alvarez');
  await untickOthers(lead);
  await lead.getByRole('checkbox', { name: /^Pre-visit/ }).uncheck();
  await press(lead, /^Clinical Decision Support/);
  await lead.getByRole('checkbox', { name: /^Evolving treatment/ }).check();
  await choose(lead, { Models: [BETA, `${ALPHA}+tools`, 'team/ward-board'], Jury: JURORS.slice(0, 2) });
  await press(lead, 'Build cases');
  await lead.getByRole('heading', { name: /^Stage 3 of 3/ }).scrollIntoViewIfNeeded();
  await press(lead, 'Sent to models with tools');
  const previewed = await lead
    .getByRole('region', { name: /^Sent to models with tools, stage/ })
    .allTextContents();
  expect(previewed).toEqual(Array(3).fill(expect.stringContaining('Chart contents')));
  await expectAccessible(lead);

  const rater = await runAndInvite(lead);
  const lastToAgent = requests().findLast(({ tools }) => tools.length > 0).prompt;
  for (const text of previewed) expect(lastToAgent).toContain(text);
  const verdicts = requests().filter(({ judged }) => judged);
  expect(verdicts).toHaveLength(6);
  for (const { prompt } of verdicts) {
    expect(prompt).toMatch(/<stage_3>[^]*<reply_1>\nWatch closely[^]*oxygen[^]*<reply_3>/);
    expect(prompt).not.toMatch(/1234|sketch|ref1|ward-board|beta-small/);
  }

  const boxes = (stage: number) =>
    rater
      .getByRole('region', { name: `Stage ${stage} of` })
      .evaluateAll((regions) => regions.map((region) => region.getBoundingClientRect().toJSON()));
  await expectAccessible(rater);
  const wide = rater.viewportSize();
  await rater.setViewportSize({ width: 390, height: 780 });
  await rater.locator('.views').getByText('Chart').click();
  const chart = rater.locator('.evidence');
  expect(
    await chart
      .locator('.pane-text')
      .evaluateAll((all) => all.some((each) => each.scrollHeight > each.clientHeight + 1)),
  ).toBe(false);
  await chart.locator('input').fill('Hyperkalemia');
  await eventually(() =>
    chart.locator('mark.current').evaluate((mark) => {
      const { x, y } = mark.getBoundingClientRect();
      return document.elementFromPoint(x + 2, y + 2) === mark;
    }),
  ).toBe(true);
  await chart.locator('input').fill('');
  await chart.locator('input').blur();
  await rater.setViewportSize(wide);
  await rater.getByText('Enlarge stage 1').waitFor();
  await rater.keyboard.type('vv');
  const [first, second] = [await boxes(1), await boxes(2)];
  expect(second.map(({ top }) => top)).toEqual(Array(4).fill(second[0].top));
  expect(second[0].height).toBeGreaterThan(3 * first[0].height);
  expect(await rater.locator('ins').allInnerTexts()).toEqual(expect.arrayContaining(Object.keys(MERIT)));
  await rater.keyboard.press('ArrowDown');
  await eventually(() =>
    rater.getByRole('region', { name: 'Stage 2 of the chart' }).evaluate((own) => own.scrollTop),
  ).toBeGreaterThan(0);
  await rater.keyboard.type('e');
  await rater
    .locator('.output', { hasText: 'furosemide' })
    .getByRole('region', { name: 'Stage 2' })
    .getByRole('button', { name: 'Start oxygen' })
    .press('Enter');
  await rater.keyboard.type('32');
  await rater.keyboard.press('Escape');
  expect(await rater.locator('.marked').count()).toBe(1);
  await rateEvery(rater, meritOf);

  const { scores, report } = await results(lead);
  expect(scores).toEqual(bothGave({ [BETA]: 2, [`${ALPHA}+tools`]: 4, 'team/ward-board': 5 }));
  for (const name of [`${ALPHA}+tools`, 'team/ward-board', 'Evolving treatment plan'])
    expect(report).toContain(name);
  expect(report).not.toMatch(/1234|sketch|furosemide/);
  for (const page of [lead, rater]) expect(await storedIn(page)).not.toMatch(/1234\*2|rough|"trace/);

  const item = await openItem(lead, 'team/ward-board');
  await item.getByText(`1. Stage 1: drafter (south/${HOSTILE})`).click();
  await item.getByText(`A <b>rough</b> sketch. ${HOSTILE}`).first().waitFor();
  const expectTextOnly = async () => expect(await item.locator('img, a, b').count(), 'promise 8').toBe(0);
  await expectTextOnly();
  await item.getByText('Major, outdated: “Stage 2: Start oxygen”').waitFor();
  await expectAccessible(lead);
  await lead.keyboard.press('Escape');
  await item.waitFor({ state: 'detached' });
  await lead.keyboard.press('Escape');
  await openItem(lead, `${ALPHA}+tools`);
  await item.getByText('1. Stage 1: calculate').click();
  expect(await item.getByRole('region', { name: 'Step 1', exact: true }).innerText()).toMatch(
    /1234\*2[^]*2468/,
  );
  await item.getByText(`2. Stage 1: ${HOSTILE}`).click();
  expect(await item.getByRole('region', { name: 'Step 2', exact: true }).innerText()).toContain(HOSTILE);
  await expectTextOnly();
});

test('an uploaded benchmark of images goes from the run to the report, and text-only models sit out', async () => {
  const { lead, requests } = await leadWith(
    ({ prompt }) =>
      prompt.includes('rubric_criteria')
        ? JSON.stringify({
            accuracy: { score: 4, explanation: 'Scripted.' },
            caution: { score: 4, explanation: 'Scripted.' },
          })
        : 'diagnosis: normal\nsubtype: none\nmodality: MRI\nsequence: unsure\nplane: axial',
    'south',
  );
  const folder = dirname(tempFile('notes.md', ''));
  cpSync('examples/phantoms', folder, { recursive: true, filter: (path) => !path.endsWith('phantoms.yaml') });
  await lead.getByLabel('Add a folder').setInputFiles(folder);
  await lead.getByLabel('Rows of each').fill('2');
  await choose(lead, { Models: MODELS, Jury: JURORS.slice(0, 2) });
  await press(lead, 'Build cases');
  await lead.getByRole('region', { name: /^Image 1/ }).scrollIntoViewIfNeeded();
  await expectAccessible(lead);

  const rater = await runAndInvite(lead);
  expect(
    requests()
      .map(({ model, images }) => `${model} ${images.length}`)
      .sort(),
  ).toEqual(['alpha-large 1', 'alpha-large 1', 'juror-one 1', 'juror-one 1']);

  const image = rater.getByRole('region', { name: /^Image 1 of 1:/ });
  const canvas = image.locator('canvas');
  await eventually(() =>
    canvas.evaluate((own) => own.getContext('2d').getImageData(own.width / 2, own.height / 2, 1, 1).data[0]),
  ).toBeGreaterThan(0);
  const whole = await canvas.boundingBox();
  await image.press('+');
  const zoomed = await canvas.boundingBox();
  expect(zoomed.width).toBeCloseTo(1.5 * whole.width, 0);
  await image.press('ArrowRight');
  expect((await canvas.boundingBox()).x).toBeCloseTo(zoomed.x - 40, 0);
  await image.hover();
  await rater.mouse.down();
  await rater.mouse.move(whole.x + whole.width / 2 + 40, whole.y + whole.height / 2);
  await rater.mouse.up();
  await eventually(async () => (await canvas.boundingBox()).x).toBeCloseTo(zoomed.x, -0.5);
  await rater.mouse.wheel(0, -200);
  await eventually(async () => (await canvas.boundingBox()).width).toBeGreaterThan(zoomed.width + 1);
  await image.press('Home');
  expect(await canvas.boundingBox()).toEqual(whole);
  await expectAccessible(rater);
  await press(rater, 'Larger view');
  await rater.getByRole('dialog').locator('canvas').waitFor();
  await rater.keyboard.press('Escape');
  await rater.getByRole('dialog').waitFor({ state: 'detached' });
  await image.focus();
  await rateEvery(rater, () => 4, 2);
  // Every PNG begins so in base64.
  for (const page of [lead, rater]) expect(await storedIn(page)).not.toContain('iVBOR');

  const { scores, report } = await results(lead);
  expect(scores).toEqual(bothGave({ [ALPHA]: 4 }));
  expect(report).toMatch(/DRAWN-PHANTOMS/);
  expect(report).toMatch(/not applicable/i);
});
