import { memoize } from 'es-toolkit';
// Undici's index would also load its fetch, WebSocket, caches and mocks.
import request from 'undici/lib/api/api-request.js';
import Pool from 'undici/lib/dispatcher/pool.js';
import { CallFault, httpFault } from './faults.ts';
import type { ProviderSettings } from './provider-settings.ts';

const MAX_REPLY_BYTES = 16 * 2 ** 20;
const NEVER_CONNECTED = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|CONNECT_TIMEOUT|CERT/;

/**
 * A `fetch` over undici's `request`, which costs about half the CPU and never follows a redirect. Its pool
 * reaches the provider alone, so no proxy variable picks the destination. Only the scheduler times a call out.
 */
function fetchFor(settings: ProviderSettings): typeof fetch {
  const pool = new Pool(new URL(settings.baseUrl).origin, {
    headersTimeout: 0,
    bodyTimeout: 0,
    maxResponseSize: MAX_REPLY_BYTES,
  });
  const pathOf = memoize((url: string) => {
    const { pathname, search } = new URL(url);
    return pathname + search;
  });
  const headers = new Headers({ 'content-type': 'application/json' });

  async function exchange(url: string, init: RequestInit) {
    try {
      const response = await request.call(pool, {
        path: pathOf(url),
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
    // This is all that the SDKs read of a reply. A whole Response, with its web stream, would be wasted work.
    const json = async (): Promise<unknown> => JSON.parse(response.body);
    return { ok: true, status: 200, url, headers, json } as Response;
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
