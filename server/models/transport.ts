import { memoize } from 'es-toolkit';
// Undici's index would also load its fetch, WebSocket, caches and mocks.
import request from 'undici/lib/api/api-request.js';
import Agent from 'undici/lib/dispatcher/agent.js';
import { CallFault, httpFault } from './faults.ts';
import type { ProviderSettings } from './provider-settings.ts';

const MAX_REPLY_BYTES = 16 * 2 ** 20;
const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT/;

/**
 * A `fetch` over undici's `request`, which costs about half the CPU and never follows a redirect. It has a
 * dispatcher of its own, so no proxy variable picks the destination and only the scheduler times a call out.
 */
function fetchFor(settings: ProviderSettings): typeof fetch {
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0, maxResponseSize: MAX_REPLY_BYTES });

  const targetOf = memoize((url: string) => {
    const { origin, pathname, search } = new URL(url);
    return { origin, path: pathname + search };
  });

  async function exchange(url: string, init: RequestInit) {
    const { origin, path } = targetOf(url);
    try {
      const response = await request.call(dispatcher, {
        origin,
        path,
        method: 'POST',
        headers: init.headers as Headers,
        body: init.body as string,
        signal: init.signal,
      });
      return { status: response.statusCode, headers: response.headers, body: await response.body.text() };
    } catch (error) {
      const code = error instanceof Error && 'code' in error ? String(error.code) : 'no reply';
      throw new CallFault(
        'transient',
        `Cannot reach ${settings.host} (${code}). Check that it is up, and the provider's baseUrl.`,
        { isRejection: NEVER_CONNECTED.test(code) },
      );
    }
  }

  return async (url, init = {}) => {
    const response = await exchange(url as string, init);
    if (response.status !== 200) throw httpFault(response, settings);
    // Both SDKs read a reply with json(), so the web stream that a body would become is wasted work.
    return Object.assign(new Response(null, { headers: { 'content-type': 'application/json' } }), {
      json: async (): Promise<unknown> => JSON.parse(response.body),
    });
  };
}

/** What both SDKs are built with. Whatever is left unsaid here, they would take from the environment. */
export function clientOptions(settings: ProviderSettings, apiKey: string | undefined) {
  // These apply whatever is passed, and can replace the Authorization header.
  delete process.env.OPENAI_CUSTOM_HEADERS;
  delete process.env.ANTHROPIC_CUSTOM_HEADERS;
  return {
    baseURL: settings.baseUrl,
    apiKey: apiKey ?? 'none',
    fetch: fetchFor(settings),
    logLevel: 'off',
    maxRetries: 0,
    // The scheduler's timer fires first. Without a timeout, Anthropic's SDK refuses large output limits.
    timeout: settings.timeoutMs + 1000,
  } as const;
}
