import type { FhirConnection } from '../chart/connection.ts';
import { UserError } from '../errors.ts';
import type { Tokens } from './tokens.ts';
import { send, type Transport } from './transport.ts';

/** Compares parsed URLs, since proxies add a default port and a prefix can hide another host or path. */
function below(baseUrl: string, url: string): URL {
  const base = new URL(`${baseUrl}/`);
  const target = URL.parse(url, base);
  if (target && `${target.origin}${target.pathname}/`.startsWith(base.href)) return target;
  throw new UserError(
    'forbidden',
    'The EHR pointed to an address outside its own FHIR base, which was not followed.',
    'Ask the EHR administrator to check the links that it returns.',
  );
}

/** A redirect is handed back as it is, never followed. */
export function authorisedConnection(transport: Transport, baseUrl: string, tokens: Tokens): FhirConnection {
  return {
    baseUrl,
    async get(url, { accept = 'application/fhir+json', signal } = {}) {
      const target = below(baseUrl, url);
      const attempt = (token: string): Promise<Response> =>
        send(transport, target, { headers: { accept, authorization: `Bearer ${token}` }, signal });
      const token = await tokens.current();
      const response = await attempt(token);
      if (response.status !== 401) return response;
      await response.body?.cancel();
      // A 401 to a fresh token is about this request, not the sign-in, so the caller gets it.
      return attempt(await tokens.current(token));
    },
  };
}
