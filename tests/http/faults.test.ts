import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { NEARLY_FULL, processMemory } from '../../server/http/memory.ts';
import { ADVICE, uploadOf } from '../support/benchmarks.ts';
import { rateNext } from '../support/rating.ts';
import { MODELS, testProviders, testSite } from '../support/site.ts';

const PATIENT = { timeout: 20_000 };
const SMALL = { scenarios: ['pre-visit-summary'], models: [MODELS[0]], jurors: [] };

async function started(lead, settings = {}) {
  const key = await lead.call('createStudy', { ...SMALL, ...settings });
  await lead.call('startRun', { ...key, batch: (await lead.call('review', key)).batch });
  return key;
}

function gate() {
  let open;
  return { opened: new Promise<undefined>((resolve) => (open = resolve)), open: () => open(undefined) };
}

const answerOnce = (_, index) => (index === 0 ? undefined : ({ fault: 'hang' } as const));

/** A run of three cases, of which one is answered and two hang. */
async function halfRun(options = {}) {
  const site = await testSite({
    script: answerOnce,
    ...options,
  });
  const lead = await site.launch();
  const key = await started(lead);
  await expect.poll(() => site.studies.find(key.study).items.length, PATIENT).toBe(1);
  return { site, lead, key };
}

async function expectRatedAndSaved(lead, key) {
  const { screen } = await rateNext(lead, key, 4);
  expect((await lead.call('answers', key)).answers).toMatchObject([{ screen: screen.id }]);
  expect(JSON.stringify(await lead.call('saveStudy', key))).toContain('A scripted answer.');
}

