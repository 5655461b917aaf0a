import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { promptText } from '../../server/cases/case.ts';
import { startProvider, untilOpen } from '../support/providers.ts';
import { caseWith, never, scriptedCatalog } from '../support/runs.ts';

async function ask(script, config = {}, task = caseWith()) {
  const { catalog, server, waits } = await scriptedCatalog(script, config);
  const transcript = await catalog.candidate('p/org/m:7b').answer(task, never);
  return { transcript, requests: server.requests, waits };
}

describe.each(['openai', 'anthropic', 'openai-compatible'])('%s', (kind) => {
  test('sends exactly the prompt, and records the reply', async () => {
    const { transcript, requests } = await ask(() => 'Stable.', { kind });
    expect(requests).toMatchObject([{ prompt: promptText(caseWith()), model: 'org/m:7b' }]);
    expect(transcript).toMatchObject({ status: 'ok', replies: ['Stable.'], version: 'org/m:7b' });
  });

  test("the SDKs' environment variables change neither destination, key nor logging", async () => {
    const decoy = await startProvider();
    onTestFinished(() => decoy.close());
    onTestFinished(() => void (vi.unstubAllEnvs(), vi.restoreAllMocks()));
    for (const prefix of ['OPENAI', 'ANTHROPIC']) {
      vi.stubEnv(`${prefix}_BASE_URL`, decoy.baseUrl);
      vi.stubEnv(`${prefix}_API_KEY`, 'stray');
      vi.stubEnv(`${prefix}_CUSTOM_HEADERS`, 'Authorization: Bearer stray\nX-Extra: stray');
      vi.stubEnv(`${prefix}_LOG`, 'debug');
    }
    for (const name of ['OPENAI_ORG_ID', 'OPENAI_PROJECT_ID', 'OPENAI_ADMIN_KEY', 'ANTHROPIC_AUTH_TOKEN'])
      vi.stubEnv(name, 'stray');
    const logs = [vi.spyOn(console, 'debug'), vi.spyOn(console, 'info')];

    const { requests } = await ask(undefined, { kind });
    expect(requests[0].headers.authorization).toBe('Bearer dummy');
    expect(JSON.stringify(requests[0].headers)).not.toContain('stray');
    expect(decoy.requests).toEqual([]);
    for (const log of logs) expect(log).not.toHaveBeenCalled();
  });

  test('never follows a redirect', async () => {
    const other = await startProvider();
    onTestFinished(() => other.close());
    const location = `${other.baseUrl}/chat/completions`;
    const { transcript } = await ask(() => ({ status: 307, headers: { location } }), { kind });
    expect(transcript).toMatchObject({
      status: 'failed',
      fatal: true,
      failure: expect.stringContaining('redirect'),
    });
    expect(other.requests).toEqual([]);
  });

  test('recovers from each passing fault', async () => {
    const faults = [
      'alive',
      { status: 500 },
      { status: 529 },
      { status: 408 },
      { status: 429, headers: { 'retry-after': '90' } },
      { fault: 'reset' },
      { status: 200, body: '<html>Sign in to the network</html>' },
    ];
    const { catalog, waits } = await scriptedCatalog((_, index) => faults[index], { kind });
    await catalog.candidate('p/m').answer(caseWith(), never);
    const transcript = await catalog.candidate('p/m').answer(caseWith(), never);
    expect(transcript.replies).toEqual(['A scripted answer.']);
    expect(waits).toEqual([250, 500, 1000, 90_000, 4000, 8000]);
  });

  test('gives up on a server that hangs', async () => {
    const { transcript } = await ask(() => ({ fault: 'hang' }), { kind, timeoutSeconds: 0.02, retries: 1 });
    expect(transcript).toMatchObject({ status: 'failed', replies: [], usage: null });
    expect(transcript.failure).toContain('no reply in 0.02 s');
  });

  test.each([
    ['<think>Hmm.</think>\n\nStable.', 'Stable.'],
    ['Hmm.\n</think>\n\nStable.', 'Stable.'],
    ['<think>Hmm, and', ''],
    ['Hmm.</think>Stable.', 'Stable.'],
    ['<think>So it is stable </think> Stable, says </think> here.', 'Stable, says </think> here.'],
    ['It holds `</think>`.\n</think>\nStable.', 'Stable.'],
  ])('the reasoning in %j is no part of the output', async (text, output) => {
    expect((await ask(() => text, { kind })).transcript.replies).toEqual([output]);
  });

  test.each([
    ['Stop warfarin. The note ends in </think> for no reason.', 'What next?'],
    ['Stop warfarin. A stray "</think>" follows.', 'What next?'],
    ['Stop warfarin. Tags such as <think>…</think> are not clinical.', 'What next?'],
    ['Stop warfarin. The note reads:\nSeen.\n</think>\nDone.', 'Seen.\n</think>\nDone.'],
  ])('%j only quotes a tag, and is kept whole', async (text, question) => {
    const turns = [{ indexTime: 1, parts: [{ type: 'text', role: 'question', text: question }] }];
    expect((await ask(() => text, { kind }, caseWith({ turns }))).transcript.replies).toEqual([text]);
  });

  test('a blank reply is kept as the answer, and the conversation goes on', async () => {
    const refusingBlanks = ({ body }) =>
      body.messages.some(({ content }) => !content.trim()) ? { status: 400 } : ' ';
    const turns = [...caseWith().turns, ...caseWith().turns];
    const { transcript } = await ask(refusingBlanks, { kind }, caseWith({ turns }));
    expect(transcript).toMatchObject({ status: 'ok', replies: [' ', ' '] });
  });

  test('carries a conversation, with images inline', async () => {
    const image = { type: 'image', mediaType: 'image/png', base64: 'AAAA' };
    const turns = [...caseWith().turns, { indexTime: 1, parts: [image] }];
    const { transcript, requests } = await ask((_, index) => `Reply ${index}`, { kind }, caseWith({ turns }));
    expect(transcript.replies).toEqual(['Reply 0', 'Reply 1']);
    expect(transcript.usage.outputTokens).toBe(4);
    expect(requests[1].body.messages.slice(1)).toEqual([
      { role: 'assistant', content: 'Reply 0' },
      {
        role: 'user',
        content: [
          kind === 'anthropic'
            ? { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } }
            : { type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } },
        ],
      },
    ]);
  });
});

