import { unique } from '../collections.ts';
import type { Ehr } from './ehr.ts';

export const authPaths = { authorize: '/auth/authorize', token: '/auth/token', keys: '/auth/jwks' };

export const openIdConfiguration = ({ url }: Ehr): object => ({
  issuer: url,
  authorization_endpoint: url + authPaths.authorize,
  token_endpoint: url + authPaths.token,
  jwks_uri: url + authPaths.keys,
  response_types_supported: ['code'],
  grant_types_supported: ['authorization_code', 'refresh_token', 'client_credentials'],
  code_challenge_methods_supported: ['S256'],
  token_endpoint_auth_methods_supported: ['none', 'client_secret_basic', 'private_key_jwt'],
  token_endpoint_auth_signing_alg_values_supported: ['RS384', 'ES384'],
  subject_types_supported: ['public'],
  id_token_signing_alg_values_supported: ['RS256'],
});

/** https://hl7.org/fhir/smart-app-launch/conformance.html */
export const smartConfiguration = (ehr: Ehr): object => ({
  ...openIdConfiguration(ehr),
  capabilities: [
    'launch-ehr',
    'launch-standalone',
    'client-public',
    'client-confidential-symmetric',
    'client-confidential-asymmetric',
    'sso-openid-connect',
    'context-banner',
    'context-ehr-patient',
    'context-standalone-patient',
    'permission-online',
    'permission-patient',
    'permission-user',
    'permission-v1',
    ...(ehr.profile.scopeVersion === 2 ? ['permission-v2'] : []),
  ],
});

export const capabilityStatement = ({ url, iss, charts, now }: Ehr): object => ({
  resourceType: 'CapabilityStatement',
  status: 'active',
  date: new Date(now()).toISOString(),
  kind: 'instance',
  implementation: { description: 'Chartjury sandbox EHR', url: iss },
  fhirVersion: '4.0.1',
  format: ['json'],
  rest: [
    {
      mode: 'server',
      security: {
        extension: [
          {
            url: 'http://fhir-registry.smarthealthit.org/StructureDefinition/oauth-uris',
            extension: [
              { url: 'authorize', valueUri: url + authPaths.authorize },
              { url: 'token', valueUri: url + authPaths.token },
            ],
          },
        ],
      },
      resource: unique([...charts.types, 'Practitioner']).map((type) => ({
        type,
        interaction: [{ code: 'read' }, { code: 'search-type' }],
      })),
    },
  ],
});
