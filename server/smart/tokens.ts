import { z } from 'zod';
import { UserError } from '../errors.ts';
import type { Client } from './client.ts';
import { Grant } from './scopes.ts';
import { readDocument, send, type Transport } from '../chart/ehr/transport.ts';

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

type TokenResponse = z.infer<typeof tokenResponseSchema>;

const RENEW_EARLY_MS = 30_000;

export const signedOut = (): UserError =>
  new UserError('signed-out', 'Your sign-in has ended.', 'Sign in again, or launch Chartjury from the EHR.');

/** One client at one token endpoint. */
export interface TokenEndpoint {
  transport: Transport;
  client: Client;
  url: string;
}

type Form = Record<string, string>;

/** Null where the EHR refuses the grant. Throws where it refuses the client, or trying again may help. */
export async function requestTokens(
  { transport, client, url }: TokenEndpoint,
  form: Form,
): Promise<TokenResponse | null> {
  const { headers, fields } = await client.credentials(url, transport.now());
  const response = await send(transport, url, {
    method: 'POST',
    headers: { accept: 'application/json', ...headers },
    body: new URLSearchParams({ ...form, ...fields }),
  });
  const body = await readDocument(response, z.looseObject({ error: text }));
  const tokens = tokenResponseSchema.safeParse(body).data;
  if (response.ok && tokens) return tokens;
  if (body?.error === 'invalid_client')
    throw new UserError(
      'forbidden',
      `The EHR did not accept the client ${client.id} (invalid_client).`,
      "Check its clientId, and its secret or key, against the EHR's registration, and check this computer's clock.",
    );
  if ([400, 401, 403].includes(response.status)) return null;
  throw new UserError('unavailable', `The EHR issued no token (HTTP ${response.status}).`, 'Try again.');
}

/** The tokens of one sign-in. Private fields keep them out of logs and JSON. */
export class Tokens {
  /** The latest response's `scope`; where there is none, what was asked (RFC 6749, 5.1). */
  grant: Grant;
  readonly #endpoint: TokenEndpoint;
  readonly #hasPatient: boolean;
  #held: { access: string; renewal: Form | undefined; renewAt: number; expiresAt: number } | undefined;
  #renewing: Promise<void> | undefined;

  /** A backend client has no refresh token, and repeats its first request as its `renewal`. */
  constructor(endpoint: TokenEndpoint, asked: string[], response: TokenResponse, renewal?: Form) {
    this.#endpoint = endpoint;
    this.#hasPatient = !!response.patient;
    this.grant = new Grant(asked, this.#hasPatient);
    this.#keep(response, renewal);
  }

  get isUsable(): boolean {
    return !!this.#held && (!!this.#held.renewal || this.#now() < this.#held.expiresAt);
  }

  /** An access token, renewed first if it is about to expire or is the one that the EHR has just `rejected`. */
  async current(rejected?: string): Promise<string> {
    const held = this.#held;
    if (held?.renewal && (held.access === rejected || this.#now() >= held.renewAt)) {
      this.#renewing ??= this.#renew(held.renewal).finally(() => (this.#renewing = undefined));
      await this.#renewing.catch((error: unknown) => {
        // A passing fault costs neither the refresh token nor the rest of the access token's life.
        if (held.access === rejected || this.#now() >= held.expiresAt) throw error;
      });
    } else if (held?.access === rejected) this.discard();
    if (!this.#held || !this.isUsable) throw signedOut();
    return this.#held.access;
  }

  discard(): void {
    this.#held = undefined;
  }

  #now(): number {
    return this.#endpoint.transport.now();
  }

  async #renew(form: Form): Promise<void> {
    const response = await requestTokens(this.#endpoint, form);
    // The user may have signed out meanwhile.
    if (response && this.#held) this.#keep(response, form);
    else this.discard();
  }

  #keep({ access_token, refresh_token, expires_in, scope }: TokenResponse, renewal: Form | undefined): void {
    const lifetimeMs = (expires_in ?? Infinity) * 1000;
    const expiresAt = this.#now() + lifetimeMs;
    if (scope !== undefined) this.grant = new Grant(scope.split(/\s+/).filter(Boolean), this.#hasPatient);
    this.#held = {
      access: access_token,
      renewal: refresh_token ? { grant_type: 'refresh_token', refresh_token } : renewal,
      renewAt: expiresAt - Math.min(RENEW_EARLY_MS, lifetimeMs / 2),
      expiresAt,
    };
  }
}
