import { z } from 'zod';
import type { ExportConnection } from '../chart/bulk/job.ts';
import { UserError } from '../errors.ts';
import { loadClient } from './client.ts';
import { authorisedConnection, withToken } from './connection.ts';
import { discover, isAbsent, undiscovered, type ReadPublished } from './discovery.ts';
import type { EhrConfig } from './ehr-config.ts';
import { endpointSchema, withoutEndSlash } from './ehr-urls.ts';
import { resourceScopes } from './scopes.ts';
import { requestTokens, Tokens } from './tokens.ts';
import { createTransport, readDocument, send, type Transport } from '../chart/ehr/transport.ts';

export type BackendEhr = EhrConfig & Required<Pick<EhrConfig, 'backend'>>;

/** A file may take hours. Node's fetch still gives up after five minutes of silence. */
const DOWNLOAD_MS = 24 * 3_600_000;
const MAX_REDIRECTS = 3;

const misdirected = (problem: string): UserError =>
  new UserError('forbidden', problem, 'Ask the EHR administrator to check the links that an export returns.');

/** https://hl7.org/fhir/smart-app-launch/backend-services.html */
async function backendTokens(transport: Transport, ehr: BackendEhr, types: string[]): Promise<Tokens> {
  const client = await loadClient(ehr.backend);
  const read: ReadPublished = async (url, maxBytes) => {
    const response = await send(transport, url, { headers: { accept: 'application/json' } });
    const document = await readDocument(response, z.unknown(), maxBytes);
    if (!isAbsent(response.status)) throw undiscovered(ehr);
    return response.ok ? document : null;
  };
  const discovery = await discover(ehr, read);
  const asked = resourceScopes('system', types, ehr, discovery);
  const endpoint = { transport, client, url: discovery.token_endpoint };
  const form = { grant_type: 'client_credentials', scope: asked.join(' ') };
  const response = await requestTokens(endpoint, form);
  if (response) return new Tokens(endpoint, asked, response, form);
  throw new UserError(
    'forbidden',
    `${ehr.iss} refused the backend client ${client.id}.`,
    `Check that it is registered there with this key and these scopes: ${form.scope}.`,
  );
}

/** Signs in with no user, to read these types only. */
export async function signInAsBackend(
  ehr: BackendEhr,
  types: string[],
  options: Partial<Transport> = {},
): Promise<ExportConnection> {
  const transport = createTransport(options);
  const tokens = await backendTokens(transport, ehr, types);
  const isOwn = (url: URL): boolean => url.origin === new URL(ehr.iss).origin;

  function sendWithToken(through: Transport, url: URL, init: Parameters<ExportConnection['request']>[1]) {
    if (!isOwn(url))
      throw misdirected(`The export asks for the EHR's token to be sent to ${url.host}, which was not done.`);
    return withToken(tokens, (authorization) =>
      send(through, url, { ...init, headers: { ...init.headers, authorization } }),
    );
  }

  return {
    ...authorisedConnection(transport, withoutEndSlash(ehr.iss), tokens),
    canRead: (type, categories) => tokens.grant.covers(type, categories),
    request: async (url, init) => sendWithToken(transport, url, init),

    async download(url, { needsToken, signal }) {
      const unhurried = { ...transport, timeoutMs: DOWNLOAD_MS };
      const init = { headers: { accept: 'application/fhir+ndjson' }, signal };
      for (let target = url, redirects = 0; ; redirects += 1) {
        if (!endpointSchema(ehr).safeParse(target.href).success)
          throw misdirected('The export lists a file at an address that is not HTTPS.');
        // An EHR may redirect to signed storage, whose URL is proof enough.
        const sendsToken = needsToken && (redirects === 0 || isOwn(target));
        const response = await (sendsToken ? sendWithToken : send)(unhurried, target, init);
        const next = URL.parse(response.headers.get('location') ?? '', target);
        const isRedirect = response.status >= 300 && response.status < 400;
        if (!isRedirect || !next || redirects === MAX_REDIRECTS) return response;
        await response.body?.cancel();
        target = next;
      }
    },
  };
}
