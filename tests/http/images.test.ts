import { expect, it } from 'vitest';
import { JURORS, MODELS, testSite } from '../support/site.ts';

async function reviewed() {
  const site = await testSite({
    sandbox: { sources: ['examples/chart-images/phantom-chart.ndjson'] },
    config: { scenarios: 'examples/chart-images/scenarios' },
  });
  const lead = await site.launch({ patient: 'phantom' });
  const key = await lead.call('createStudy', {
    scenarios: ['first-read'],
    models: MODELS,
    jurors: JURORS,
    probes: ['chart-withheld'],
  });
  await site.phase(lead, key).toBe('review');
  const images = await Promise.all([0, 1].map((position) => lead.call('chartImage', { ...key, position })));
  const decide = (position, decision) =>
    lead.call('decideImage', { ...key, image: images[position].id, decision });
  return { site, lead, key, images, decide };
}

it('sends nothing until every image is approved, also from a reopened file', async () => {
  const { site, lead, key, images, decide } = await reviewed();
  await decide(0, 'approved');
  const file = await lead.call('saveStudy', key);
  site.forget();
  const moved = { ...file, study: { ...file.study, pending: [], cases: file.study.pending } };
  await expect(lead.call('openStudy', { file: moved })).rejects.toThrow('altered or damaged');
  await lead.call('openStudy', { file });
  expect((await lead.call('review', key)).images).toEqual(['approved', null]);
  await expect(site.run(lead, key)).rejects.toThrow('have not been approved');
  await expect(lead.call('retryRun', key)).rejects.toThrow('has not been run');
  await expect(lead.call('decideImage', { ...key, image: '1', decision: 'approved' })).rejects.toThrow('404');
  expect(site.providers.requests()).toEqual([]);

  await decide(1, 'approved');
  await site.run(lead, key);
  const sent = JSON.stringify(site.providers.requests());
  for (const { image } of images) expect(sent).toContain(image.base64);
  await expect(decide(0, 'rejected')).rejects.toThrow('has been sent');

  site.clock.ahead = 25 * 3_600_000;
  expect(JSON.stringify(site.studies.find(key.study))).not.toContain('iVBOR');
});

it('leaves out the cases of a rejected image, counts them, and takes them back on approval', async () => {
  const { lead, key, decide } = await reviewed();
  const { pending } = await lead.call('review', key);
  expect(pending).toBeGreaterThan(0);
  await decide(0, 'approved');
  await decide(1, 'rejected');
  expect(await lead.call('review', key)).toMatchObject({
    pending: 0,
    ledger: { excludedCases: pending, images: { approved: 1, rejected: 1 } },
  });
  await decide(1, 'approved');
  expect(await lead.call('review', key)).toMatchObject({ pending, ledger: { excludedCases: 0 } });
});
