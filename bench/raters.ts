// 200 scripted raters work through a 5,000-item study over HTTP: npm run bench:raters
// The app and the sandbox EHR each have a process of their own. The last line is JSON.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SandboxEhr } from '../server/http/site.ts';
import { seededRandom } from '../server/random.ts';
import type { Answer } from '../server/study/answer.ts';
import { reach, signIn, type Addresses, type Tab } from './api-client.ts';

const [RATERS, ITEMS] = [200, 5000];
/** Between two saves of one rater, on average. People take several seconds. */
const PAUSE_MS = 750;
/** The share of saves that are sent twice, as after a lost reply. */
const RESENT = 0.05;

async function ehr(): Promise<void> {
  const { paths } = await import('../server/paths.ts');
  const { startSandbox } = await import('../server/sandbox/sandbox.ts');
  const options = { port: 0, host: '127.0.0.1', sources: [paths.fixtures], appUrl: process.argv[3]! };
  const { url, iss, clientId } = await startSandbox({ ...options, extraClinicians: RATERS });
  process.send!({ url, iss, clientId });
}

async function serve(): Promise<void> {
  const { configSchema } = await import('../server/config.ts');
  const { startSite } = await import('../server/http/site.ts');
  let iss = '';
  const { appUrl, studies } = await startSite({
    port: 0,
    host: '127.0.0.1',
    config: configSchema.parse({}),
    env: {},
    reportFault: console.error,
    async openSandbox(url) {
      const [sandbox] = (await once(fork(import.meta.filename, ['ehr', url]), 'message')) as [SandboxEhr];
      iss = sandbox.iss;
      return { ...sandbox, isSynthetic: true };
    },
  });
  process.send!({ appUrl, iss } satisfies Addresses);
  // The fixtures give too few cases, so the reviewed ones are copied until there are enough.
  process.on('message', () => {
    const study = studies.all()[0]!;
    const { pending } = study;
    study.pending = Array.from({ length: ITEMS / 2 }, (_, index) => ({
      ...pending[index % pending.length]!,
      id: `c${index}`,
    }));
    process.send!('enlarged');
  });
}

const percentile = (values: number[], share: number): number =>
  Number(values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]!.toFixed(1));

async function measure(): Promise<void> {
  const server = fork(import.meta.filename, ['serve']);
  const [addresses] = (await once(server, 'message')) as [Addresses];
  const lead = await signIn(addresses, 'internist');
  const key = await lead('createStudy', {
    scenarios: ['pre-visit-summary', 'explain-results'],
    models: ['baseline/latest-facts', 'baseline/keyword-extract'],
    jurors: [],
    patients: { cohort: 'Group/all' },
  });
  await reach(lead, key, 'review');
  server.send('enlarge');
  await once(server, 'message');
  await lead('startRun', { ...key, batch: (await lead('review', key)).batch });
  const invitation = (await reach(lead, key, 'rating')).invitation!.url.split('invite=')[1]!;

  const given = new Map<string, Answer>();
  const times = { save: [] as number[], next: [] as number[] };
  async function timed<T>(kind: keyof typeof times, work: Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work;
    times[kind].push(performance.now() - start);
    return result;
  }

  async function rate(call: Tab, number: number): Promise<void> {
    const random = seededRandom(number);
    // People do not all sit down in the same second.
    await sleep(random() * 30_000);
    await call('acceptInvitation', { invitation });
    for (let id; (id = (await timed('next', call('nextScreens', key))).queue[0]);) {
      const { outputs } = await call('screen', { ...key, screen: id });
      const answer: Answer = {
        screen: id,
        revision: 0,
        startedAt: Date.now(),
        seconds: 1,
        done: false,
        outputs: outputs.map(({ item }) => ({ item, scores: {} })),
      };
      for (const output of answer.outputs) {
        await sleep(2 * PAUSE_MS * random());
        for (const criterion of ['accuracy', 'completeness', 'clarity'])
          output.scores[criterion] = 1 + Math.floor(5 * random());
        Object.assign(answer, { revision: answer.revision + 1, done: output === answer.outputs.at(-1) });
        do await timed('save', call('saveAnswers', { ...key, answers: [answer] }));
        while (random() < RESENT);
      }
      given.set(id, answer);
    }
  }

  const tabs = [];
  for (let number = 1; number <= RATERS; number++) tabs.push(await signIn(addresses, `extra-${number}`));
  let since = 0;
  const mirror = setInterval(
    () => void lead('answers', { ...key, since }).then(({ saves }) => (since = saves)),
    3000,
  );
  const start = performance.now();
  await Promise.all(tabs.map(rate));
  const seconds = (performance.now() - start) / 1000;
  clearInterval(mirror);

  const { answers } = await lead('answers', key);
  const held = new Map(answers.map(({ screen, outputs }) => [screen, JSON.stringify(outputs)]));
  const lost = [...given.values()].filter(
    ({ screen, outputs }) => held.get(screen) !== JSON.stringify(outputs),
  ).length;
  const items = new Set(answers.flatMap(({ outputs }) => outputs.map(({ item }) => item))).size;
  server.disconnect();
  console.log(
    `${items} items; ${given.size} screens rated and ${answers.length} held; ${times.save.length} saves in ${seconds.toFixed(0)} s`,
  );
  for (const [kind, own] of Object.entries(times))
    console.log(`${kind}: median ${percentile(own, 0.5)} ms, p95 ${percentile(own, 0.95)} ms`);
  console.log(
    JSON.stringify({
      raters: new Set(answers.map(({ rater }) => rater)).size,
      lost,
      p95Ms: percentile(times.save, 0.95),
    }),
  );
}

process.on('disconnect', () => process.exit());
await ({ ehr, serve }[process.argv[2] ?? ''] ?? measure)();
