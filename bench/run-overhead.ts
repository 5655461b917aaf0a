// What a run costs beyond its calls: npx tsx bench/run-overhead.ts
// Each measurement has a process of its own, and so has the scripted server.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Case } from '../server/cases/case.ts';
import { table } from '../server/cli/terminal.ts';

const [CASES, MODELS, JURORS, CONCURRENCY] = [250, 2, 3, 32];
const CALLS = CASES * MODELS * (1 + JURORS);
const PROMPT = '- Creatinine (mg/dL): 1.2 (day -400), 1.4 (day -42)\n'.repeat(79);

interface Cost {
  wallMs: number;
  cpuMs: number;
  peakMiB: number;
}

function serve(delayMs: number): void {
  const entry = { explanation: 'Scripted.', score: 4 };
  const text = JSON.stringify({ accuracy: entry, completeness: entry, clarity: entry });
  const reply = (content: string): string =>
    JSON.stringify({
      choices: [{ message: { content }, finish_reason: 'stop' }],
      content: [{ type: 'text', text: content }],
      stop_reason: 'end_turn',
    });
  const server = createServer((request, response) => {
    // Only a juror's prompt is much longer than the case's.
    const body = reply(Number(request.headers['content-length']) > 5000 ? text : 'A scripted answer.');
    const send = (): unknown => response.setHeader('content-type', 'application/json').end(body);
    request.resume().on('end', () => (delayMs > 0 ? setTimeout(send, delayMs) : send()));
  });
  server.listen(0, '127.0.0.1', () => process.send!((server.address() as AddressInfo).port));
}

const bareLoop = (baseUrl: string) => async (): Promise<void> => {
  let left = CALLS;
  const lane = async (): Promise<void> => {
    while (left-- > 0) {
      const body = JSON.stringify({ model: 'm', messages: [{ role: 'user', content: PROMPT }] });
      await (await fetch(`${baseUrl}/chat/completions`, { method: 'POST', body })).json();
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, lane));
};

async function wholeRun(baseUrl: string, kind: string): Promise<() => Promise<void>> {
  const { createCatalog } = await import('../server/models/catalog.ts');
  const { providerConfigSchema } = await import('../server/models/provider-config.ts');
  const { jurorFor } = await import('../server/scoring/jury.ts');
  const { defaultRubric } = await import('../server/scoring/rubric.ts');
  const { runCases } = await import('../server/study/run.ts');
  const catalog = createCatalog(
    { p: providerConfigSchema.parse({ kind, baseUrl, concurrency: CONCURRENCY }) },
    {},
  );
  const cases = Array.from({ length: CASES }, (_, index): Case => ({
    id: `c${index}`,
    scenario: 'bench',
    patients: [],
    turns: [{ indexTime: null, parts: [{ type: 'text', role: 'chart', text: PROMPT }] }],
    reference: { type: 'text', text: 'Creatinine has risen.', keyFacts: [] },
    referenceShown: true,
    metrics: ['jury_score'],
    maxOutputTokens: 300,
    purpose: 'main',
    omitted: [],
  }));
  return async () => {
    const { items } = await runCases({
      cases,
      candidates: Array.from({ length: MODELS }, (_, index) => catalog.candidate(`p/m${index}`)),
      jurors: Array.from({ length: JURORS }, (_, index) => jurorFor(`p/j${index}`, catalog)),
      rubric: defaultRubric,
      signal: new AbortController().signal,
    });
    if (
      items.filter((item) => item.scores.jury_score === 4 && !item.missingVerdicts).length !==
      CASES * MODELS
    )
      throw new Error('The run lost calls.');
  };
}

/** Includes loading the SDK, which a run does on its first call. */
async function measure(client: string, baseUrl: string): Promise<Cost> {
  const work = client === 'fetch' ? bareLoop(baseUrl) : await wholeRun(baseUrl, client);
  const [start, cpuBefore] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(cpuBefore);
  const peakMiB = process.resourceUsage().maxRSS / 1024;
  return { wallMs: performance.now() - start, cpuMs: (user + system) / 1000, peakMiB };
}

async function inChild<T>(...args: string[]) {
  const child = fork(import.meta.filename, args);
  const crashed = once(child, 'exit').then(() => Promise.reject(new Error(`${args[0]} ended early.`)));
  const [result] = await Promise.race([once(child, 'message'), crashed]);
  return { result: result as T, stop: () => child.kill() };
}

async function compare(delayMs: number): Promise<string[][]> {
  const server = await inChild<number>('serve', String(delayMs));
  const rows: string[][] = [];
  let bare: Cost | undefined;
  try {
    for (const client of ['fetch', 'openai', 'anthropic']) {
      const { result: cost, stop } = await inChild<Cost>(client, `http://127.0.0.1:${server.result}/v1`);
      stop();
      const against = (bare ??= cost);
      const cell = (key: keyof Cost): string =>
        `${cost[key].toFixed(0)} (${(cost[key] / against[key]).toFixed(2)}x)`;
      const overLimit = delayMs > 0 ? `${(cost.wallMs / ((CALLS * delayMs) / CONCURRENCY)).toFixed(2)}x` : '';
      rows.push([`${delayMs} ms`, client, cell('wallMs'), cell('cpuMs'), cell('peakMiB'), overLimit]);
    }
  } finally {
    server.stop();
  }
  return rows;
}

const [role, argument = ''] = process.argv.slice(2);
if (role === 'serve') serve(Number(argument));
else if (role) process.send!(await measure(role, argument));
else {
  const header = ['Server', 'Client', 'Wall ms', 'CPU ms', 'Peak MiB', 'Wall / limit'];
  console.log(`${CALLS} calls, ${CONCURRENCY} at once. Ratios are to the bare fetch loop.`);
  console.log(table(header, [...(await compare(0)), ...(await compare(200))]));
}
