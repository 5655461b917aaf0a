import { describe, expect, test } from 'vitest';
import { assistantMessage, bytesOf, type Message } from '../../server/models/chat.ts';
import { mostInputTokens } from '../../server/models/token-bound.ts';
import { never, scriptedCatalog } from '../support/runs.ts';

const tools = [{ name: 'add', description: 'Adds.', parameters: { type: 'object', properties: {} } }];
const asked: Message = { role: 'user', parts: [{ type: 'text', role: 'question', text: 'What is 1 + 2?' }] };
const request = { messages: [asked], maxOutputTokens: 50, tools };
const twoCalls = {
  toolCalls: [
    { name: 'add', input: { a: 1, b: 2 } },
    { name: 'add', input: '{"a": 1,' },
  ],
};

async function twoSteps(kind: string, name = 'p/m') {
  const { server, catalog } = await scriptedCatalog((each) => (each.mayCallTools ? twoCalls : '3'), { kind });
  const { chat } = catalog.chatModel(name);
  const first = await chat(request, never);
  const results = first.toolCalls!.map(({ id }, place) => ({
    id,
    text: `result ${place}`,
    isError: place > 0,
  }));
  const messages: Message[] = [asked, assistantMessage(first), { role: 'tool', results }];
  const second = await chat({ ...request, messages, toolChoice: 'none' }, never);
  return { first, second, sent: server.requests };
}

describe.each([
  ['openai', '/v1/responses', 'max_output_tokens'],
  ['anthropic', '/v1/messages', 'max_tokens'],
  ['openai-compatible', '/v1/chat/completions', 'length'],
])('%s', (kind, path, cutOff) => {
  test('calls come back, broken ones too, and each is answered with the tools still declared', async () => {
    const { first, second, sent } = await twoSteps(kind);
    expect(first).toMatchObject({ status: 'ok', ...twoCalls });
    expect(second).toMatchObject({ status: 'ok', text: '3' });
    expect(second.toolCalls).toBeUndefined();
    expect(sent[1]).toMatchObject({
      path,
      tools: ['add'],
      mayCallTools: false,
      toolResults: [
        { id: 'call_0_0', text: 'result 0' },
        { id: 'call_0_1', text: 'result 1' },
      ],
    });
  });

  test('the calls of a reply that was cut off are not run', async () => {
    const { catalog } = await scriptedCatalog(() => ({ ...twoCalls, finish: cutOff }), { kind });
    const reply = await catalog.chatModel('p/m').chat(request, never);
    expect([reply.status, reply.toolCalls]).toEqual(['truncated', undefined]);
  });
});

test('OpenAI stores nothing, and gets its sealed reasoning back', async () => {
  const { sent } = await twoSteps('openai', 'p/gpt-6-luna');
  expect(sent[1].body).toMatchObject({ store: false, include: ['reasoning.encrypted_content'] });
  expect(sent[1].body.input[1]).toEqual({
    type: 'reasoning',
    id: 'rs_1',
    summary: [],
    encrypted_content: 'sealed',
  });
  expect(sent[1].body).not.toHaveProperty('prompt_cache_options');
  expect((await twoSteps('openai', 'p/gpt-4.1')).sent[0].body).not.toHaveProperty('include');
});

test('Anthropic gets its thinking back, and caches all but the last step', async () => {
  const { sent } = await twoSteps('anthropic');
  expect(sent[1].body.messages[1].content[0]).toEqual({
    type: 'thinking',
    thinking: '',
    signature: 'sealed',
  });
  expect(sent[1].body.messages[2].content[1].is_error).toBe(true);
  expect(sent.map(({ body }) => body.cache_control)).toEqual([{ type: 'ephemeral' }, undefined]);
});

test('a compatible server is not sent back the broken arguments that it would reject', async () => {
  const { sent } = await twoSteps('openai-compatible');
  const written = sent[1].body.messages[1].tool_calls.map((call) => call.function.arguments);
  expect(written).toEqual(['{"a":1,"b":2}', '{}']);
});

test('a server without tool calling stops the run', async () => {
  const body = { error: { message: 'library/gemma2 does not support tools' } };
  const { catalog } = await scriptedCatalog(() => ({ status: 400, body }));
  const reply = await catalog.chatModel('p/m').chat(request, never);
  expect(reply).toMatchObject({
    status: 'failed',
    fatal: true,
    failure: expect.stringMatching(/drop \+tools/),
  });
});

test('results count in the bound, the bytes and the check for a cut prompt', async () => {
  const messages: Message[] = [asked, { role: 'tool', results: [{ id: 'c', text: 'x'.repeat(40_000) }] }];
  expect(mostInputTokens({ ...request, messages })).toBeGreaterThan(40_000);
  expect(bytesOf({ ...request, messages })).toBeGreaterThan(40_000);
  const choices = [{ finish_reason: 'stop', message: { content: '3' } }];
  const body = { choices, usage: { prompt_tokens: 2048, completion_tokens: 1 } };
  const { catalog } = await scriptedCatalog(() => ({ status: 200, body }));
  expect((await catalog.chatModel('p/m').chat({ ...request, messages }, never)).failure).toMatch(/only part/);
});

test('a juror has no tools', async () => {
  const { catalog } = await scriptedCatalog();
  expect(() => catalog.chatModel('p/m+tools')).toThrow(/is an agent.*Write p\/m\./);
});
