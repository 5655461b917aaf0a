// The only file that touches fhirclient. It builds the authorisation and token requests. Its Client and
// ready() are not used: they have no time limit, follow links with the token, and can log it.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { getAndCache } from 'fhirclient/lib/lib.js';
import nodeAdapter from 'fhirclient/lib/adapters/NodeAdapter.js';
import { authorize, buildTokenRequest } from 'fhirclient/lib/smart.js';
import type { fhirclient } from 'fhirclient/lib/types.d.ts';
import { z } from 'zod';
import { UserError } from '../errors.ts';
import { randomSecret } from '../random.ts';
import type { EhrConfig } from './ehr-config.ts';
import { endpointSchema, withoutEndSlash } from './ehr-urls.ts';
import { scopesToAsk, type Access } from './scopes.ts';
import { MAX_DOCUMENT_BYTES } from './transport.ts';

export interface FlowRequest {
  ehr: EhrConfig;
  redirectUri: string;
  launch: string | undefined;
  types: string[];
  access: Access;
  timeoutMs: number;
}

/** A sign-in that waits for its callback. */
export interface CodeFlow {
  ehr: EhrConfig;
  authorizeUrl: string;
  state: string;
  nonce: string;
  asked: string[];
  discovery: Discovery;
  tokenRequest(code: string): Promise<RequestInit>;
}

const discoverySchema = (ehr: EhrConfig) =>
  z.object({
    authorization_endpoint: endpointSchema(ehr),
    token_endpoint: endpointSchema(ehr),
    issuer: endpointSchema(ehr).optional(),
    jwks_uri: endpointSchema(ehr).optional(),
    capabilities: z.array(z.string()).catch([]),
  });

export type Discovery = z.infer<ReturnType<typeof discoverySchema>>;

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
  const { ehr, redirectUri, launch, types, access } = request;
  const undiscovered = (): never => {
    throw new UserError(
      'unavailable',
      `${ehr.iss} did not say how to sign in (.well-known/smart-configuration).`,
      'Check that the EHR is running and supports SMART App Launch, and try again.',
    );
  };
  const limits = {
    signal: AbortSignal.timeout(request.timeoutMs),
    redirect: 'error' as const,
    size: MAX_DOCUMENT_BYTES,
  };
  // fhirclient keeps discovery for ever, failures too. Forcing replaces the copy that authorize() reads.
  const discoveryUrl = `${withoutEndSlash(ehr.iss)}/.well-known/smart-configuration`;
  const discovery = await getAndCache(discoveryUrl, limits, true)
    .then((document) => discoverySchema(ehr).parse(document))
    .catch(undiscovered);

  const asked = scopesToAsk({ types, access, isEhrLaunch: !!launch, capabilities: discovery.capabilities });
  const [state, nonce] = [randomSecret(), randomSecret()];
  const adapter = isolatedAdapter();
  const built = await authorize(adapter, {
    iss: ehr.iss,
    clientId: ehr.clientId,
    redirectUri,
    launch,
    scope: asked.join(' '),
    stateKey: state,
    noRedirect: true,
    // Despite its name, this is the mode that always sends PKCE, advertised or not.
    pkceMode: 'unsafeV1',
    wellKnownRequestOptions: limits,
    conformanceRequestOptions: limits,
  }).catch(undiscovered);
  const saved = (await adapter.getStorage().get(state)) as fhirclient.ClientState;
  if (!built || saved.authorizeUri !== discovery.authorization_endpoint) return undiscovered();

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
    authorizeUrl: authorizeUrl.href,
    state,
    nonce,
    asked,
    discovery,
    // fhirclient puts the code into the form as it is.
    tokenRequest: (code) => buildTokenRequest(adapter, { code: encodeURIComponent(code), state: saved }),
  };
}
