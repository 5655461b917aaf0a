import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface ProviderRequest {
  format: 'openai' | 'anthropic';
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  model: string;
  /** All the text that was sent, the system message first. */
  prompt: string;
  /** The output to judge, in a juror's request; otherwise null. */
  judged: string | null;
  /** The names of the tools declared, and whether the model may call one now. */
  tools: string[];
  mayCallTools: boolean;
  /** Of the whole conversation so far, in order. They are in `prompt` too. */
  toolResults: { id: string; text: string }[];
  /** As base64. */
  images: string[];
}

/** A string `input` is sent as it stands, so it can be broken JSON. */
export interface ScriptedCall {
  name: string;
  input: unknown;
}

/** A string is a complete reply. `finish` is sent as the format's own finish or stop reason. */
export type Reply =
  | string
  | { text: string; finish?: string; delayMs?: number }
  | { toolCalls: ScriptedCall[]; text?: string; finish?: string; delayMs?: number }
  | { status: number; body?: unknown; headers?: Record<string, string> }
  | { fault: 'reset' | 'hang' };

/** Undefined leaves a request to the default: "A scripted answer.", or a verdict of 4s. */
export type Script = (
  request: ProviderRequest,
  index: number,
) => Reply | undefined | Promise<Reply | undefined>;

export const verdict = (accuracy: unknown, completeness = accuracy, clarity = accuracy) =>
  JSON.stringify({
    accuracy: { explanation: 'Scripted.', score: accuracy },
    completeness: { explanation: 'Scripted.', score: completeness },
    clarity: { explanation: 'Scripted.', score: clarity },
  });

/** A cache mark splits one text into two blocks. */
export const isMarked = (block: object = {}) =>
  'cache_control' in block || 'prompt_cache_breakpoint' in block;

/** A message or one of its blocks, in any of the formats. */
interface Entry {
  content?: string | Entry[];
  text?: string;
  output?: string;
  tool_call_id?: string;
  tool_use_id?: string;
  call_id?: string;
  image_url?: string | { url: string };
  source?: { data: string };
}

const textOf = (content: Entry['content']): string =>
  Array.isArray(content)
    ? content.map((block) => block.text ?? textOf(block.content)).join(isMarked(content[0]) ? '' : '\n\n')
    : (content ?? '');

function resultsIn(entry: Entry) {
  const id = entry.tool_call_id ?? entry.tool_use_id ?? (entry.output === undefined ? null : entry.call_id);
  return id ? [{ id, text: textOf(entry.content ?? entry.output) }] : [];
}

function imagesIn({ image_url, source }: Entry) {
  const url = typeof image_url === 'string' ? image_url : image_url?.url;
  return source?.data ?? url?.split(',')[1] ?? [];
}

function parse(path: string, headers: IncomingHttpHeaders, raw: string): ProviderRequest {
  const body = JSON.parse(raw);
  const messages: Entry[] = body.messages ?? body.input;
  const blocks = messages.flatMap(({ content }) => (Array.isArray(content) ? content : []));
  const contents = [
    body.system ?? body.instructions ?? [],
    messages.map(({ content, output }) => textOf(content ?? output)),
  ];
  const prompt = contents.flat().join('\n\n');
  const declared: { name: string; function?: { name: string } }[] = body.tools ?? [];
  const tools = declared.map((tool) => (tool.function ?? tool).name);
  return {
    format: path.endsWith('/messages') ? 'anthropic' : 'openai',
    path,
    headers,
    body,
    model: body.model,
    prompt,
    judged: /<output>\n([^]*)\n<\/output>$/.exec(prompt)?.[1] ?? null,
    tools,
    mayCallTools: tools.length > 0 && (body.tool_choice?.type ?? body.tool_choice) !== 'none',
    toolResults: [...messages, ...blocks].flatMap(resultsIn),
    images: blocks.flatMap(imagesIn),
  };
}

