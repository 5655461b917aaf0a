import { expect, test } from 'vitest';
import { expire } from '../../server/study/lifetime.ts';
import { testSite } from '../support/site.ts';

const SETTINGS = { models: ['baseline/latest-facts'], jurors: [] };
const SLOW = 90_000;

const countsOf = ({ scenarios }) => Object.fromEntries(scenarios.map(({ id, cases }) => [id, cases]));

test(
  'cohort questions follow the sample, and a patient who is added later',
  async () => {
    const site = await testSite();
    const lead = await site.signIn();
    const [added, ...others] = site.sandbox.patients;
    const key = await lead.call('createStudy', {
      ...SETTINGS,
      scenarios: ['cohort-sql', 'reported-study-summary'],
      patients: { ids: others.slice(0, 6) },
    });
    const phase = () => expect.poll(async () => (await lead.call('study', key)).phase, { timeout: SLOW });
    await phase().toBe('review');
    const first = await lead.call('review', key);
    expect(first).toMatchObject({ patients: 6, ledger: { excludedPatients: {} } });
    expect(countsOf(first)['cohort-sql']).toBeGreaterThanOrEqual(10);
    expect(countsOf(first)['reported-study-summary']).toBe(12);
    await lead.call('startRun', { ...key, batch: first.batch });
    await phase().toBe('rating');

    await (await site.launch({ patient: added })).call('addLaunchedPatient', key);
    const second = await lead.call('review', key);
    expect(second.patients).toBe(7);
    expect(countsOf(second)['reported-study-summary']).toBe(0);
    await lead.call('startRun', { ...key, batch: second.batch });
    await phase().toBe('rating');

    const { study } = await lead.call('saveStudy', key);
    const total = first.pending + second.pending;
    expect(new Set(study.cases.map(({ id }) => id)).size).toBe(total);
    expect(new Set(study.cases.map(({ turns }) => JSON.stringify(turns[0].parts))).size).toBe(total);
  },
  SLOW,
);

test(
  'a lone chart is kept for a cohort to come, and Review says why there is no case',
  async () => {
    const site = await testSite();
    const lead = await site.launch();
    const key = await lead.call('createStudy', { ...SETTINGS, scenarios: ['cohort-sql'] });
    expect((await lead.call('study', key)).patients).toBe(1);
    expect((await lead.call('review', key)).scenarios[0].skipped).toEqual({
      'it takes at least 5 patients': 1,
    });
  },
  SLOW,
);

test(
  'reported studies read no chart',
  async () => {
    const site = await testSite();
    const lead = await site.launch();
    const key = await lead.call('createStudy', { ...SETTINGS, scenarios: ['reported-study-summary'] });
    const { pending, ledger } = await lead.call('review', key);
    expect([pending, ledger.requests]).toEqual([12, {}]);
  },
  SLOW,
);

test('a chart that arrives after the end time is not kept', async () => {
  const site = await testSite();
  const { key } = await site.ranStudy({ ...SETTINGS, perPatient: 1 });
  const later = await site.launch({ patient: site.sandbox.patients[1] });
  const study = site.studies.find(key.study);
  // The ledger counts each request to the EHR as it is made.
  study.ledger.requests = new Proxy({}, { set: () => (expire(study), true) });
  await expect(later.call('addLaunchedPatient', key)).rejects.toThrow('end time');
  expect([study.patients, study.pending]).toEqual([[], []]);
});
