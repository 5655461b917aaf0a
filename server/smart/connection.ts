import { below } from '../chart/ehr/base-url.ts';
import type { FhirConnection } from '../chart/ehr/connection.ts';
import type { Tokens } from './tokens.ts';
import { send, type Transport } from '../chart/ehr/transport.ts';

/** Renews the token once if the EHR rejects it. The caller has checked where the request goes. */
export async function withToken(tokens: Tokens, attempt: (authorization: string) => Promise<Response>) {
  const token = await tokens.current();
  const response = await attempt(`Bearer ${token}`);
  if (response.status !== 401) return response;
  await response.body?.cancel();
  // A 401 to a fresh token is about this request, not the sign-in, so the caller gets it.
  return attempt(`Bearer ${await tokens.current(token)}`);
}

/** A redirect is handed back as it is, never followed. A chart search beyond the grant is a 403, unsent. */
export function authorisedConnection(transport: Transport, baseUrl: string, tokens: Tokens): FhirConnection {
  return {
    baseUrl,
    async get(url, { signal } = {}) {
      const target = below(baseUrl, url);
      const searched = /^([A-Z][A-Za-z]+)\?/.exec(url)?.[1];
      if (
        searched &&
        target.searchParams.has('patient') &&
        tokens.grant.excludes(searched, target.searchParams)
      )
        return new Response(null, { status: 403 });
      return withToken(tokens, (authorization) =>
        send(transport, target, { headers: { accept: 'application/fhir+json', authorization }, signal }),
      );
    },
  };
}