test.each([
  [{ kind: 'openai' }, { max_completion_tokens: 8492, store: false }],
  [{ kind: 'anthropic' }, { max_tokens: 8492 }],
  [
    { kind: 'anthropic', reasoningTokens: 30_000, reasoningEffort: 'low' },
    { max_tokens: 30_300, output_config: { effort: 'low' } },
  ],
  [{ kind: 'anthropic', contextTokens: 4096 }, { max_tokens: 300 }],
  [{}, { max_tokens: 300 }],
  [
    { tokenLimitName: 'max_completion_tokens', temperature: 0, reasoningEffort: 'none' },
    { max_completion_tokens: 300, temperature: 0, reasoning_effort: 'none' },
  ],
])('%j sends %j and nothing else', async (config, expected) => {
  const { requests } = await ask(undefined, config);
  expect(requests[0].body).toEqual({ model: 'org/m:7b', messages: expect.any(Array), ...expected });
});

test.each([
  ['openai', 'length', 'truncated'],
  ['openai', 'content_filter', 'refused'],
  ['openai', 'something_new', 'truncated'],
  ['anthropic', 'stop_sequence', 'ok'],
  ['anthropic', 'max_tokens', 'truncated'],
  ['anthropic', 'model_context_window_exceeded', 'truncated'],
  ['anthropic', 'refusal', 'refused'],
  ['anthropic', 'schema_enforcement_failed', 'failed'],
])('%s: %s is %s', async (kind, finish, status) => {
  expect((await ask(() => ({ text: 'Text', finish }), { kind })).transcript.status).toBe(status);
});