describe('an outage in mid-run', () => {
  it('of a provider keeps what it had answered, and counts the rest as failed', async () => {
    const { providers, doubles } = await testProviders(answerOnce);
    const config = { providers: { north: { ...providers.north, retries: 1 } } };
    const { site, lead, key } = await halfRun({ config });
    await doubles[0].close();
    await site.phase(lead, key).toBe('rating');
    const statuses = site.studies.find(key.study).items.map(({ status }) => status);
    expect(statuses.toSorted()).toEqual(['failed', 'failed', 'ok']);
    await expectRatedAndSaved(lead, key);
  });

  it('of the EHR lets the run finish, and shows no chart unchecked', async () => {
    const { opened, open } = gate();
    const site = await testSite({ script: () => opened });
    const lead = await site.launch();
    const key = await started(lead);
    await site.sandbox.close();
    open();
    await site.phase(lead, key).toBe('rating');
    expect(site.studies.find(key.study).items.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok']);
    expect(await lead.send('nextScreens', key)).toMatchObject({
      status: 503,
      body: { problem: expect.stringContaining('EHR') },
    });
    expect((await lead.call('study', key)).stopped).toBeNull();
  });
});

it('finishes a run whose lead has gone and whose tokens have expired, and gives it back at the next launch', async () => {
  const { opened, open } = gate();
  const site = await testSite({ script: () => opened });
  const gone = await site.launch();
  const key = await started(gone);
  site.clock.ahead = 2 * 3_600_000;
  expect((await gone.send('study', key)).status).toBe(401);
  open();
  const back = await site.launch();
  expect(await back.call('myStudies')).toMatchObject([{ id: key.study, leads: true }]);
  await site.phase(back, key).toBe('rating');
  await expectRatedAndSaved(back, key);
});

it('gives two studies turns at a shared provider, and shows neither lead the other’s', async () => {
  const { opened, open } = gate();
  const { providers, requests } = await testProviders(() => opened);
  const site = await testSite({ config: { providers: { north: { ...providers.north, concurrency: 1 } } } });
  const [first, second] = [await site.launch(), await site.launch({ clinician: 'hospitalist' })];
  const many = Array.from({ length: 8 }, (_, index) => `north/large-${index}`);
  const large = await started(first, { models: many, jurors: ['north/large-juror'] });
  await expect.poll(() => requests().length, PATIENT).toBe(1);
  const small = await started(second, { models: ['north/small'] });
  expect(await second.call('myStudies')).toMatchObject([{ id: small.study }]);
  expect((await second.send('cancel', large)).status).toBe(404);
  expect((await first.send('outcomes', small)).status).toBe(404);
  open();
  await site.phase(first, large).toBe('rating');
  await site.phase(second, small).toBe('rating');
  // In one line, the small study's three calls would follow the large one's 24 answers, and its verdicts.
  const order = requests().map(({ model }) => model);
  expect(order.slice(0, 16).filter((model) => model === 'small')).toHaveLength(3);
  expect(JSON.stringify(await second.call('outcomes', small))).not.toContain('large-');
});

describe('a shutdown', () => {
  it('stops the run, takes no new work, lets the study be rated and saved, and ends on time', async () => {
    const { site, lead, key } = await halfRun({ config: { shutdownSeconds: 3600 } });
    expect((await lead.call('study', key)).secondsToShutdown).toBeNull();
    const drained = site.drain();
    await site.phase(lead, key).toBe('rating');
    const view = await lead.call('study', key);
    expect(view.stopped).toContain('shutting down');
    expect(view.secondsToShutdown).toBeGreaterThan(3000);
    for (const name of ['createStudy', 'openStudy', 'startRun', 'retryRun', 'startAudit'])
      await expect(lead.call(name, key)).rejects.toThrow(/503 .* takes no new work/);
    await expectRatedAndSaved(lead, key);
    site.clock.ahead = 3_600_000;
    await drained;
  });

  it('ends as soon as the last study does', async () => {
    const { site, lead, key } = await halfRun({ config: { shutdownSeconds: 3600 } });
    const drained = site.drain();
    await lead.call('endStudy', key);
    await expect(drained).resolves.toBeUndefined();
  });
});

describe('memory', () => {
  it('when short, refuses new work, then stops the run, and keeps the study to be rated and saved', async () => {
    let share = 0;
    const { site, lead, key } = await halfRun({ memory: (level) => share >= level });
    share = 0.75;
    await expect(lead.call('createStudy', SMALL)).rejects.toThrow(/503 .* short of memory/);
    expect((await lead.call('study', key)).phase).toBe('running');
    share = 0.85;
    await site.phase(lead, key).toBe('rating');
    const { stopped, invitation } = await lead.call('study', key);
    expect(stopped).toContain('short of memory');
    await expectRatedAndSaved(lead, key);
    await rateNext(await site.join(invitation.url, 'hospitalist'), key, 2);
    expect((await lead.call('answers', key)).answers).toHaveLength(2);
    share = 0;
    await lead.call('createStudy', SMALL);
  });

  it('is measured against the container’s limit and the heap’s, with what an upload would add', () => {
    const { rss } = process.memoryUsage();
    expect(processMemory(rss / 2)(NEARLY_FULL)).toBe(true);
    expect(processMemory(Infinity)(NEARLY_FULL)).toBe(false);
    expect(processMemory(Infinity)(NEARLY_FULL, 2 ** 40)).toBe(true);
  });

  it('returns after 200 studies have been run and ended', async () => {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    const site = await testSite({ sandbox: { logRequests: false } });
    const lead = await site.launch();
    // Nine in ten read no chart, which would be most of the test's time.
    const uploaded = { scenarios: [], upload: uploadOf(ADVICE), limit: 1 };
    const ended = [];
    async function heapAfter(studies) {
      for (let made = 0; made < studies; made++) {
        const key = await started(lead, made % 10 === 0 ? { perPatient: 1 } : uploaded);
        await expect.poll(() => site.studies.isWorking, { ...PATIENT, interval: 2 }).toBe(false);
        await lead.call('nextScreens', key);
        ended.push(new WeakRef(site.studies.find(key.study)));
        await lead.call('endStudy', key);
        lead.received.length = site.providers.doubles[0].requests.length = 0;
      }
      collect();
      return process.memoryUsage().heapUsed;
    }
    const warm = await heapAfter(50);
    const grown = (await heapAfter(150)) - warm;
    expect(ended.filter((study) => study.deref())).toEqual([]);
    expect(grown).toBeLessThan(8 * 2 ** 20);
  }, 300_000);
});
