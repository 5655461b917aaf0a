import { expect, it } from 'vitest';
import { ratingRows } from '../../server/report/results/scoresheet.ts';
import { verdict } from '../support/providers.ts';
import { nextScreen, rateNext, scoresheetOf } from '../support/rating.ts';
import { testSite } from '../support/site.ts';

const isAudit = ({ prompt }) => prompt.includes('List the facts in this chart');

async function start(lead, key) {
  const plan = await lead.call('auditPlan', key);
  await lead.call('startAudit', { ...key, drawnFrom: plan.drawnFrom });
  return plan;
}

async function finished(lead, key) {
  await expect.poll(async () => (await lead.call('audit', key)).progress, { timeout: 20_000 }).toBeNull();
  return (await lead.call('audit', key)).report;
}

it('sends what it showed, counts it in the ledger, and makes no item or rating', async () => {
  const site = await testSite({
    script: (request) => (isAudit(request) && request.judged ? verdict(1) : undefined),
  });
  const { lead, key } = await site.ranStudy();
  await rateNext(lead, key, 4);
  const state = async () => ({
    // An audit adds its own report, and its calls to the ledger and the spending.
    sheet: { ...(await scoresheetOf(lead, key)), audit: null, methods: null },
    view: { ...(await lead.call('study', key)), spending: null },
    next: await nextScreen(lead, key),
  });
  const sent = async () => (await lead.call('review', key)).ledger.sent;
  const [before, sentBefore] = [await state(), await sent()];
  const { cases } = await lead.call('auditPlan', key);
  const shown = await Promise.all(
    Array.from({ length: cases }, (_, position) => lead.call('auditTexts', { ...key, position })),
  );
  expect(site.providers.requests().filter(isAudit)).toEqual([]);

  const { hosts } = await start(lead, key);
  expect((await finished(lead, key)).jurors[0].falseAlarms.estimate).toBe(1);

  const sentAfter = await sent();
  expect(hosts).toHaveLength(3);
  for (const { host, calls, bytes } of hosts) {
    expect(site.providers.doubles.find((each) => each.host === host).requests.filter(isAudit)).toHaveLength(
      calls,
    );
    expect(sentAfter[host]).toEqual({
      calls: sentBefore[host].calls + calls,
      bytes: sentBefore[host].bytes + bytes,
    });
  }
  const texts = shown.flatMap((each) => each.texts.map(({ text }) => text));
  for (const { judged } of site.providers.requests().filter(isAudit))
    if (judged) expect(texts).toContain(judged);
  const after = await state();
  expect(after).toEqual(before);
  expect(ratingRows(after.sheet).filter(({ score }) => score !== 4)).toEqual([]);
});

it('lets raters carry on, refuses a second start, and can be cancelled', async () => {
  const site = await testSite({ script: (request) => (isAudit(request) ? { fault: 'hang' } : undefined) });
  const { lead, key } = await site.ranStudy();
  const { drawnFrom, verdicts } = await start(lead, key);
  expect((await lead.call('audit', key)).progress).toEqual({ done: 0, planned: verdicts });
  await rateNext(lead, key, 4);
  await expect(lead.call('startAudit', { ...key, drawnFrom })).rejects.toThrow('still running');
  await lead.call('cancel', key);
  expect(await finished(lead, key)).toMatchObject({ stopped: 'It was cancelled.', missing: verdicts });
  expect(await lead.call('study', key)).toMatchObject({ phase: 'rating', stopped: null });
});

it('keeps its result through the study file and past the end time, without chart text', async () => {
  const site = await testSite({
    script: ({ judged }) => (judged ? verdict(4).replaceAll('Scripted.', 'QUOTED') : undefined),
  });
  const { lead, key } = await site.ranStudy();
  await start(lead, key);
  const report = await finished(lead, key);
  const file = await lead.call('saveStudy', key);
  expect(JSON.stringify(file.study.audit)).not.toMatch(/QUOTED|Tablet/);
  site.forget();
  await lead.call('openStudy', { file });
  site.clock.ahead = 25 * 3_600_000;
  const back = await site.launch();
  expect((await back.call('audit', key)).report).toEqual(report);
  await expect(back.call('auditTexts', { ...key, position: 0 })).rejects.toThrow('erased');
});

it('shows no planted text to a lead whose sign-in cannot read the chart', async () => {
  const site = await testSite();
  const { key } = await site.ranStudy();
  const elsewhere = await site.launch({ patient: site.sandbox.patients[1] });
  expect((await elsewhere.send('auditTexts', { ...key, position: 0 })).status).toBe(403);
});

it('says why a study of closed questions has no audit', async () => {
  const { lead, key } = await (await testSite()).ranStudy({ scenarios: ['egfr'] });
  expect((await lead.call('auditPlan', key)).obstacle.problem).toBe('No case here is scored by a jury.');
  await expect(start(lead, key)).rejects.toThrow('open-ended scenario');
});
