import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { toCsv } from '../server/report/csv-table.ts';

export const CONCURRENCY = 32;
export const MODELS = ['model-1', 'model-2'];
export const JURORS = ['juror-1', 'juror-2', 'juror-3'];

export const onLocal = (name: string): string => `local/${name}`;

export const providerConfig = (baseUrl: string, kind = 'openai-compatible') => ({
  providers: { local: { kind, baseUrl, concurrency: CONCURRENCY, models: [...MODELS, ...JURORS] } },
});

/** Of 4 KB each. */
export const notesFor = (cases: number): string[] =>
  Array.from({ length: cases }, (_, row) =>
    `- Creatinine (mg/dL): 1.2 (day -400), 1.4 (day -${row})\n`.repeat(77).trim(),
  );

export const judgePrompt = (question: string, response: string): string =>
  `Score the response from 1 to 5.\n${question}\n${response}\n` +
  '<rubric_criteria>{"accuracy": {"score": 0, "explanation": ""}}</rubric_criteria>';

export const benchmarkFiles = (notes: string[]) => ({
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
        judges: JURORS.map((name) => ({ name: onLocal(name), model_name: onLocal(name) })),
      },
    ],
  },
});

interface Asked {
  model: string;
  tools?: unknown[];
  messages: { role: string }[];
}

const MARK = { explanation: 'Scripted.', score: 4 };
/** promptfoo can read it too. */
const VERDICT = JSON.stringify({ pass: true, reason: '', accuracy: MARK, completeness: MARK, clarity: MARK });
const TOOL_CALLS = [
  ['search', { query: 'test' }],
  ['sql', { query: 'SELECT name, avg(value) FROM results GROUP BY name' }],
].map(([name, input], id) => ({ id: `call-${id}`, function: { name, arguments: JSON.stringify(input) } }));

/** In OpenAI's format and Anthropic's at once. An agent searches and queries before it answers. */
function replyTo({ model, tools, messages }: Asked): string {
  const text = JURORS.includes(model) ? VERDICT : `A scripted answer from ${model}.`;
  const isCalling = tools && messages.at(-1)!.role !== 'tool';
  return JSON.stringify({
    choices: [{ message: isCalling ? { tool_calls: TOOL_CALLS } : { content: text }, finish_reason: 'stop' }],
    content: [{ type: 'text', text }],
    stop_reason: 'end_turn',
    usage: { prompt_tokens: 1600, completion_tokens: 9, input_tokens: 1600, output_tokens: 9 },
  });
}

/** A script on loopback, not a model. */
export async function scriptedProvider(delayMs = 0) {
  const seen = { calls: 0 };
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      seen.calls++;
      const send = (): unknown =>
        response.setHeader('content-type', 'application/json').end(replyTo(body as Asked));
      return delayMs > 0 ? setTimeout(send, delayMs) : send();
    });
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { server, seen, baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` };
}
