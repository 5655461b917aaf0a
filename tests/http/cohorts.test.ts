import { describe, expect, it } from 'vitest';
import { MODELS, testSite } from '../support/site.ts';

const SETTINGS = { scenarios: ['egfr'], models: ['baseline/latest-facts'], jurors: [], perPatient: 1 };

const patientsRead = ({ requests }) =>
  requests.flatMap(({ url }) => /^\/fhir\/Patient\/([^?]+)/.exec(url)?.[1] ?? []);

async function cohortStudy(site, lead, settings) {
  site.sandbox.requests.length = 0;
  const key = await lead.call('createStudy', { ...SETTINGS, ...settings });
  await site.phase(lead, key).toBe('review');
  return { key, review: await lead.call('review', key), read: patientsRead(site.sandbox).sort() };
}

describe('a cohort', () => {
  it('is drawn from a Group by seed, and no other chart is read', async () => {
    const site = await testSite();
    const lead = await site.signIn();
    expect(await lead.call('cohorts')).toContainEqual(expect.objectContaining({ reference: 'Group/all' }));
    const draw = (seed) => cohortStudy(site, lead, { seed, patients: { cohort: 'Group/all', sample: 5 } });
    const [first, again, other] = [await draw(1), await draw(1), await draw(2)];
    expect(first.review).toMatchObject({
      patients: 5,
      cohort: { offered: site.sandbox.patients.length, size: 5 },
    });
    expect(first.read).toHaveLength(5);
    expect(again.read).toEqual(first.read);
    expect(other.read).not.toEqual(first.read);
  });

  it('is picked by search, and holds no name', async () => {
    const site = await testSite();
    const lead = await site.signIn();
    const { patients } = await lead.call('findPatients', { name: 'alvarez' });
    expect(patients.map(({ name }) => name)).toEqual([expect.stringMatching(/Rosa.*Alvarez/)]);
    const { review, read } = await cohortStudy(site, lead, { patients: { ids: [patients[0].id] } });
    expect(read).toEqual([patients[0].id]);
    expect(JSON.stringify(review)).not.toMatch(new RegExp(`Alvarez|${patients[0].id}`));
  });

  it('counts the charts that the EHR refuses', async () => {
    const site = await testSite();
    const { review } = await cohortStudy(site, await site.signIn('locum'), {
      patients: { ids: site.sandbox.patients.slice(0, 4) },
    });
    expect(review.patients).toBe(2);
    expect(review.ledger.excludedPatients).toEqual({ 'the EHR refused to show the chart': 2 });
  });

  it('cannot be read with the scopes of a one-patient launch', async () => {
    const site = await testSite();
    const { review } = await cohortStudy(site, await site.launch(), {
      patients: { ids: site.sandbox.patients.slice(0, 3) },
    });
    expect(review.patients).toBe(1);
    expect(review.ledger.scopes.asked.filter((scope) => /^user\/|\*|offline/.test(scope))).toEqual([]);
  });
});

describe('the patient of a later launch', () => {
  it('joins a running study, is reviewed before anything is sent, and leaves earlier items as they were', async () => {
    const site = await testSite();
    const { lead, key } = await site.ranStudy({ jurors: [] });
    const before = (await lead.call('outcomes', key)).items;
    const later = await site.launch({ patient: site.sandbox.patients[1] });
    await later.call('addLaunchedPatient', key);
    await expect(later.call('addLaunchedPatient', key)).rejects.toThrow('already in the study');
    expect(await later.call('review', key)).toMatchObject({ pending: 3, patients: 1 });
    expect(site.providers.requests()).toHaveLength(6);

    await site.run(later, key);
    const { items } = await later.call('outcomes', key);
    expect(items.slice(0, 6)).toEqual(before);
    expect(items.slice(6).map(({ patient }) => patient)).toEqual(Array(6).fill('P02'));
    expect((await later.call('study', key)).screens).toBe(6);
  });

  it('is not sent under a review that did not show it', async () => {
    const site = await testSite();
    const lead = await site.launch();
    const key = await lead.call('createStudy', SETTINGS);
    const { batch } = await lead.call('review', key);
    await (await site.launch({ patient: site.sandbox.patients[1] })).call('addLaunchedPatient', key);
    await expect(lead.call('startRun', { ...key, batch })).rejects.toThrow('changed since you reviewed');
  });
});

describe('the ledger', () => {
  it('agrees with what the EHR and the provider saw, retries included', async () => {
    const site = await testSite({ script: (_, index) => (index === 0 ? { status: 500 } : undefined) });
    const lead = await site.launch();
    site.sandbox.requests.length = 0;
    const key = await lead.call('createStudy', {
      scenarios: ['pre-visit-summary'],
      models: [MODELS[0]],
      jurors: [],
    });
    const seen = site.sandbox.requests.filter(({ url }) => url.startsWith('/fhir/')).length;
    const { id, prompt } = await lead.call('casePreview', {
      ...key,
      scenario: 'pre-visit-summary',
      position: 0,
    });
    await lead.call('leaveOutCase', { ...key, case: id });
    await site.run(lead, key);

    const { ledger } = await lead.call('review', key);
    const { host, requests } = site.providers.doubles[0];
    expect(Object.values(ledger.requests).reduce((a, b) => a + b)).toBe(seen);
    expect(ledger.sent).toEqual({
      [host]: { calls: 3, bytes: Buffer.byteLength(requests.map((request) => request.prompt).join('')) },
    });
    expect(ledger.excludedCases).toBe(1);
    expect(requests.map((request) => request.prompt)).not.toContain(prompt);
    expect(ledger.scopes.granted).toContain('patient/Condition.rs');
    for (const { read, kept, dropped } of Object.values(ledger.resources)) {
      expect(Object.values(dropped).reduce((a, b) => a + b, kept)).toBe(read);
    }
  });
});
