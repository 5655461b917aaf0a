import type { z } from 'zod';
import { UserError } from '../../errors.ts';

/** How the EHR is reached. */
export interface Transport {
  fetch: typeof fetch;
  now: () => number;
  timeoutMs: number;
}

export const createTransport = (options: Partial<Transport>): Transport => ({
  fetch: options.fetch ?? fetch,
  now: options.now ?? Date.now,
  timeoutMs: options.timeoutMs ?? 60_000,
});

/** For discovery documents, keys and token responses. */
export const MAX_DOCUMENT_BYTES = 1_000_000;

const unreachable = (): UserError =>
  new UserError('unavailable', 'The EHR did not answer.', 'Check that it is running, and try again.');

/** Never follows a redirect, which could carry a token or a code elsewhere. The time limit covers the body. */
export async function send(transport: Transport, url: string | URL, init: RequestInit): Promise<Response> {
  // Not AbortSignal.timeout: inside AbortSignal.any, Node 20 can collect it before it fires.
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(unreachable()), transport.timeoutMs).unref();
  const signal = init.signal ? AbortSignal.any([init.signal, timeout.signal]) : timeout.signal;
  try {
    return await transport.fetch(url, { ...init, redirect: 'manual', signal });
  } catch {
    init.signal?.throwIfAborted();
    // The original error may quote the URL, and with it a patient's id.
    throw unreachable();
  }
}

/** Null where the body is too large, cut short or of the wrong shape. */
export async function readDocument<T>(
  response: Response,
  schema: z.ZodType<T>,
  maxBytes = MAX_DOCUMENT_BYTES,
): Promise<T | null> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > maxBytes) stream.error();
      else stream.enqueue(chunk);
    },
  });
  const body: unknown = await new Response(response.body?.pipeThrough(limit)).json().catch(() => null);
  return schema.safeParse(body).data ?? null;
}
