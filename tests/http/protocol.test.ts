import { describe, expect, it } from 'vitest';
import { committeeReport } from '../../server/report/committee/index.ts';
import { scoresheetOf } from '../support/rating.ts';
import { textOf } from '../support/reports.ts';
import { MODELS, testSite } from '../support/site.ts';

async function change(lead, key, part, reason) {
  const { record } = await lead.call('protocol', key);
  await lead.call('changeProtocol', { ...key, protocol: { ...record.current, ...part }, reason });
  return (await lead.call('protocol', key)).record;
}

describe('a study’s protocol', () => {
  it('changes freely until the run, and then only on record', async () => {
    const site = await testSite();
    const lead = await site.launch();
    const key = await lead.call('createStudy', {
      scenarios: ['pre-visit-summary'],
      margin: 0.2,
      models: MODELS,
      jurors: [],
    });
    await site.phase(lead, key).toBe('review');
    expect(await change(lead, key, { use: 'Summaries' })).toMatchObject({
      fixedAt: null,
      amendments: [],
      current: { use: 'Summaries', risk: 'moderate', margin: 0.2 },
    });
    await site.run(lead, key);
    await expect(change(lead, key, { margin: 0.3 })).rejects.toThrow('Give a reason');
    await change(lead, key, { margin: 0.3 }, 'Wider');
    const { protocol, plan } = await lead.call('outcomes', key);
    expect(protocol.fixedAt).toBeGreaterThan(0);
    expect(protocol.amendments).toMatchObject([{ field: 'margin', from: 0.2, to: 0.3, reason: 'Wider' }]);
    expect(plan.margin).toBe(0.3);
  });

  it('offers a threshold on the scale that it is then held to, also without a jury', async () => {
    const site = await testSite();
    const lead = await site.launch();
    const key = await lead.call('createStudy', {
      scenarios: ['pre-visit-summary'],
      models: MODELS,
      jurors: [],
    });
    await site.phase(lead, key).toBe('review');
    const onRubric = [{ metricLabel: 'Jury score', scale: { min: 1, max: 5 } }];
    expect((await lead.call('protocol', key)).scenarios).toMatchObject(onRubric);
    await site.run(lead, key);
    expect((await lead.call('outcomes', key)).ranked).toMatchObject(onRubric);
  });

  it('takes back from the tab the amendments that an older file lacks, once', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy();
    const file = await lead.call('saveStudy', key);
    const record = await change(lead, key, { scenarios: { 'pre-visit-summary': 3.5 } }, 'First');
    site.forget();
    await lead.call('openStudy', { file });
    await change(lead, key, { risk: 'low' }, 'Second');
    for (let times = 0; times < 2; times++) await lead.call('mergeProtocol', { ...key, record });
    expect((await lead.call('protocol', key)).record).toMatchObject({
      amendments: [{ reason: 'First' }, { reason: 'Second' }],
      current: { risk: 'low', scenarios: { 'pre-visit-summary': 3.5 } },
    });
  });

  it('loses no amendment to a file, whether the file or the server’s copy is the older', async () => {
    const site = await testSite();
    const { lead, key, view } = await site.ranStudy();
    const reasons = async (tab) =>
      (await tab.call('protocol', key)).record.amendments.map(({ reason }) => reason);
    const older = await lead.call('saveStudy', key);
    await change(lead, key, { risk: 'low' }, 'Eased');
    const newer = await lead.call('saveStudy', key);
    site.forget();
    for (const file of [older, newer, older]) await lead.call('openStudy', { file });
    expect(await reasons(lead)).toEqual(['Eased']);
    site.clock.ahead = view.endsAt - Date.now() + 600_000;
    const back = await site.launch();
    await back.call('openStudy', { file: older });
    expect(await reasons(back)).toEqual(['Eased']);
  });

  it('keeps its subgroup rows, label and run dates when expiry erases the patients', async () => {
    const site = await testSite();
    const { lead, key, view } = await site.ranStudy();
    const { subgroups, methods } = await lead.call('outcomes', key);
    expect(subgroups).toHaveLength(4);
    site.clock.ahead = view.endsAt - Date.now() + 1000;
    const back = await site.launch();
    expect((await back.call('study', key)).patients).toBe(0);
    expect((await back.call('outcomes', key)).subgroups).toEqual(subgroups);
    expect(Date.parse(methods.finishedAt)).toBeGreaterThan(Date.parse(methods.startedAt));
    const report = textOf(committeeReport(await scoresheetOf(back, key), 0));
    expect(report).toMatch(/Synthetic data.* Run \d.*support no approval.*Too few patients to show/);
  });
});
