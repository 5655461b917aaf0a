import type { FhirConnection } from '../chart/connection.ts';
import { UserError } from '../errors.ts';
import { ExpiringMap } from '../expiring-map.ts';
import { randomSecret } from '../random.ts';
import type { CodeFlow } from './code-flow.ts';
import { authorisedConnection } from './connection.ts';
import type { EhrConfig } from './ehr-config.ts';
import { withoutEndSlash } from './ehr-urls.ts';
import { coversType, type Access } from './scopes.ts';
import { requestTokens, signedOut, Tokens } from './tokens.ts';
import type { Transport } from './transport.ts';

export interface Session {
  /** The EHR's `iss` plus the user's `sub`: the same at every sign-in. */
  person: string;
  name: string | null;
  ehr: EhrConfig;
  /** The id of the patient in context. */
  patient: string | null;
  needPatientBanner: boolean;
  scopes: { asked: string[]; granted: string[] };
  canRead(type: string): boolean;
  fhir: FhirConnection;
}

export interface SignIn {
  /** An EHR launch where `launch` is given, else a standalone one. */
  begin(request: {
    iss: string;
    launch?: string;
    types: string[];
    access: Access;
  }): Promise<{ authorizeUrl: string; state: string; handle: string }>;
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
}

export interface SignInOptions extends Partial<Transport> {
  ehrs: EhrConfig[];
  /** Absolute, and exactly as registered with the EHRs. */
  redirectUri: string;
}

const PENDING = { lifetimeMs: 15 * 60_000, limit: 10_000 };
const IDLE = { lifetimeMs: 30 * 60_000, limit: 10_000 };

function refusal(error: string | undefined): UserError {
  // Anyone can write a callback URL, so only what has the form of an OAuth error code is repeated.
  const cause = error && /^[a-z]+(_[a-z]+){1,2}$/.test(error) ? ` (${error})` : '';
  return new UserError(
    'forbidden',
    `The EHR did not allow the sign-in${cause}.`,
    'Launch again. If it recurs, ask the EHR administrator whether Chartjury is enabled for you.',
  );
}

export function createSignIn({ ehrs, redirectUri, ...options }: SignInOptions): SignIn {
  const { now = Date.now, timeoutMs = 60_000 } = options;
  const transport: Transport = { fetch: options.fetch ?? fetch, now, timeoutMs };
  const pending = new ExpiringMap<CodeFlow>({ ...PENDING, now });
  const active = new ExpiringMap<{ session: Session; tokens: Tokens }>({
    ...IDLE,
    now,
    onDrop: ({ tokens }) => tokens.discard(),
  });

  return {
    async begin({ iss, launch, types, access }) {
      const ehr = ehrs.find((known) => withoutEndSlash(known.iss) === withoutEndSlash(iss));
      if (!ehr)
        throw new UserError(
          'forbidden',
          'This launch came from an EHR that Chartjury is not set up for.',
          'Add its FHIR base URL under "ehrs" in chartjury.yaml.',
        );
      const { startCodeFlow } = await import('./code-flow.ts');
      const flow = await startCodeFlow({ ehr, redirectUri, launch, types, access, timeoutMs });
      const handle = randomSecret();
      pending.set(handle, flow);
      return { authorizeUrl: flow.authorizeUrl, state: flow.state, handle };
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
      const response = await requestTokens(transport, flow, await flow.tokenRequest(code));
      if (!response) throw refusal(undefined);
      const tokens = new Tokens(transport, flow, response);
      const { verifyClinician } = await import('./identity.ts');
      const patient = response.patient || null;
      const session: Session = {
        ...(await verifyClinician(transport, flow, response.id_token)),
        ehr: flow.ehr,
        patient,
        needPatientBanner: response.need_patient_banner,
        // A refresh can narrow the grant.
        get scopes() {
          return { asked: flow.asked, granted: tokens.granted };
        },
        canRead: (type) => coversType(tokens.granted, type, patient !== null),
        fhir: authorisedConnection(transport, withoutEndSlash(flow.ehr.iss), tokens),
      };
      const replacement = randomSecret();
      active.set(replacement, { session, tokens });
      return { handle: replacement, session };
    },

    session(handle) {
      const entry = active.get(handle);
      if (!entry?.tokens.isUsable) throw signedOut();
      active.set(handle, entry);
      return entry.session;
    },

    signOut: (handle) => void active.take(handle),
  };
}
