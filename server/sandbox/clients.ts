// The checks are those of Inferno's SMART App Launch client suite.
import type { JSONWebKeySet, JWTVerifyGetKey } from 'jose';
import { createLocalJWKSet } from 'jose/jwks/local';
import { createRemoteJWKSet } from 'jose/jwks/remote';
import { jwtVerify } from 'jose/jwt/verify';
import { z } from 'zod';
import { ExpiringMap } from '../expiring-map.ts';
import { authPaths } from './discovery.ts';
import type { Ehr } from './ehr.ts';

export const clientIds = {
  public: 'chartjury',
  symmetric: 'chartjury-symmetric',
  asymmetric: 'chartjury-asymmetric',
  backend: 'chartjury-backend',
};

export interface ClientOptions {
  /** Of the symmetric client. */
  clientSecret?: string;
  /** The keys of the asymmetric and backend clients, or their URL. By default, those that the app publishes. */
  jwks?: JSONWebKeySet | string;
}

/** The id of the client that a token request proves itself to be, if it does. */
export type Authenticate = (authorization: string | undefined, form: unknown) => Promise<string | undefined>;

const LONGEST_ASSERTION_MS = 300_000;
const JWT_BEARER = 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer';

const text = z.string().optional();
const formSchema = z.object({ client_id: text, client_assertion_type: text, client_assertion: text });
const claimsSchema = z.object({
  iss: z.enum([clientIds.asymmetric, clientIds.backend]),
  sub: z.string(),
  jti: z.string().min(1),
  exp: z.number(),
});

/** Fetched for each assertion, so that an app which restarts with a new key is believed at once. */
const keysAt =
  (url: URL): JWTVerifyGetKey =>
  (header, token) =>
    createRemoteJWKSet(url)(header, token);

export function clientAuthentication(ehr: Ehr, options: ClientOptions): Authenticate {
  const { clientSecret = 'sandbox-secret', jwks = '.well-known/jwks.json' } = options;
  const keys =
    typeof jwks === 'string' ? keysAt(new URL(jwks, ehr.client.launchUrl)) : createLocalJWKSet(jwks);
  const usedIds = new ExpiringMap<true>({ lifetimeMs: LONGEST_ASSERTION_MS, limit: 10_000, now: ehr.now });

  /** RFC 6749, 2.3.1 */
  function bySecret(authorization: string): string | undefined {
    const pair = Buffer.from(/^Basic (.+)$/i.exec(authorization)?.[1] ?? '', 'base64').toString();
    const [id, secret] = pair.split(':').map((part) => new URLSearchParams(`part=${part}`).get('part'));
    return id === clientIds.symmetric && secret === clientSecret ? id : undefined;
  }

  /** https://hl7.org/fhir/smart-app-launch/client-confidential-asymmetric.html#signature-verification */
  async function byAssertion(assertion: string): Promise<string | undefined> {
    const verified = await jwtVerify(assertion, keys, {
      algorithms: ['RS384', 'ES384'],
      typ: 'JWT',
      audience: ehr.url + authPaths.token,
      currentDate: new Date(ehr.now()),
    }).catch(() => undefined);
    const claims = claimsSchema.safeParse(verified?.payload).data;
    if (!claims || !verified?.protectedHeader.kid || claims.sub !== claims.iss) return undefined;
    if (claims.exp * 1000 > ehr.now() + LONGEST_ASSERTION_MS || usedIds.get(claims.jti)) return undefined;
    usedIds.set(claims.jti, true);
    return claims.iss;
  }

  return async (authorization, body) => {
    const { client_id, client_assertion_type, client_assertion } = formSchema.safeParse(body).data ?? {};
    if (!authorization && !client_assertion) return client_id === clientIds.public ? client_id : undefined;
    // A request may use one method only (RFC 6749, 2.3).
    if (client_assertion && (authorization || client_assertion_type !== JWT_BEARER)) return undefined;
    const proven = client_assertion ? await byAssertion(client_assertion) : bySecret(authorization!);
    return (client_id ?? proven) === proven ? proven : undefined;
  };
}
