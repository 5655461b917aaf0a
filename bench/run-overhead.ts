// What a run costs beyond its calls, beside promptfoo and a bare fetch loop. See docs/speed.md.
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { median } from 'es-toolkit';
import { table } from '../server/cli/terminal.ts';
import { toCsv } from '../server/report/csv-table.ts';
import { inTemporaryFolder, measureProgram, type Cost } from './whole-process.ts';

const [CASES, CONCURRENCY, ROUNDS] = [250, 32, 3];
const MODELS = ['model-1', 'model-2'];
const JURORS = ['juror-1', 'juror-2', 'juror-3'];
const CALLS = CASES * MODELS.length * (1 + JURORS.length);
const CHARTJURY = resolve(import.meta.dirname, '../dist/chartjury.js');
const PROMPTFOO = process.env.PROMPTFOO && resolve(process.env.PROMPTFOO, 'dist/src/entrypoint.js');

const notes = Array.from({ length: CASES }, (_, row) =>
  `- Creatinine (mg/dL): 1.2 (day -400), 1.4 (day -${row})\n`.repeat(77).trim(),
);

const judgePrompt = (question: string, response: string): string =>
  `Score the response from 1 to 5.\n${question}\n${response}\n` +
  '<rubric_criteria>{"accuracy": {"score": 0, "explanation": ""}}</rubric_criteria>';

/** A scripted server, not a model. Its verdict is one that both tools can read. */
async function serve(delayMs: number) {
  const verdict = JSON.stringify({
    pass: true,
    reason: '',
    accuracy: { explanation: 'Scripted.', score: 4 },
  });
  const seen = { calls: 0 };
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      seen.calls++;
      const { model } = body as { model: string };
      const text = JURORS.includes(model) ? verdict : `A scripted answer from ${model}.`;
      const reply = JSON.stringify({
        choices: [{ message: { content: text }, finish_reason: 'stop' }],
        content: [{ type: 'text', text }],
        stop_reason: 'end_turn',
        usage: { prompt_tokens: 1600, completion_tokens: 9, input_tokens: 1600, output_tokens: 9 },
      });
      const send = (): unknown => response.setHeader('content-type', 'application/json').end(reply);
      return delayMs > 0 ? setTimeout(send, delayMs) : send();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, seen, baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` };
}

interface Contender {
  files: Record<string, unknown>;
  args: string[];
  env?: Record<string, string>;
}

const chartjury = (kind: string, baseUrl: string): Contender => ({
  files: {
    'chartjury.yaml': { providers: { local: { kind, baseUrl, concurrency: CONCURRENCY } } },
    'notes.csv': toCsv([['note'], ...notes.map((note) => [note])]),
    'prompt.txt': '{note}',
    'judge.txt': judgePrompt('{QUESTION}', '{RESPONSE}'),
    'benchmark.yaml': {
      name: 'notes',
      description: 'Overhead',
      prompt_file: 'prompt.txt',
      dataset_file: 'notes.csv',
      metrics: [
        {
          name: 'jury_score',
          prompt_file: 'judge.txt',
          judges: JURORS.map((name) => ({ name: `local/${name}`, model_name: `local/${name}` })),
        },
      ],
    },
  },
  args: [
    CHARTJURY,
    'run',
    '--benchmark',
    'benchmark.yaml',
    '--model',
    ...MODELS.map((name) => `local/${name}`),
  ],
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
    for (const [name, content] of Object.entries(files))
      await writeFile(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
    return measureProgram(args, folder, env);
  });

async function compare(delayMs: number): Promise<string[][]> {
  const { server, seen, baseUrl } = await serve(delayMs);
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
