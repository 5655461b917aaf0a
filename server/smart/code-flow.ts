// The only file that touches fhirclient, which builds the authorisation request and its PKCE pair. Its Client and
// ready() are not used: they have no time limit, follow links with the token, can log it, and refresh without
// authenticating the client.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { getAndCache } from 'fhirclient/lib/lib.js';
import nodeAdapter from 'fhirclient/lib/adapters/NodeAdapter.js';
import { authorize } from 'fhirclient/lib/smart.js';
import type { fhirclient } from 'fhirclient/lib/types.d.ts';
import { randomSecret } from '../random.ts';
import type { Client } from './client.ts';
import { discover, isAbsent, undiscovered, type Discovery, type ReadPublished } from './discovery.ts';
import type { EhrConfig } from './ehr-config.ts';
import { contextScopes, resourceScopes, type Access } from './scopes.ts';
import { MAX_DOCUMENT_BYTES } from '../chart/ehr/transport.ts';

export interface FlowRequest {
  ehr: EhrConfig;
  client: Client;
  redirectUri: string;
  launch: string | undefined;
  types: string[];
  access: Access;
  timeoutMs: number;
}

/** A sign-in that waits for its callback. */
export interface CodeFlow {
  ehr: EhrConfig;
  client: Client;
  access: Access;
  authorizeUrl: string;
  state: string;
  nonce: string;
  asked: string[];
  discovery: Discovery;
  /** What goes with the code to the token endpoint. */
  proof: { redirect_uri: string; code_verifier: string };
}

/** Sees no real request, so that no query parameter or proxy header can override what it is given. */
function isolatedAdapter(): fhirclient.Adapter {
  // Loaders differ on whether a CommonJS default export arrives unwrapped.
  const NodeAdapter = 'default' in nodeAdapter ? (nodeAdapter.default as typeof nodeAdapter) : nodeAdapter;
  const saved = new Map<string, unknown>();
  return new NodeAdapter({
    request: { url: '/', headers: { host: 'unused.invalid' }, socket: {} } as IncomingMessage,
    response: {} as ServerResponse,
    storage: {
      get: async (key) => saved.get(key),
      set: async (key, value: unknown) => saved.set(key, value),
      unset: async (key) => saved.delete(key),
    },
  });
}

export async function startCodeFlow(request: FlowRequest): Promise<CodeFlow> {
  const { ehr, client, redirectUri, launch, types, access } = request;
  const limits = {
    signal: AbortSignal.timeout(request.timeoutMs),
    redirect: 'error' as const,
    size: MAX_DOCUMENT_BYTES,
  };
  // fhirclient keeps discovery for ever, failures too. Forcing replaces the copy that authorize() reads.
  const readAfresh: ReadPublished = (url, size) =>
    getAndCache(url, Object.assign({}, limits, { size }), true).catch((error: { status?: number }) =>
      error.status && isAbsent(error.status) ? null : Promise.reject(error),
    );
  const discovery = await discover(ehr, readAfresh);

  const asked = [...contextScopes(access, !!launch), ...resourceScopes(access, types, ehr, discovery)];
  const [state, nonce] = [randomSecret(), randomSecret()];
  const adapter = isolatedAdapter();
  const built = await authorize(adapter, {
    iss: ehr.iss,
    clientId: client.id,
    redirectUri,
    launch,
    scope: asked.join(' '),
    stateKey: state,
    noRedirect: true,
    // Despite its name, this is the mode that always sends PKCE, advertised or not.
    pkceMode: 'unsafeV1',
    wellKnownRequestOptions: limits,
    conformanceRequestOptions: limits,
  }).catch(() => undefined);
  const saved = (await adapter.getStorage().get(state)) as fhirclient.ClientState;
  // With no authorisation endpoint, fhirclient skips OAuth and points straight at the callback.
  if (!built || !saved.authorizeUri || saved.authorizeUri !== discovery.authorization_endpoint)
    throw undiscovered(ehr);

  // fhirclient sends no nonce, and adds "?" even to an endpoint that has a query.
  const authorizeUrl = new URL(saved.authorizeUri);
  const parameters = [
    authorizeUrl.search.slice(1),
    built.slice(saved.authorizeUri.length + 1),
    `nonce=${nonce}`,
  ];
  authorizeUrl.search = parameters.filter(Boolean).join('&');
  return {
    ehr,
    client,
    access,
    authorizeUrl: authorizeUrl.href,
    state,
    nonce,
    asked,
    discovery,
    proof: { redirect_uri: redirectUri, code_verifier: saved.codeVerifier! },
  };
}
