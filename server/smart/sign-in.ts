import type { JSONWebKeySet } from 'jose';
import type { FhirConnection } from '../chart/ehr/connection.ts';
import { UserError } from '../errors.ts';
import { ExpiringMap } from '../expiring-map.ts';
import { randomSecret } from '../random.ts';
import { loadClient, type Client, type Env } from './client.ts';
import type { CodeFlow } from './code-flow.ts';
import { authorisedConnection } from './connection.ts';
import type { EhrConfig } from './ehr-config.ts';
import { withoutEndSlash } from './ehr-urls.ts';
import type { Access } from './scopes.ts';
import { requestTokens, signedOut, Tokens } from './tokens.ts';
import { readSigningKey } from './signing-key.ts';
import { createTransport, type Transport } from '../chart/ehr/transport.ts';

export interface Session {
  /** The EHR's `iss` plus the user's `sub`: the same at every sign-in. */
  person: string;
  name: string | null;
  ehr: EhrConfig;
  access: Access;
  /** The id of the patient in context. */
  patient: string | null;
  needPatientBanner: boolean;
  scopes: { asked: string[]; granted: string[] };
  /** Whether the grant covers all of a type, or all of these categories of it. */
  canRead(type: string, categories?: string[]): boolean;
  fhir: FhirConnection;
}

export interface SignIn {
  /** An EHR launch where `launch` is given, else a standalone one. */
  begin(request: {
    iss: string;
    launch?: string;
    types: string[];
    access: Access;
  }): Promise<{ authorizeUrl: string; state: string; handle: string; needsOwnWindow: boolean }>;
  /** Spends the handle that `begin` gave, whatever the outcome. */
  finish(callback: {
    handle: string;
    state: string;
    code?: string;
    error?: string;
  }): Promise<{ handle: string; session: Session }>;
  /** Counts as activity. */
  session(handle: string): Session;
  /** Also ends the session's connection, whoever still holds it. */
  signOut(handle: string): void;
  /** The public half of every configured key, the backend clients' too. */
  publicKeys(): JSONWebKeySet;
}

export interface SignInOptions extends Partial<Transport> {
  ehrs: EhrConfig[];
  /** Absolute, and exactly as registered with the EHRs. */
  redirectUri: string;
  /** Where client secrets are read from. */
  env?: Env;
}

const PENDING_MS = 15 * 60_000;
const MOST_HELD = 10_000;

function refusal(error: string | undefined): UserError {
  // Anyone can write a callback URL, so only what has the form of an OAuth error code is repeated.
  const cause = error && /^[a-z]+(_[a-z]+){1,2}$/.test(error) ? ` (${error})` : '';
  return new UserError(
    'forbidden',
    `The EHR did not allow the sign-in${cause}.`,
    'Launch again. If it recurs, ask the EHR administrator whether Chartjury is enabled for you.',
  );
}

async function publishedKeys(ehrs: EhrConfig[], clients: Client[]): Promise<JSONWebKeySet> {
  const backendKeys = await Promise.all(
    ehrs.flatMap(({ backend }) => (backend ? [readSigningKey(backend.privateKeyFile, backend.keyId)] : [])),
  );
  const keys = [...clients, ...backendKeys].flatMap(({ publicJwk }) => publicJwk ?? []);
  return { keys: [...new Map(keys.map((key) => [JSON.stringify(key), key])).values()] };
}

/** Rejects where a secret or a key is missing, so that the fault shows at start-up and not at a launch. */
export async function createSignIn({ ehrs, redirectUri, env, ...options }: SignInOptions): Promise<SignIn> {
  const transport = createTransport(options);
  const { now, timeoutMs } = transport;
  const pending = new ExpiringMap<CodeFlow>({ lifetimeMs: PENDING_MS, limit: MOST_HELD, now });
  const clients = new Map<EhrConfig, Client>();
  const active = new Map<EhrConfig, ExpiringMap<{ session: Session; tokens: Tokens }>>();
  for (const ehr of ehrs) {
    if (!ehr.clientId) continue;
    clients.set(ehr, await loadClient({ ...ehr, clientId: ehr.clientId }, env));
    const lifetimeMs = ehr.idleMinutes * 60_000;
    active.set(
      ehr,
      new ExpiringMap({ lifetimeMs, limit: MOST_HELD, now, onDrop: ({ tokens }) => tokens.discard() }),
    );
  }
  const keys = await publishedKeys(ehrs, [...clients.values()]);
  const holding = (handle: string) => [...active.values()].find((sessions) => sessions.get(handle));

  return {
    async begin({ iss, launch, types, access }) {
      const [ehr, client] =
        [...clients].find(([known]) => withoutEndSlash(known.iss) === withoutEndSlash(iss)) ?? [];
      if (!ehr || !client)
        throw new UserError(
          'forbidden',
          'This launch came from an EHR that Chartjury is not set up for.',
          'Add its FHIR base URL and clientId under "ehrs" in chartjury.yaml.',
        );
      const { startCodeFlow } = await import('./code-flow.ts');
      const flow = await startCodeFlow({ ehr, client, redirectUri, launch, types, access, timeoutMs });
      const handle = randomSecret();
      pending.set(handle, flow);
      return { authorizeUrl: flow.authorizeUrl, state: flow.state, handle, needsOwnWindow: ehr.signInWindow };
    },

    async finish({ handle, state, code, error }) {
      const flow = pending.take(handle);
      if (!flow || flow.state !== state)
        throw new UserError(
          'signed-out',
          'This sign-in has expired, was already used, or began in another tab.',
          'Launch Chartjury again.',
        );
      if (error || !code) throw refusal(error);
      const endpoint = { transport, client: flow.client, url: flow.discovery.token_endpoint };
      const response = await requestTokens(endpoint, {
        grant_type: 'authorization_code',
        code,
        ...flow.proof,
      });
      if (!response) throw refusal(undefined);
      const tokens = new Tokens(endpoint, flow.asked, response);
      const { verifyClinician } = await import('./identity.ts');
      const session: Session = {
        ...(await verifyClinician(transport, flow, response.id_token)),
        ehr: flow.ehr,
        access: flow.access,
        patient: response.patient || null,
        needPatientBanner: response.need_patient_banner,
        // A refresh can narrow the grant.
        get scopes() {
          return { asked: flow.asked, granted: tokens.grant.scopes };
        },
        canRead: (type, categories) => tokens.grant.covers(type, categories),
        fhir: authorisedConnection(transport, withoutEndSlash(flow.ehr.iss), tokens),
      };
      const replacement = randomSecret();
      active.get(flow.ehr)!.set(replacement, { session, tokens });
      return { handle: replacement, session };
    },

    session(handle) {
      const sessions = holding(handle);
      const entry = sessions?.get(handle);
      if (!entry?.tokens.isUsable) throw signedOut();
      sessions!.set(handle, entry);
      return entry.session;
    },

    signOut: (handle) => void holding(handle)?.take(handle),
    publicKeys: () => keys,
  };
}
