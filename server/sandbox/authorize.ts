import type { RequestHandler } from 'express';
import { badInput, UserError } from '../errors.ts';
import { clientIds } from './clients.ts';
import { clinicianOf, queryOf, type Ehr } from './ehr.ts';
import type { Grants } from './grants.ts';
import { pickPatientPage, signInPage } from './pages/sign-in.ts';
import { grantedScopes, hasRefusedWildcard } from './scope-policy.ts';

const APP_CLIENTS = [clientIds.public, clientIds.symmetric, clientIds.asymmetric];

/** The OAuth error that a request has earned, if any. */
function faultIn(query: URLSearchParams, ehr: Ehr): [error: string, description: string] | undefined {
  if (query.get('response_type') !== 'code') return ['unsupported_response_type', 'Ask for a code.'];
  if (!query.get('state')) return ['invalid_request', 'state is required.'];
  if (query.get('aud')?.replace(/\/$/, '') !== ehr.iss) return ['invalid_request', `aud must be ${ehr.iss}.`];
  if (query.get('code_challenge_method') !== 'S256' || !/^[\w-]{43}$/.test(query.get('code_challenge') ?? ''))
    return ['invalid_request', 'PKCE with S256 is required.'];
  if (!query.get('scope')) return ['invalid_scope', 'scope is required.'];
  if (hasRefusedWildcard(ehr, [query.get('scope')!])) return ['invalid_scope', 'Name each resource type.'];
  return undefined;
}

/**
 * There are no cookies or passwords: the sign-in pages link back here with `clinician`, then `patient`, added.
 * https://hl7.org/fhir/smart-app-launch/app-launch.html#obtain-authorization-code
 */
export const authorizeEndpoint =
  (ehr: Ehr, grants: Grants): RequestHandler =>
  (request, response) => {
    const query = queryOf(request);
    if (ehr.profile.refusesFrames && request.get('sec-fetch-dest') === 'iframe')
      throw new UserError(
        'forbidden',
        'This EHR does not allow signing in inside a frame.',
        "Set signInWindow: true for it in the app's configuration.",
      );
    const redirectUri = query.get('redirect_uri') ?? '';
    const client = query.get('client_id') ?? '';
    // Nothing, not even an error, goes to an address that is not registered (RFC 6749, 4.1.2.1).
    if (!APP_CLIENTS.includes(client) || !ehr.client.redirectUris.includes(redirectUri))
      throw badInput(
        'This app is not registered with the sandbox.',
        `Use the client id ${clientIds.public} and the redirect URI ${ehr.client.redirectUris[0]}, or start the sandbox with --app.`,
      );
    const answer = (fields: Record<string, string>): void => {
      const state = query.get('state');
      response.redirect(
        `${redirectUri}?${new URLSearchParams({ ...fields, ...(state && { state }) }).toString()}`,
      );
    };
    const refuse = (error: string, description: string): void =>
      answer({ error, error_description: description });

    const fault = faultIn(query, ehr);
    if (fault) return refuse(...fault);
    const asked = query.get('scope')!.split(' ');
    const launch = query.get('launch');
    let context = grants.launches.get(launch ?? '');
    if (launch !== null) {
      if (!context) return refuse('invalid_request', 'The launch is unknown or has expired.');
      if (!asked.includes('launch')) return refuse('invalid_scope', 'An EHR launch needs the launch scope.');
    }
    if (!context) {
      const clinician = clinicianOf(ehr, query.get('clinician'));
      if (!clinician) return void response.send(signInPage(ehr, query));
      const patient = asked.includes('launch/patient') ? query.get('patient') : undefined;
      if (patient === null) return void response.send(pickPatientPage(ehr, clinician, query));
      if (patient !== undefined && !clinician.patients.has(patient))
        return refuse('access_denied', 'This clinician may not read that chart.');
      context = { clinician, patient, hasBanner: false };
    }
    answer({
      code: grants.codes.issue({
        grant: { ...context, client, scopes: grantedScopes(ehr, asked, context.clinician.id) },
        redirectUri,
        challenge: query.get('code_challenge')!,
        nonce: query.get('nonce') ?? undefined,
      }),
    });
  };
