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
}

/** A string is a complete reply. `finish` is sent as the format's own finish or stop reason. */
export type Reply =
  | string
  | { text: string; finish?: string; delayMs?: number }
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

const textOf = (content: string | { text?: string }[]) =>
  typeof content === 'string'
    ? content
    : content.map((block) => block.text ?? '').join(isMarked(content[0]) ? '' : '\n\n');

function parse(path: string, headers: IncomingHttpHeaders, raw: string): ProviderRequest {
  const body = JSON.parse(raw);
  const contents = [
    body.system ?? [],
    body.messages.map(({ content }: { content: string }) => textOf(content)),
  ];
  const prompt = contents.flat().join('\n\n');
  const judged = /<output>\n([^]*)\n<\/output>$/.exec(prompt)?.[1] ?? null;
  const format = path.endsWith('/messages') ? 'anthropic' : 'openai';
  return { format, path, headers, body, model: body.model, prompt, judged };
}

function completion({ format, model, prompt }: ProviderRequest, text: string, finish?: string) {
  const [input, output] = [Math.ceil(prompt.length / 4), Math.ceil(text.length / 4)];
  return format === 'openai'
    ? {
        id: 'chatcmpl-1',
        object: 'chat.completion',
        model,
        choices: [
          { index: 0, message: { role: 'assistant', content: text }, finish_reason: finish ?? 'stop' },
        ],
        usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
      }
    : {
        id: 'msg_1',
        type: 'message',
        role: 'assistant',
        model,
        content: text ? [{ type: 'text', text }] : [],
        stop_reason: finish ?? 'end_turn',
        usage: { input_tokens: input, output_tokens: output },
      };
}

function send(response: ServerResponse, status: number, body: unknown, headers = {}) {
  const isText = typeof body === 'string';
  response.writeHead(status, { 'content-type': isText ? 'text/html' : 'application/json', ...headers });
  response.end(isText ? body : JSON.stringify(body));
}

/** A scripted server on loopback, not a model. It speaks OpenAI's Chat and Anthropic's Messages formats. */
export async function startProvider(script: Script = () => undefined) {
  const requests: ProviderRequest[] = [];
  const load = { now: 0, peak: 0 };

  async function respond(request: ProviderRequest, response: ServerResponse) {
    const index = requests.push(request) - 1;
    if (!['/v1/chat/completions', '/v1/messages'].includes(request.path)) return send(response, 404, {});
    const scripted =
      (await script(request, index)) ?? (request.judged === null ? 'A scripted answer.' : verdict(4));
    const reply = typeof scripted === 'string' ? { text: scripted } : scripted;
    if ('fault' in reply) return reply.fault === 'reset' ? response.destroy() : undefined;
    if ('status' in reply) return send(response, reply.status, reply.body ?? { error: {} }, reply.headers);
    if (reply.delayMs) await sleep(reply.delayMs);
    send(response, 200, completion(request, reply.text, reply.finish));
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
