import { createHash } from 'node:crypto';
import type { RequestHandler } from 'express';
import { z } from 'zod';
import type { Ehr } from './ehr.ts';
import type { CodeGrant, Grants } from './grants.ts';
import type { IdTokens } from './id-tokens.ts';

const requestSchema = z.discriminatedUnion('grant_type', [
  z.object({
    grant_type: z.literal('authorization_code'),
    client_id: z.string(),
    code: z.string(),
    redirect_uri: z.string(),
    code_verifier: z.string().regex(/^[\w.~-]{43,128}$/),
  }),
  z.object({ grant_type: z.literal('refresh_token'), client_id: z.string(), refresh_token: z.string() }),
]);

/** A code or refresh token is spent by any attempt to use it. */
function redeem(
  form: z.infer<typeof requestSchema>,
  grants: Grants,
): Pick<CodeGrant, 'grant' | 'nonce'> | undefined {
  if (form.grant_type === 'refresh_token') {
    const grant = grants.refreshTokens.take(form.refresh_token);
    return grant && { grant, nonce: undefined };
  }
  const issued = grants.codes.take(form.code);
  const challenge = createHash('sha256').update(form.code_verifier).digest('base64url');
  return issued?.challenge === challenge && issued.redirectUri === form.redirect_uri ? issued : undefined;
}

/** https://hl7.org/fhir/smart-app-launch/app-launch.html#obtain-access-token */
export const tokenEndpoint =
  (ehr: Ehr, grants: Grants, idTokens: IdTokens): RequestHandler =>
  async (request, response) => {
    const refuse = (error: string): void => void response.status(400).json({ error });
    const form = requestSchema.safeParse(request.body).data;
    if (!form) return refuse('invalid_request');
    if (form.client_id !== ehr.client.id) return refuse('invalid_client');
    const redeemed = redeem(form, grants);
    if (!redeemed) return refuse('invalid_grant');
    const { grant, nonce } = redeemed;
    response.set('pragma', 'no-cache').json({
      token_type: 'Bearer',
      access_token: grants.accessTokens.issue(grant),
      expires_in: grants.accessTokens.seconds,
      scope: grant.scopes.join(' '),
      patient: grant.patient,
      need_patient_banner: !grant.hasBanner,
      ...(grant.scopes.includes('online_access') && { refresh_token: grants.refreshTokens.issue(grant) }),
      ...(grant.scopes.includes('openid') && { id_token: await idTokens.sign(grant, nonce) }),
    });
  };
