// A study through the HTTP API, while another user keeps asking the server a small question.
import { setTimeout as sleep } from 'node:timers/promises';
import { reach, signIn } from './api-client.ts';
import { bystander } from './bystander.ts';
import { atBothScales, TIME_HEADINGS, timeRows, whole, type Section, type Times } from './figures.ts';
import { benchmarkFiles, JURORS, MODELS, notesFor, onLocal } from './scripted-provider.ts';
import { whileServing, type Served } from './served.ts';
import { chartsAsNdjson } from './simulated-charts.ts';
import { asText } from './whole-process.ts';

const RUN = 'Run 2 models and 3 jurors';
const AUDIT = 'Audit the jury';
const RESULTS = 'Fetch the results';

async function study(served: Served, scale: number) {
  const times: Times = {};
  const waits: Times = {};
  const other = await bystander(served.appUrl);
  async function step<T>(name: string, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    const result = await work();
    times[name] = performance.now() - start;
    waits[name] = await other.longestWait();
    return result;
  }

  const lead = await step('Sign in', () => signIn(served, 'internist'));
  const key = await step('Read charts and build cases', async () => {
    const created = await lead('createStudy', {
      scenarios: ['pre-visit-summary', 'explain-results', 'lab-trend'],
      models: MODELS.map(onLocal),
      jurors: JURORS.map(onLocal),
      patients: { cohort: 'Group/all' },
    });
    await reach(lead, created, 'review');
    return created;
  });
  const { batch } = await step('Review, with the cost estimate', () => lead('review', key));
  await step('Preview a case', () =>
    lead('casePreview', { ...key, scenario: 'pre-visit-summary', position: 0 }),
  );
  await step(RUN, () => lead('startRun', { ...key, batch }).then(() => reach(lead, key, 'rating')));
  await step('Assign and fetch a rating screen', async () =>
    lead('screen', { ...key, screen: (await lead('nextScreens', key)).queue[0]! }),
  );
  await step(AUDIT, async () => {
    await lead('startAudit', { ...key, drawnFrom: (await lead('auditPlan', key)).drawnFrom });
    while (!(await lead('audit', key)).report) await sleep(25);
  });
  await step(RESULTS, () => lead('outcomes', key));
  const file = await step('Save the study', () => lead('saveStudy', key));
  await step('End the study', () => lead('endStudy', key));
  await step('Open the saved study', () => lead('openStudy', { file }));
  const files = Object.entries(benchmarkFiles(notesFor(250 * scale))).map(([name, content]) => ({
    name,
    text: asText(content),
  }));
  await step('Check an uploaded benchmark of 1 MB', async () => {
    const [checked] = await lead('checkBenchmarks', { yamls: ['benchmark.yaml'], files });
    if (checked!.fault) throw new Error(checked!.fault.problem);
  });
  await other.leave();
  return { times, waits };
}

export async function http(): Promise<Section> {
  const [small, large] = await atBothScales((scale) =>
    whileServing(chartsAsNdjson(20 * scale, 200), (served) => study(served, scale)),
  );
  return {
    table: [
      ['HTTP API, 20 charts of 200 resources', ...TIME_HEADINGS, 'Large, longest wait of another user, ms'],
      ...timeRows(small.times, large.times).map((row) => [...row, whole(large.waits[row[0]!]!)]),
    ],
    targets: [
      {
        name: 'Longest wait for the server during a large run or audit',
        measured: Math.max(large.waits[RUN]!, large.waits[AUDIT]!),
        most: 100,
        unit: 'ms',
      },
      {
        name: 'The same while results are fetched for analysis',
        measured: large.waits[RESULTS]!,
        most: 100,
        unit: 'ms',
      },
    ],
  };
}
