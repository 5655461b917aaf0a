import { z } from 'zod';
import { UserError } from '../errors.ts';
import type { CodeFlow } from './code-flow.ts';
import { readDocument, send, type Transport } from './transport.ts';

const text = z.string().optional().catch(undefined);
const tokenResponseSchema = z.object({
  access_token: z.string().min(1),
  expires_in: z.coerce.number().positive().optional().catch(undefined),
  scope: text,
  refresh_token: text,
  id_token: text,
  patient: text,
  need_patient_banner: z.union([z.boolean(), z.stringbool()]).catch(true),
});

export type TokenResponse = z.infer<typeof tokenResponseSchema>;

const RENEW_EARLY_MS = 30_000;

export const signedOut = (): UserError =>
  new UserError('signed-out', 'Your sign-in has ended.', 'Sign in again, or launch Chartjury from the EHR.');

/** Null where the EHR refuses. Throws where trying again may help. */
export async function requestTokens(
  transport: Transport,
  flow: CodeFlow,
  request: RequestInit,
): Promise<TokenResponse | null> {
  const headers = new Headers(request.headers);
  headers.set('accept', 'application/json');
  const response = await send(transport, flow.discovery.token_endpoint, { ...request, headers });
  const tokens = await readDocument(response, tokenResponseSchema);
  if (response.ok && tokens) return tokens;
  if ([400, 401, 403].includes(response.status)) return null;
  throw new UserError('unavailable', `The EHR issued no token (HTTP ${response.status}).`, 'Try again.');
}

/** The tokens of one sign-in. Private fields keep them out of logs and JSON. */
export class Tokens {
  /** The latest response's `scope`; where there is none, what was asked (RFC 6749, 5.1). */
  granted: string[];
  readonly #transport: Transport;
  readonly #flow: CodeFlow;
  #held: { access: string; refresh: string | undefined; renewAt: number; expiresAt: number } | undefined;
  #renewal: Promise<void> | undefined;

  constructor(transport: Transport, flow: CodeFlow, response: TokenResponse) {
    this.#transport = transport;
    this.#flow = flow;
    this.granted = flow.asked;
    this.#keep(response);
  }

  get isUsable(): boolean {
    return !!this.#held && (!!this.#held.refresh || this.#transport.now() < this.#held.expiresAt);
  }

  /** An access token, renewed first if it is about to expire or is the one that the EHR has just `rejected`. */
  async current(rejected?: string): Promise<string> {
    const held = this.#held;
    if (held?.refresh && (held.access === rejected || this.#transport.now() >= held.renewAt)) {
      this.#renewal ??= this.#renew(held.refresh).finally(() => (this.#renewal = undefined));
      await this.#renewal.catch((error: unknown) => {
        // A passing fault costs neither the refresh token nor the rest of the access token's life.
        if (held.access === rejected || this.#transport.now() >= held.expiresAt) throw error;
      });
    } else if (held?.access === rejected) this.discard();
    if (!this.#held || !this.isUsable) throw signedOut();
    return this.#held.access;
  }

  discard(): void {
    this.#held = undefined;
  }

  async #renew(refreshToken: string): Promise<void> {
    const response = await requestTokens(this.#transport, this.#flow, {
      method: 'POST',
      body: new URLSearchParams({
        grant_type: 'refresh_token',
        refresh_token: refreshToken,
        client_id: this.#flow.ehr.clientId,
      }),
    });
    // The user may have signed out meanwhile.
    if (response && this.#held) this.#keep(response);
    else this.discard();
  }

  #keep(response: TokenResponse): void {
    const lifetimeMs = (response.expires_in ?? Infinity) * 1000;
    const expiresAt = this.#transport.now() + lifetimeMs;
    this.granted = response.scope?.split(/\s+/).filter(Boolean) ?? this.granted;
    this.#held = {
      access: response.access_token,
      refresh: response.refresh_token ?? this.#held?.refresh,
      renewAt: expiresAt - Math.min(RENEW_EARLY_MS, lifetimeMs / 2),
      expiresAt,
    };
  }
}
