import { createLocalJWKSet, decodeJwt, errors, jwtVerify } from 'jose';
import { z } from 'zod';
import { UserError } from '../errors.ts';
import type { CodeFlow } from './code-flow.ts';
import { endpointSchema, withoutEndSlash } from './ehr-urls.ts';
import { readDocument, send, type Transport } from '../chart/ehr/transport.ts';

export interface Identity {
  /** The EHR's `iss` plus the user's `sub`. */
  person: string;
  name: string | null;
}

const OPENID_PATH = '/.well-known/openid-configuration';
const CLINICIAN = /(^|\/)Practitioner(Role)?\/[^/?#]+(\/_history\/[^/]+)?$/;
const CLOCK_SKEW_SECONDS = 60;

const text = z.string().optional().catch(undefined);
const claimsSchema = z.object({
  sub: z.string().min(1),
  nonce: text,
  azp: text,
  fhirUser: text,
  /** SMART 1's name for fhirUser. */
  profile: text,
  name: text,
  given_name: text,
  family_name: text,
});
const keysSchema = z.object({ keys: z.array(z.looseObject({ kty: z.string() })) });

const unverified = (cause: string): UserError =>
  new UserError(
    'forbidden',
    `The EHR's proof of who signed in was not accepted (${cause}).`,
    'Launch again. If it recurs, ask the EHR administrator to check the openid and fhirUser scopes.',
  );

async function published<T>(transport: Transport, url: string, schema: z.ZodType<T>): Promise<T> {
  const response = await send(transport, url, { headers: { accept: 'application/json' } });
  const document = await readDocument(response, schema);
  if (response.ok && document) return document;
  throw new UserError('unavailable', "The EHR's signing keys could not be read.", 'Launch again.');
}

async function findIssuer(transport: Transport, { ehr, discovery }: CodeFlow, idToken: string) {
  const { issuer, jwks_uri } = discovery;
  if (issuer && jwks_uri) return { issuer, jwks_uri };
  // SMART 1 names the issuer only in the token, which came straight from the EHR's token endpoint.
  const named = endpointSchema(ehr).safeParse(issuer ?? decodeJwt(idToken).iss).data;
  if (!named) throw unverified('no issuer');
  // Oracle Health gives the discovery URL itself as its issuer.
  const url = named.endsWith(OPENID_PATH) ? named : withoutEndSlash(named) + OPENID_PATH;
  return published(transport, url, z.object({ issuer: z.string(), jwks_uri: endpointSchema(ehr) }));
}

async function verifiedPayload(transport: Transport, flow: CodeFlow, idToken: string): Promise<unknown> {
  try {
    const { issuer, jwks_uri } = await findIssuer(transport, flow, idToken);
    // A local key set takes public keys only, so "none" and shared-secret algorithms cannot pass.
    const keys = createLocalJWKSet(await published(transport, jwks_uri, keysSchema));
    const { payload } = await jwtVerify(idToken, keys, {
      issuer,
      audience: flow.client.id,
      requiredClaims: ['exp'],
      currentDate: new Date(transport.now()),
      clockTolerance: CLOCK_SKEW_SECONDS,
    });
    return payload;
  } catch (error) {
    if (error instanceof UserError) throw error;
    const isClaim = error instanceof errors.JWTClaimValidationFailed || error instanceof errors.JWTExpired;
    throw unverified(isClaim ? `wrong ${error.claim}` : 'wrong signature');
  }
}

/** https://openid.net/specs/openid-connect-core-1_0.html#IDTokenValidation */
export async function verifyClinician(
  transport: Transport,
  flow: CodeFlow,
  idToken: string | undefined,
): Promise<Identity> {
  if (!idToken) throw unverified('no id_token');
  const claims = claimsSchema.safeParse(await verifiedPayload(transport, flow, idToken)).data;
  if (!claims) throw unverified('no sub');
  if (claims.nonce !== flow.nonce) throw unverified('wrong nonce');
  if (claims.azp && claims.azp !== flow.client.id) throw unverified('wrong azp');
  if (!CLINICIAN.test(claims.fhirUser ?? claims.profile ?? ''))
    throw new UserError(
      'forbidden',
      'Chartjury is for clinicians, and the EHR does not list this account as a practitioner.',
      'Sign in with a clinician account.',
    );
  return {
    // The configured iss rather than the token's: one EHR must not be able to name another's users.
    person: `${flow.ehr.iss} ${claims.sub}`,
    name: claims.name || [claims.given_name, claims.family_name].filter(Boolean).join(' ') || null,
  };
}