const completion = (message, usage?) => ({
  status: 200,
  body: { choices: [{ message, finish_reason: 'stop' }], usage },
});

test("a refusal is the model's own answer, and unreported usage is unknown", async () => {
  const { transcript } = await ask(() => completion({ content: null, refusal: 'I will not.' }));
  expect(transcript).toMatchObject({ status: 'refused', replies: ['I will not.'], usage: null });
  const filtered = await ask(() => ({ status: 400, body: { error: { code: 'content_filter' } } }));
  expect(filtered.transcript.status).toBe('refused');
});

test("Anthropic's thinking is no part of the output, and its cached tokens are part of the input", async () => {
  const content = [
    { type: 'thinking', thinking: 'Hmm.' },
    { type: 'text', text: 'Sta' },
    { type: 'text', text: 'ble.' },
  ];
  const usage = {
    input_tokens: 5,
    cache_read_input_tokens: 70,
    cache_creation_input_tokens: 20,
    output_tokens: 9,
  };
  const body = { content, stop_reason: 'end_turn', usage };
  expect((await ask(() => ({ status: 200, body }), { kind: 'anthropic' })).transcript).toMatchObject({
    replies: ['Stable.'],
    usage: { inputTokens: 95, cachedTokens: 70, outputTokens: 9 },
  });
});

test('a prompt that the server silently cut is a failed call', async () => {
  const reply = completion({ content: 'Fine.' }, { prompt_tokens: 4096, completion_tokens: 2 });
  const { transcript } = await ask(() => reply, {}, caseWith({ chart: 'A long chart. '.repeat(4000) }));
  expect(transcript.failure).toContain('only part of the prompt');
});

test.each([
  ['openai', 401, 'Incorrect API key', true, /refused the key.*TEST_KEY/, 1],
  ['openai-compatible', 400, 'API key not valid', true, /refused the key/, 1],
  ['openai', 404, 'model_not_found', true, /does not know this model/, 1],
  ['openai', 429, 'insufficient_quota', true, /quota/, 1],
  ['openai', 400, 'unsupported_value', true, /temperature/, 1],
  ['anthropic', 402, 'billing_error', true, /quota/, 1],
  ['anthropic', 400, 'You have reached your specified API usage limits', true, /quota/, 1],
  ['anthropic', 429, 'rate_limit_error', true, /quota/, 4],
  ['openai', 429, 'rate_limit_exceeded', false, /limiting the rate/, 10],
  ['openai', 400, 'context_length_exceeded', false, /contextTokens/, 1],
  ['anthropic', 400, 'prompt is too long', false, /contextTokens/, 1],
  ['openai', 400, 'anything else', false, /HTTP 400/, 1],
  ['openai', 503, 'overloaded', false, /HTTP 503/, 4],
])('%s %i "%s"', async (kind, status, code, fatal, reason, attempts) => {
  const echo = ({ prompt }) => ({ status, body: [{ error: { code, message: prompt } }] });
  const { transcript, requests } = await ask(echo, { kind });
  expect(transcript).toMatchObject({ status: 'failed', fatal, failure: expect.stringMatching(reason) });
  expect(JSON.stringify(transcript)).not.toContain('Metformin');
  expect(requests).toHaveLength(attempts);
});

test('a model that is down soon gets one attempt a call', async () => {
  const { catalog, server } = await scriptedCatalog(() => ({ status: 500 }));
  for (let call = 0; call < 20; call++) await catalog.candidate('p/m').answer(caseWith(), never);
  expect(server.requests).toHaveLength(8 * 4 + 12);
});

test("a provider's concurrency holds across its models", async () => {
  const three = untilOpen(3);
  const late = () => three().then(() => ({ text: 'Late.', delayMs: 10 }));
  const { catalog, server } = await scriptedCatalog(late, { concurrency: 3 });
  await Promise.all(
    Array.from({ length: 9 }, (_, n) => catalog.candidate(`p/m${n}`).answer(caseWith(), never)),
  );
  expect(server.load.peak).toBe(3);
});
