// What a run costs beyond its calls, beside promptfoo and a bare fetch loop. See docs/speed.md.
import { networkInterfaces } from 'node:os';
import { resolve } from 'node:path';
import { median } from 'es-toolkit';
import { table } from '../server/cli/terminal.ts';
import {
  benchmarkFiles,
  CONCURRENCY,
  judgePrompt,
  JURORS,
  MODELS,
  notesFor,
  onLocal,
  providerConfig,
  scriptedProvider,
} from './scripted-provider.ts';
import { CHARTJURY, inTemporaryFolder, measureProgram, writeFiles, type Cost } from './whole-process.ts';

const [CASES, ROUNDS] = [250, 3];
const CALLS = CASES * MODELS.length * (1 + JURORS.length);
const PROMPTFOO = process.env.PROMPTFOO && resolve(process.env.PROMPTFOO, 'dist/src/entrypoint.js');

const notes = notesFor(CASES);

interface Contender {
  files: Record<string, unknown>;
  args: string[];
  env?: Record<string, string>;
}

const chartjury = (kind: string, baseUrl: string): Contender => ({
  files: {
    'chartjury.yaml': providerConfig(baseUrl, kind),
    ...benchmarkFiles(notes),
  },
  args: [CHARTJURY, 'run', '--benchmark', 'benchmark.yaml', '--model', ...MODELS.map(onLocal)],
});

function promptfoo(program: string, apiBaseUrl: string): Contender {
  const provider = (name: string) => ({ id: `openai:chat:${name}`, config: { apiBaseUrl, apiKey: 'dummy' } });
  const switchedOff = ['TELEMETRY', 'UPDATE', 'SHARING', 'REMOTE_GENERATION', 'DEBUG_LOG', 'ERROR_LOG'];
  return {
    files: {
      'promptfooconfig.yaml': {
        prompts: ['{{note}}'],
        providers: MODELS.map(provider),
        defaultTest: {
          options: { rubricPrompt: judgePrompt('{{note}}', '{{output}}') },
          assert: JURORS.map((name) => ({ type: 'llm-rubric', value: 'accuracy', provider: provider(name) })),
        },
        tests: notes.map((note) => ({ vars: { note } })),
      },
    },
    args: [
      program,
      'eval',
      '-j',
      `${CONCURRENCY}`,
      '--no-cache',
      '--no-write',
      '--no-table',
      '--no-progress-bar',
    ],
    env: Object.fromEntries(switchedOff.map((name) => [`PROMPTFOO_DISABLE_${name}`, '1'])),
  };
}

const bareLoop = (baseUrl: string): Contender => ({
  files: {
    'loop.mjs': `
      let left = ${CALLS};
      const messages = [{ role: 'user', content: ${JSON.stringify(notes[0])} }];
      await Promise.all(Array.from({ length: ${CONCURRENCY} }, async () => {
        while (left-- > 0) {
          const body = JSON.stringify({ model: 'model-1', messages });
          await (await fetch('${baseUrl}/chat/completions', { method: 'POST', body })).json();
        }
      }));`,
  },
  args: ['loop.mjs'],
});

const measure = ({ files, args, env }: Contender): Promise<Cost> =>
  inTemporaryFolder(async (folder) => {
    await writeFiles(folder, files);
    return measureProgram(args, folder, env);
  });

async function compare(delayMs: number): Promise<string[][]> {
  const { server, seen, baseUrl } = await scriptedProvider(delayMs);
  const contenders = Object.entries({
    ...(PROMPTFOO && { promptfoo: promptfoo(PROMPTFOO, baseUrl) }),
    'bare fetch loop': bareLoop(baseUrl),
    'chartjury, OpenAI format': chartjury('openai-compatible', baseUrl),
    'chartjury, Anthropic format': chartjury('anthropic', baseUrl),
  }).map(([name, contender]) => ({ name, contender, costs: [] as Cost[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { name, contender, costs } of contenders) {
      seen.calls = 0;
      costs.push(await measure(contender));
      if (seen.calls !== CALLS) throw new Error(`${name} made ${seen.calls} calls, not ${CALLS}.`);
    }
  }
  server.close();
  const middle = (costs: Cost[], key: keyof Cost): number => median(costs.map((cost) => cost[key]));
  return contenders.map(({ name, costs }) => [
    `${delayMs} ms`,
    name,
    ...(['wallMs', 'cpuMs', 'peakMiB'] as const).map(
      (key) =>
        `${middle(costs, key).toFixed(0)} (${(middle(costs, key) / middle(contenders[0]!.costs, key)).toFixed(2)}x)`,
    ),
    delayMs > 0 ? `${(middle(costs, 'wallMs') / ((CALLS * delayMs) / CONCURRENCY)).toFixed(2)}x` : '',
  ]);
}

// promptfoo can send a request even with its telemetry off.
if (PROMPTFOO && Object.values(networkInterfaces()).some((each) => each?.some(({ internal }) => !internal)))
  throw new Error('Run promptfoo in a network namespace that has only loopback: see docs/speed.md.');

console.log(
  `${CALLS} calls, ${CONCURRENCY} at once, on Node ${process.version}. Whole processes, medians of ${ROUNDS}. ` +
    `Ratios are to ${PROMPTFOO ? 'promptfoo' : 'the bare loop; set PROMPTFOO to compare with promptfoo'}.`,
);
const header = ['Server', 'Program', 'Wall ms', 'CPU ms', 'Peak MiB', 'Wall / limit'];
console.log(table(header, [...(await compare(0)), ...(await compare(200))]));
