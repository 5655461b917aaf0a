import { expect, test } from 'vitest';
import { ADVICE, uploadOf } from '../support/benchmarks.ts';
import { PATIENCE, serve } from '../support/browser.ts';
import { rateNext } from '../support/rating.ts';
import { authorize } from '../support/sandbox.ts';
import { tabAt } from '../support/site.ts';

test('a server whose heap fills up refuses new studies, keeps its own, and recovers when some end', async () => {
  const server = await serve([], {}, [process.execPath, '--max-old-space-size=160']);
  const patient = /patient=([\w.-]+)/.exec(await (await fetch(server.url)).text())[1];
  const launch = await fetch(`${server.url}/launch?clinician=internist&patient=${patient}`, {
    redirect: 'manual',
  });
  const { origin, searchParams } = new URL(launch.headers.get('location'));
  const begun = await tabAt(origin).call('beginLaunch', Object.fromEntries(searchParams));
  const { handle } = await tabAt(origin, begun.handle).call(
    'finishLaunch',
    await authorize(begun.authorizeUrl),
  );
  const lead = tabAt(origin, handle);
  const models = { models: ['baseline/latest-facts'], jurors: [] };
  const key = await lead.call('createStudy', { ...models, scenarios: ['pre-visit-summary'] });
  await lead.call('startRun', { ...key, batch: (await lead.call('review', key)).batch });
  await expect.poll(async () => (await lead.call('study', key)).phase, PATIENCE).toBe('rating');

  const rows = Array.from({ length: 800 }, (_, row) => `${row},${'drug '.repeat(1200)},Take it.`);
  const upload = uploadOf({ ...ADVICE, 'rows.csv': ['record,drug,correct_answer', ...rows].join('\n') });
  const add = () => lead.send('createStudy', { ...models, scenarios: [], upload });
  const added = [];
  let reply;
  while ((reply = await add()).status === 200) added.push(reply.body);
  expect(reply).toMatchObject({ status: 503, body: { problem: expect.stringContaining('short of memory') } });
  expect(added.length).toBeGreaterThan(1);
  expect(await lead.call('myStudies')).toHaveLength(added.length + 1);

  await rateNext(lead, key, 4);
  expect((await lead.call('answers', key)).answers).toHaveLength(1);
  await lead.call('saveStudy', key);
  for (const each of added) await lead.call('endStudy', each);
  await expect.poll(async () => (await add()).status, { ...PATIENCE, interval: 1000 }).toBe(200);
});
