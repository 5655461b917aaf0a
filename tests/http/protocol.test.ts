import { describe, expect, it } from 'vitest';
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

  it('keeps its subgroup rows when expiry erases the patients', async () => {
    const site = await testSite();
    const { lead, key, view } = await site.ranStudy();
    const { subgroups } = await lead.call('outcomes', key);
    expect(subgroups).toHaveLength(4);
    site.clock.ahead = view.endsAt - Date.now() + 1000;
    const back = await site.launch();
    expect((await back.call('study', key)).patients).toBe(0);
    expect((await back.call('outcomes', key)).subgroups).toEqual(subgroups);
  });
});
