import { createHash } from 'node:crypto';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import { clientIds, type Authenticate } from './clients.ts';
import type { Ehr } from './ehr.ts';
import type { CodeGrant, Grants } from './grants.ts';
import type { IdTokens } from './id-tokens.ts';
import { grantedScopes, hasRefusedWildcard } from './scope-policy.ts';

const requestSchema = z.discriminatedUnion('grant_type', [
  z.object({
    grant_type: z.literal('authorization_code'),
    code: z.string(),
    redirect_uri: z.string(),
    code_verifier: z.string().regex(/^[\w.~-]{43,128}$/),
  }),
  z.object({ grant_type: z.literal('refresh_token'), refresh_token: z.string() }),
  z.object({ grant_type: z.literal('client_credentials'), scope: z.string() }),
]);

type UserForm = Exclude<z.infer<typeof requestSchema>, { grant_type: 'client_credentials' }>;

/** A code or refresh token is spent by any attempt to use it. */
function redeem(form: UserForm, grants: Grants): Pick<CodeGrant, 'grant' | 'nonce'> | undefined {
  if (form.grant_type === 'refresh_token') {
    const grant = grants.refreshTokens.take(form.refresh_token);
    return grant && { grant, nonce: undefined };
  }
  const issued = grants.codes.take(form.code);
  const challenge = createHash('sha256').update(form.code_verifier).digest('base64url');
  return issued?.challenge === challenge && issued.redirectUri === form.redirect_uri ? issued : undefined;
}

/** https://hl7.org/fhir/smart-app-launch/app-launch.html#obtain-access-token */
export function tokenEndpoint(
  ehr: Ehr,
  grants: Grants,
  idTokens: IdTokens,
  authenticate: Authenticate,
): RequestHandler {
  const bearer = { token_type: 'Bearer', expires_in: grants.accessTokens.seconds };

  /** The backend client reads as a user who may open every chart, so its scopes are held as a user's. */
  function forBackend(scope: string): object {
    const asked = scope.split(' ').filter((one) => one.startsWith('system/'));
    const asUser = asked.map((one) => one.replace('system/', 'user/'));
    const scopes = grantedScopes(ehr, asUser, clientIds.backend);
    if (scopes.length === 0 || hasRefusedWildcard(ehr, asked)) return { error: 'invalid_scope' };
    const client = clientIds.backend;
    const clinician = { id: client, name: 'Backend client', patients: new Set(ehr.charts.patients.keys()) };
    return {
      ...bearer,
      access_token: grants.accessTokens.issue({
        client,
        clinician,
        scopes,
        patient: undefined,
        hasBanner: false,
      }),
      scope: scopes.map((one) => one.replace('user/', 'system/')).join(' '),
    };
  }

  async function forUser(form: UserForm, client: string): Promise<object> {
    const redeemed = redeem(form, grants);
    if (redeemed?.grant.client !== client) return { error: 'invalid_grant' };
    const { grant, nonce } = redeemed;
    return {
      ...bearer,
      access_token: grants.accessTokens.issue(grant),
      scope: grant.scopes.join(' '),
      patient: grant.patient,
      need_patient_banner: !grant.hasBanner,
      ...(grant.scopes.includes('online_access') && { refresh_token: grants.refreshTokens.issue(grant) }),
      ...(grant.scopes.includes('openid') && { id_token: await idTokens.sign(grant, nonce) }),
    };
  }

  async function answer(authorization: string | undefined, body: unknown): Promise<object> {
    const form = requestSchema.safeParse(body).data;
    if (!form) return { error: 'invalid_request' };
    const client = await authenticate(authorization, body);
    if (!client) return { error: 'invalid_client' };
    if (form.grant_type !== 'client_credentials') return forUser(form, client);
    return client === clientIds.backend ? forBackend(form.scope) : { error: 'unauthorized_client' };
  }

  return async (request, response) => {
    const body = await answer(request.headers.authorization, request.body);
    response
      .status('error' in body ? 400 : 200)
      .set('pragma', 'no-cache')
      .json(body);
  };
}
