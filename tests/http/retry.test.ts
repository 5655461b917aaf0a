import { expect, it, vi } from 'vitest';
import { sum } from '../../server/collections.ts';
import { rateNext, scoresheetOf } from '../support/rating.ts';
import { JURORS, MODELS, testProviders, testSite } from '../support/site.ts';

it('retries only what failed, keeps what raters have, and sends no case that waits for review', async () => {
  let isDown = true;
  const site = await testSite({
    script: ({ model }) => (isDown && model === 'beta-small' ? { status: 400 } : undefined),
  });
  const { lead, key, view } = await site.ranStudy();
  const { failed } = view.progress.answers;
  await rateNext(lead, key, 4);
  const study = site.studies.find(key.study);
  const [sheets, { answers }] = [structuredClone(study.sheets), await scoresheetOf(lead, key)];
  study.pending.push({ ...study.cases[0], id: 'unreviewed' });

  isDown = false;
  const before = site.providers.requests().length;
  await lead.call('retryRun', key);
  await site.phase(lead, key).toBe('rating');
  expect(failed).toBeGreaterThan(0);
  expect(site.providers.requests().length - before).toBe(failed * (1 + JURORS.length));
  expect(await lead.call('study', key)).toMatchObject({
    pending: 1,
    progress: { answers: { done: 2 * failed, failed: 0 }, verdicts: { done: 6 * failed, failed: 0 } },
  });
  expect(study.sheets.slice(0, sheets.length)).toEqual(sheets);
  expect(study.sheets.flatMap(({ items }) => items).sort()).toEqual(study.items.map(({ id }) => id).sort());
  expect((await scoresheetOf(lead, key)).answers).toEqual(answers);
});

it.each([
  ['answers', ({ model }) => model === 'beta-small'],
  ['verdicts', ({ judged }) => judged !== null],
])('keeps retried %s, whichever of two study files is opened last', async (_, isFailing) => {
  let isDown = true;
  const site = await testSite({
    script: (request) => (isDown && isFailing(request) ? { status: 400 } : undefined),
  });
  const { lead, key } = await site.ranStudy();
  const before = await lead.call('saveStudy', key);
  isDown = false;
  await lead.call('retryRun', key);
  await site.phase(lead, key).toBe('rating');
  const after = await lead.call('saveStudy', key);

  for (const files of [
    [before, after],
    [after, before],
  ]) {
    await lead.call('endStudy', key);
    for (const file of files) await lead.call('openStudy', { file });
    expect((await lead.call('study', key)).progress).toMatchObject({
      answers: { failed: 0 },
      verdicts: { failed: 0 },
    });
  }
});

async function reviewed(site) {
  const lead = await site.launch();
  const key = await lead.call('createStudy', {
    scenarios: ['pre-visit-summary'],
    models: MODELS,
    jurors: JURORS,
  });
  await site.phase(lead, key).toBe('review');
  return { lead, key, ...(await lead.call('review', key)) };
}

it('sends only the reviewed cases in a second run, and leaves a cancelled one to be carried on', async () => {
  const site = await testSite();
  const { lead, key, batch } = await reviewed(site);
  const study = site.studies.find(key.study);
  const [first] = study.pending;
  const run = site.studies.run.bind(site.studies);
  const cancelling = vi.spyOn(site.studies, 'run').mockImplementationOnce(async (...given) => {
    const running = run(...given);
    site.studies.cancel(key.study);
    await running;
  });
  await lead.call('startRun', { ...key, batch });
  await site.phase(lead, key).toBe('rating');
  expect(cancelling).toHaveBeenCalledOnce();
  expect(site.providers.requests()).toEqual([]);

  study.pending.push({ ...first, id: 'added' });
  const { cost, hosts } = await lead.call('review', key);
  await site.run(lead, key);
  const calls = MODELS.length * (1 + JURORS.length);
  expect(site.providers.requests()).toHaveLength(calls);
  for (const shown of [hosts, cost.models]) expect(sum(shown.map((each) => each.calls))).toBe(calls);
  expect((await lead.call('study', key)).stopped).toContain('earlier run');

  await lead.call('retryRun', key);
  await site.phase(lead, key).toBe('rating');
  expect(site.providers.requests()).toHaveLength(calls * study.cases.length);
  expect(study.stopped).toBeNull();
});

it('keeps the sheets of a saved file through a retry that adds no answer', async () => {
  const site = await testSite({ script: ({ judged }) => (judged ? { status: 400 } : undefined) });
  const { lead, key, view } = await site.ranStudy();
  const { sheets } = site.studies.find(key.study);
  await lead.call('retryRun', key);
  await site.phase(lead, key).toBe('rating');
  for (const [place, sheet] of sheets.entries())
    expect(site.studies.find(key.study).sheets[place]).toBe(sheet);
  expect((await lead.call('study', key)).runs).toBe(view.runs + 1);
});

it('refuses a budget for unpriced models', async () => {
  const site = await testSite();
  const { lead, key, batch, cost } = await reviewed(site);
  expect(cost.total.most).toBeNull();
  await expect(lead.call('startRun', { ...key, batch, budget: 5 })).rejects.toThrow(/400 .*no price/);
  expect(site.providers.requests()).toEqual([]);
});

it('stops at the budget, carries on under a new one, and holds the audit to it', async () => {
  const { providers } = await testProviders();
  for (const each of Object.values(providers))
    Object.assign(each, { reasoningTokens: 0, prices: { '*': { input: 10, output: 0 } } });
  const site = await testSite({ config: { providers } });
  const { lead, key, batch, cost } = await reviewed(site);
  const ended = async () => (await site.phase(lead, key).toBe('rating'), lead.call('study', key));

  await lead.call('startRun', { ...key, batch, budget: cost.total.likely / 2 });
  const short = await ended();
  expect(short.stopped).toContain('budget');
  expect(short.spending.counted).toBeLessThanOrEqual(cost.total.likely / 2);
  expect((await lead.call('retryCost', key)).total.most).toBeLessThan(cost.total.most);

  await lead.call('retryRun', { ...key, budget: cost.total.most });
  const whole = await ended();
  expect(whole.stopped).toBeNull();
  expect((await lead.call('retryCost', key)).models).toEqual([]);

  await lead.call('retryRun', { ...key, budget: whole.spending.counted });
  await ended();
  await lead.call('startAudit', { ...key, drawnFrom: (await lead.call('auditPlan', key)).drawnFrom });
  await expect.poll(async () => (await lead.call('audit', key)).report?.stopped).toContain('budget');
  expect((await lead.call('study', key)).spending.counted).toBe(whole.spending.counted);

  const file = await lead.call('saveStudy', key);
  const { drawnFrom } = await lead.call('auditPlan', key);
  await lead.call('startAudit', { ...key, drawnFrom, budget: 1000 });
  await expect
    .poll(async () => (await lead.call('audit', key)).report, { timeout: 20_000 })
    .toMatchObject({ stopped: null });
  const { spending } = await lead.call('study', key);
  expect(spending.counted).toBeGreaterThan(whole.spending.counted);

  // The file was saved before the audit, and takes back neither its cost, its calls nor its result.
  const audited = async () => [(await lead.call('review', key)).ledger.sent, await lead.call('audit', key)];
  const before = await audited();
  site.studies.find(key.study).endsAt = Date.now();
  await lead.call('openStudy', { file });
  expect(await lead.call('study', key)).toMatchObject({ phase: 'rating', spending });
  expect(await audited()).toEqual(before);
});