/** A turn with tool calls starts with thinking, as a reasoning model's does. */
function completion(
  { format, path, model, prompt }: ProviderRequest,
  { text = '', finish, toolCalls = [] }: { text?: string; finish?: string; toolCalls?: ScriptedCall[] },
  index: number,
) {
  const [input, output] = [Math.ceil(prompt.length / 4), Math.ceil(text.length / 4) + 10 * toolCalls.length];
  const calls = toolCalls.map((call, place) => ({
    ...call,
    id: `call_${index}_${place}`,
    written: typeof call.input === 'string' ? call.input : JSON.stringify(call.input),
  }));
  const isCalling = calls.length > 0;
  if (format === 'anthropic')
    return {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model,
      content: [
        ...(isCalling ? [{ type: 'thinking', thinking: '', signature: 'sealed' }] : []),
        ...(text ? [{ type: 'text', text }] : []),
        ...calls.map((call) => ({ type: 'tool_use', id: call.id, name: call.name, input: call.input })),
      ],
      stop_reason: finish ?? (isCalling ? 'tool_use' : 'end_turn'),
      usage: { input_tokens: input, output_tokens: output },
    };
  if (path.endsWith('/responses'))
    return {
      id: 'resp_1',
      object: 'response',
      model,
      status: finish ? 'incomplete' : 'completed',
      incomplete_details: finish ? { reason: finish } : null,
      output: [
        ...(isCalling ? [{ type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'sealed' }] : []),
        ...(text ? [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }] : []),
        ...calls.map(({ id, name, written }) => ({
          type: 'function_call',
          call_id: id,
          name,
          arguments: written,
        })),
      ],
      usage: { input_tokens: input, output_tokens: output },
    };
  const wired = calls.map(({ id, name, written }) => ({
    id,
    type: 'function',
    function: { name, arguments: written },
  }));
  const message = { role: 'assistant', content: text, tool_calls: isCalling ? wired : undefined };
  return {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    model,
    choices: [{ index: 0, message, finish_reason: finish ?? (isCalling ? 'tool_calls' : 'stop') }],
    usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
  };
}

const PATHS = ['/v1/chat/completions', '/v1/responses', '/v1/messages'];

function send(response: ServerResponse, status: number, body: unknown, headers = {}) {
  const isText = typeof body === 'string';
  response.writeHead(status, { 'content-type': isText ? 'text/html' : 'application/json', ...headers });
  response.end(isText ? body : JSON.stringify(body));
}

/** A scripted server on loopback, not a model. It speaks OpenAI's two formats and Anthropic's. */
export async function startProvider(script: Script = () => undefined) {
  const requests: ProviderRequest[] = [];
  const load = { now: 0, peak: 0 };

  async function respond(request: ProviderRequest, response: ServerResponse) {
    const index = requests.push(request) - 1;
    if (!PATHS.includes(request.path)) return send(response, 404, {});
    const scripted =
      (await script(request, index)) ?? (request.judged === null ? 'A scripted answer.' : verdict(4));
    const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
    if ('fault' in reply) return reply.fault === 'reset' ? response.destroy() : undefined;
    if ('status' in reply) return send(response, reply.status, reply.body ?? { error: {} }, reply.headers);
    if (reply.delayMs) await sleep(reply.delayMs);
    send(response, 200, completion(request, reply, index));
  }

  const server = createServer((incoming, response) => {
    load.peak = Math.max(load.peak, ++load.now);
    response.on('close', () => load.now--);
    void readText(incoming).then(
      (raw) => respond(parse(incoming.url!, incoming.headers, raw), response),
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    host,
    /** Serves every provider kind. */
    baseUrl: `http://${host}/v1`,
    requests,
    /** Requests open now, and the most that were open at once. */
    load,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** For a script: holds every request until that many are open, so that no clock decides what overlaps. */
export function untilOpen(count: number): () => Promise<void> {
  const held: (() => void)[] = [];
  return () =>
    new Promise((resolve) => {
      if (held.push(resolve) >= count) for (const release of held) release();
    });
}
