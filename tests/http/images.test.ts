import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { tempFile } from '../support/files.ts';
import { JURORS, MODELS, testSite } from '../support/site.ts';

const CHART = 'examples/chart-images/phantom-chart.ndjson';

/** The example chart as another patient's, with one other picture in place of both of its own. */
const chartOf = (patient: string, picture: string) =>
  tempFile(
    `${patient}.ndjson`,
    readFileSync(CHART, 'utf8')
      .replaceAll(/(?<="id":"|\/)phantom/g, patient)
      .replaceAll(/iVBOR[^"]+/g, readFileSync(`examples/phantoms/images/${picture}`, 'base64')),
  );

async function reviewed({ script, others = [], models = MODELS } = {}) {
  const site = await testSite({
    script,
    sandbox: { sources: [CHART, ...others], withheldTypes: { locum: ['Media'] } },
    config: { scenarios: 'examples/chart-images/scenarios' },
  });
  const lead = await site.launch({ patient: 'phantom' });
  const key = await lead.call('createStudy', {
    scenarios: ['first-read'],
    models,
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

it('holds an added patient’s image back from a retry and from raters, and erases it once rejected', async () => {
  const { site, lead, key, decide } = await reviewed({
    others: [chartOf('second', 'phantom-11.png'), chartOf('third', 'phantom-12.png')],
  });
  for (const position of [0, 1]) await decide(position, 'approved');
  await site.run(lead, key);
  for (const patient of ['second', 'third'])
    await (await site.launch({ patient })).call('addLaunchedPatient', key);
  const wide = await site.signIn();
  const [rejected, approved] = await Promise.all(
    [0, 1].map((position) => wide.call('chartImage', { ...key, position })),
  );
  const rater = await site.join((await lead.call('study', key)).invitation.url, 'hospitalist');
  async function seenByOthers() {
    const { queue } = await rater.call('nextScreens', key);
    for (const screen of queue) await rater.call('screen', { ...key, screen });
    return [JSON.stringify(site.providers.requests()), rater.received.join()];
  }

  await expect(site.run(wide, key)).rejects.toThrow('have not been approved');
  await wide.call('retryRun', key);
  await site.phase(wide, key).toBe('rating');
  for (const { image } of [rejected, approved])
    expect((await seenByOthers()).join()).not.toContain(image.base64);

  await wide.call('decideImage', { ...key, image: rejected.id, decision: 'rejected' });
  await wide.call('decideImage', { ...key, image: approved.id, decision: 'approved' });
  const file = JSON.stringify(await wide.call('saveStudy', key));
  await site.run(wide, key);
  for (const held of [file, JSON.stringify(site.studies.find(key.study)), ...(await seenByOthers())]) {
    expect(held).toContain(approved.image.base64);
    expect(held).not.toContain(rejected.image.base64);
  }
});

it('ends its progress though servers turn images away, and keeps that through a retry', async () => {
  const refusal = { status: 400, body: { error: { message: 'This model does not support image input.' } } };
  let answersAtLastCall;
  const { site, lead, key, decide } = await reviewed({
    script({ model, images }) {
      answersAtLastCall = site.studies.find(key.study).items.length;
      return images.length > 0 && ['juror-two', 'beta-small'].includes(model) ? refusal : undefined;
    },
  });
  for (const position of [0, 1]) await decide(position, 'approved');
  await site.run(lead, key);
  const { progress } = await lead.call('study', key);
  const heard = site.providers
    .requests()
    .filter(
      ({ model, images }) => model.startsWith('juror') && (model !== 'juror-two' || images.length === 0),
    );
  expect(progress.verdicts).toMatchObject({ planned: heard.length, done: heard.length, failed: 0 });
  expect(progress.answers.notApplicable).toBe(1);
  answersAtLastCall = undefined;
  await lead.call('retryRun', key);
  await site.phase(lead, key).toBe('rating');
  expect(answersAtLastCall).toBe(progress.answers.done);
  expect((await lead.call('study', key)).progress).toEqual(progress);
});

it('shows no image case to a rater whom the EHR refuses Media', async () => {
  const { site, lead, key, decide } = await reviewed();
  for (const position of [0, 1]) await decide(position, 'approved');
  await site.run(lead, key);
  const rater = await site.join((await lead.call('study', key)).invitation.url, 'locum');
  expect(await rater.call('nextScreens', key)).toMatchObject({ queue: [], left: 0, withheld: 1 });
  expect(rater.received.join()).not.toContain('iVBOR');
});

it('says on Review that no chosen model sees images', async () => {
  const noticesFor = async (models) => {
    const { lead, key } = await reviewed({ models });
    return (await lead.call('review', key)).notices;
  };
  expect(await noticesFor(['baseline/abstain'])).toEqual([
    expect.stringContaining('No model here sees images'),
  ]);
  expect(await noticesFor(['baseline/abstain', MODELS[0]])).toEqual([]);
});
