import { expect, onTestFinished } from 'vitest';
import { configSchema } from '../../server/config.ts';
import type { MemoryGauge } from '../../server/http/memory.ts';
import { startSite } from '../../server/http/site.ts';
import { seededRandom } from '../../server/random.ts';
import { startProvider, type Script } from './providers.ts';
import { authorize, ehrLaunch, testSandbox } from './sandbox.ts';

export const MODELS = ['north/alpha-large', 'south/beta-small'];
export const JURORS = ['north/juror-one', 'south/juror-two', 'east/juror-three'];

/** One scripted server for each kind of provider, and the configuration that names them. */
export async function testProviders(script?: Script) {
  const kinds = { north: 'openai', south: 'anthropic', east: 'openai-compatible' };
  const doubles = await Promise.all(Object.keys(kinds).map(() => startProvider(script)));
  for (const double of doubles) onTestFinished(() => double.close());
  const providers = Object.fromEntries(
    Object.entries(kinds).map(([name, kind], index) => {
      const models = [...MODELS, ...JURORS].filter((id) => id.startsWith(name)).map((id) => id.split('/')[1]);
      return [name, { kind, baseUrl: doubles[index]!.baseUrl, apiKeyEnv: 'DUMMY_KEY', models }];
    }),
  );
  return {
    providers,
    env: { DUMMY_KEY: 'dummy' },
    doubles,
    requests: () => doubles.flatMap((d) => d.requests),
  };
}

/** A tab: `call` gives the reply or throws the error; `received` is every byte that came back. */
export function tabAt(appUrl: string, handle = '') {
  const received: string[] = [];
  async function send(name: string, body: object = {}) {
    const response = await fetch(`${appUrl}/api/${name}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${handle}` },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    received.push(JSON.stringify([...response.headers]), text);
    return { status: response.status, body: JSON.parse(text) };
  }
  async function call(name: string, body: object = {}) {
    const reply = await send(name, body);
    if (reply.status !== 200) throw new Error(`${reply.status} ${reply.body.problem} ${reply.body.remedy}`);
    return reply.body;
  }
  return { send, call, received };
}

/** The app, its sandbox and three scripted providers, in this process, with a clock that tests can move. */
export async function testSite({
  script = undefined as Script | undefined,
  sandbox: options = {},
  env = {},
  config = {},
  memory = undefined as MemoryGauge | undefined,
} = {}) {
  const providers = await testProviders(script);
  const faults: unknown[] = [];
  const clock = { ahead: 0 };
  const now = () => Date.now() + clock.ahead;
  let sandbox!: Awaited<ReturnType<typeof testSandbox>>;
  const site = await startSite({
    port: 0,
    host: '127.0.0.1',
    config: configSchema.parse({ providers: providers.providers, ...config }),
    env: { ...providers.env, ...env },
    now,
    random: seededRandom(1),
    memory,
    reportFault: (error) => faults.push(error),
    async openSandbox(appUrl) {
      sandbox = await testSandbox({ appUrl, now, ...options });
      return { ...sandbox, isSynthetic: false, close: async () => {} };
    },
  });
  onTestFinished(async () => {
    await site.close();
    expect(faults).toEqual([]);
  });

  const tab = (handle = '') => tabAt(site.appUrl, handle);

  async function finish(begun: { handle: string; authorizeUrl: string }, who = {}) {
    const callback = await authorize(begun.authorizeUrl, who);
    return tab((await tab(begun.handle).call('finishLaunch', callback)).handle);
  }

  const launch = async (who = {}) => finish(await tab().call('beginLaunch', await ehrLaunch(sandbox, who)));

  async function join(invitationUrl: string, clinician: string) {
    const invitation = invitationUrl.split('#invite=')[1];
    const rater = await finish(await tab().call('beginInvited', { invitation }), { clinician });
    await rater.call('acceptInvitation', { invitation });
    return rater;
  }

  const phase = (lead, key) =>
    expect.poll(async () => (await lead.call('study', key)).phase, { timeout: 20_000 });

  /** Waits for the charts, sends what is pending, and waits for the answers. */
  async function run(lead, key) {
    await phase(lead, key).not.toBe('reading');
    await lead.call('startRun', { ...key, batch: (await lead.call('review', key)).batch });
    await phase(lead, key).toBe('rating');
  }

  /** A standalone sign-in that may read all of this clinician's patients. */
  const signIn = async (clinician = 'internist') =>
    finish(await tab().call('beginLaunch', { iss: sandbox.iss, access: 'user' }), { clinician });

  /** A study that has been run, by default on two scripted models and three scripted jurors. */
  async function ranStudy(settings = {}, who = {}) {
    const lead = await ('patients' in settings ? signIn() : launch(who));
    const request = { scenarios: ['pre-visit-summary'], models: MODELS, jurors: JURORS, ...settings };
    const key: { study: string } = await lead.call('createStudy', request);
    await run(lead, key);
    return { lead, key, view: await lead.call('study', key) };
  }

  /** As after a restart: the server holds no study. */
  const forget = () => site.studies.all().forEach(({ id }) => site.studies.end(id));

  return { ...site, forget, sandbox, providers, clock, tab, launch, signIn, join, phase, run, ranStudy };
}
