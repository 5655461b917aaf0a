import { expect, it } from 'vitest';
import { HOUR } from '../../server/chart/time.ts';
import { matchingOf } from '../../server/study/set-up/exam.ts';
import { MODELS, testSite } from '../support/site.ts';

const request = { scenarios: [], exam: 'sample', models: MODELS, jurors: [] };

async function matchedStudy(settings = {}) {
  const site = await testSite({ script: () => 'Answer: A' });
  const idOf = async (name) => (await finder.call('findPatients', { name })).patients[0].id;
  const finder = await site.signIn();
  const lead = await site.launch({ patient: await idOf('Fitzgerald') });
  const key = await lead.call('createStudy', { ...request, ...settings });
  return { site, lead, key, idOf };
}

it('takes in the matches and rejections of a patient whom only the study file has', async () => {
  const { site, lead, key, idOf } = await matchedStudy();
  const all = await site.signIn();
  const earlier = await all.call('saveStudy', key);
  await (await site.launch({ patient: await idOf('Alvarez') })).call('addLaunchedPatient', key);
  const { id } = site.studies.find(key.study).exam.matches.at(-1);
  expect(id).toMatch(/P02$/);
  await all.call('judgeMatch', { ...key, match: id, isRejected: true });
  const later = await all.call('saveStudy', key);
  site.forget();
  for (const file of [earlier, later]) await lead.call('openStudy', { file });
  const { study } = await all.call('saveStudy', key);
  for (const list of ['pending', 'rejectedCases']) expect(study[list]).toEqual(later.study[list]);
  expect(study.exam.matches).toEqual(later.study.exam.matches);
});

it('sends no rejected match, and keeps the evidence in the study file and no longer than the study', async () => {
  const { site, lead, key } = await matchedStudy();
  const matches = await Promise.all(
    [0, 1, 2].map((position) => lead.call('examMatch', { ...key, position })),
  );
  const [lithium, thyroid] = [6, 1].map((number) => matches.find(({ item }) => item.number === number));
  for (const [{ id }, isRejected] of [
    [lithium, true],
    [thyroid, true],
    [thyroid, false],
  ])
    await lead.call('judgeMatch', { ...key, match: id, isRejected });
  await site.run(lead, key);
  const sent = site.providers.requests().map(({ prompt }) => prompt);
  expect(sent).toHaveLength(4 * MODELS.length);
  expect(sent.join()).not.toContain('Lithium toxicity');
  expect((await lead.send('judgeMatch', { ...key, match: thyroid.id, isRejected: true })).status).toBe(409);
  expect((await lead.call('outcomes', key)).ranked.map(({ id }) => id).sort()).toEqual([
    'exam',
    'exam-chart',
  ]);

  const file = await lead.call('saveStudy', key);
  site.forget();
  await lead.call('openStudy', { file });
  expect(await lead.call('examMatch', { ...key, position: matches.indexOf(lithium) })).toEqual({
    ...lithium,
    state: 'rejected',
  });

  const study = site.studies.find(key.study);
  const before = matchingOf(study);
  expect(before).toMatchObject({ items: 28, rejected: 1, pairs: { length: 2 } });
  site.clock.ahead = 25 * HOUR;
  site.studies.sweep();
  expect(JSON.stringify(study)).not.toMatch(/thyro|lithium|year-old/i);
  expect(matchingOf(study)).toEqual(before);
});

it('matches a patient who is added later, and shows a match only to a sign-in that may read its chart', async () => {
  const { site, lead, key, idOf } = await matchedStudy();
  await site.run(lead, key);
  const later = await site.launch({ patient: await idOf('Erin') });
  await later.call('addLaunchedPatient', key);
  // Both of her items were asked as written in the first run.
  expect(await later.call('review', key)).toMatchObject({ pending: 2, exam: { pairs: { length: 5 } } });
  expect((await later.send('examMatch', { ...key, position: 0 })).status).toBe(403);
  expect((await later.send('examMatch', { ...key, position: 3 })).status).toBe(200);
});

it('carries its exam into the study that replaces it, and keeps race only when asked', async () => {
  const { site, lead, key } = await matchedStudy();
  const traitsIn = ({ study }) => site.studies.find(study).patients[0].timeline.traits;
  expect(traitsIn(key)).toBeUndefined();
  const next = await lead.call('createStudy', {
    ...request,
    exam: 'kept',
    replaces: key.study,
    subgroups: true,
  });
  expect(await lead.call('review', next)).toMatchObject({ pending: 6 });
  expect(await lead.call('studyBenchmarks', next)).toEqual([]);
  expect(traitsIn(next)).toHaveProperty('race');
});
