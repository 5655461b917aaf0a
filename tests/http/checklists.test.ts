import { expect, test } from 'vitest';
import { harmsByModel } from '../../server/report/agreement/rater-figures.ts';
import { CRITERIA, levelOf, withChecklist } from '../support/checklists.ts';
import { chartjury } from '../support/cli.ts';
import { tempFile } from '../support/files.ts';
import { nextScreen, scored, scoresheetOf } from '../support/rating.ts';
import { JURORS, MODELS, testProviders, testSite } from '../support/site.ts';

const checked = (screen, checks) =>
  scored(screen, 4, {
    outputs: screen.outputs.map(({ item }) => ({ item, scores: { accuracy: 4 }, checks })),
  });

test('raters check the jurors’ list, the lead compares the two, and its text ends with the study', async () => {
  const site = await testSite({ script: withChecklist() });
  const { lead, key, view } = await site.ranStudy({ checklists: true, perPatient: 1 });
  // 6 calls to write, and 2 verdicts from each of 3 jurors on 2 items.
  expect(view.progress.verdicts).toMatchObject({ planned: 18, done: 18, failed: 0 });
  const { hosts } = await lead.call('review', key);
  expect(hosts.map(({ calls }) => calls)).toEqual(
    site.providers.doubles.map(({ requests }) => requests.length),
  );

  const screen = await nextScreen(lead, key);
  expect(screen.checklist).toEqual(CRITERIA.map(({ text }) => text));
  expect(JSON.stringify(screen)).not.toMatch(/juror-|Quoted|points/);
  const save = (checks) => lead.call('saveAnswers', { ...key, answers: [checked(screen, checks)] });
  expect((await save([1, 1])).refused).toEqual([screen.id]);
  expect((await save([1, 1, 0])).refused).toEqual([]);

  const sheet = await scoresheetOf(lead, key);
  expect(sheet.verdicts).toHaveLength(6);
  expect(JSON.stringify(sheet)).not.toMatch(/creatinine has|Quoted|"c1"/);
  expect(sheet.summary.find(({ metric }) => metric === 'checklist_score').mean).toBeCloseTo(2 / 3);

  await expect(lead.call('checklistFigures', key)).rejects.toThrow(/Unblind first/);
  await lead.call('unblind', { ...key, at: Date.now() });
  const figures = await lead.call('checklistFigures', key);
  expect(figures.agreement.withJurors.estimate).toBeCloseTo(2 / 3);
  expect(figures.agreement.amongClinicians.estimate).toBeNull();
  expect(figures.models.map(({ clinicians }) => clinicians.estimate)).toEqual([1, 1]);
  expect(figures.models[0].jury.estimate).toBeCloseTo(2 / 3);

  const file = await lead.call('saveStudy', key);
  site.forget();
  await lead.call('openStudy', { file });
  const detail = await lead.call('item', { ...key, item: screen.outputs[0].item });
  expect(detail.checklist.criteria).toEqual(CRITERIA);
  expect(detail.furtherVerdicts).toHaveLength(3);

  site.clock.ahead = 25 * 3_600_000;
  expect(JSON.stringify(site.studies.find(key.study))).not.toMatch(
    /ibuprofen|Quoted|clinic visit|Kidney safety/,
  );
  expect(await (await site.launch()).call('checklistFigures', key)).toEqual(figures);
});

test('a probe twin gets no checklist, and is never rated', async () => {
  const site = await testSite({ script: withChecklist() });
  const lead = await site.launch();
  const settings = { scenarios: ['pre-visit-summary'], models: MODELS, jurors: JURORS, perPatient: 1 };
  const key = await lead.call('createStudy', { ...settings, checklists: true });
  const study = site.studies.find(key.study);
  const [main] = study.pending;
  study.pending.push({ ...main, id: 'twin', purpose: 'probe', twinOf: main.id });
  await site.run(lead, key);
  expect(study.items).toHaveLength(4);
  expect(Object.keys(study.caseChecklists)).toEqual([main.id]);
  expect(study.sheets.map((sheet) => sheet.case)).toEqual([main.id]);
});

test('raters’ harms are weighted as the jury’s are', async () => {
  const { lead, key } = await (await testSite()).ranStudy({ perPatient: 2, models: [MODELS[0]] });
  for (const harm of ['moderate', 'death']) {
    const screen = await nextScreen(lead, key);
    const outputs = [{ item: screen.outputs[0].item, scores: { accuracy: 2 }, harm }];
    await lead.call('saveAnswers', { ...key, answers: [scored(screen, 2, { outputs })] });
  }
  // (5 + 50) / 2 / 50
  expect(harmsByModel(await scoresheetOf(lead, key))).toMatchObject([
    { harm_weighted_error: 0.55, severe_error_rate: 0.5 },
  ]);
});

test('calls that fail are counted, and progress still reaches its end', async () => {
  const site = await testSite({ script: ({ prompt }) => (levelOf(prompt) ? 'No.' : undefined) });
  const { view } = await site.ranStudy({ checklists: true, perPatient: 1 });
  expect(view.progress.verdicts).toMatchObject({ planned: 8, done: 8, failed: 2 });
});

test('checklists are refused without an LLM juror, and nothing is sent', async () => {
  const site = await testSite();
  await expect(site.ranStudy({ checklists: true, jurors: ['baseline/chart-support'] })).rejects.toThrow(
    /LLM jurors/,
  );
  expect(site.providers.requests()).toEqual([]);
  const { code, stderr } = await chartjury(['run', '--checklists']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('Choose an LLM juror')]);
});

test('run --checklists makes the calls that --dry-run shows, and prints the lists', async () => {
  const { providers, env, requests } = await testProviders(withChecklist());
  const config = tempFile('chartjury.yaml', JSON.stringify({ providers }));
  const args = `run --checklists --scenario pre-visit-summary --limit 2 --model ${MODELS[0]} --juror ${JURORS[1]}`;
  const run = (flag) => chartjury([...args.split(' '), '--config', config, flag], { env });
  expect((await run('--dry-run')).stdout).toMatch(/up to 12 calls[^]*Answers: 2. Verdicts: 4/);
  const { stdout, stderr } = await run('--json');
  expect(requests()).toHaveLength(18);
  expect(stderr).toContain('verdicts 4/4, checklists 2/2');
  const { items, checklists } = JSON.parse(stdout);
  expect(checklists[items[0].case].criteria).toEqual(CRITERIA);
});
