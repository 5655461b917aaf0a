import { exportJWK } from 'jose/key/export';
import { generateKeyPair } from 'jose/key/generate/keypair';
import { SignJWT } from 'jose/jwt/sign';
import { randomId } from '../random.ts';
import type { Ehr } from './ehr.ts';
import type { Grant } from './grants.ts';

export interface IdTokens {
  publicKeys(): Promise<object>;
  sign(grant: Grant, nonce: string | undefined): Promise<string>;
}

/** The key lasts as long as the process. It is made in the background, so that start-up need not wait. */
export function createIdTokens(ehr: Ehr): IdTokens {
  const header = { alg: 'RS256', kid: randomId('key') };
  const keys = generateKeyPair(header.alg);
  return {
    publicKeys: async () => ({
      keys: [{ ...(await exportJWK((await keys).publicKey)), ...header, use: 'sig' }],
    }),
    async sign({ client, clinician, scopes }, nonce) {
      const issuedAt = Math.floor(ehr.now() / 1000);
      return new SignJWT({
        iss: ehr.url,
        sub: clinician.id,
        aud: client,
        iat: issuedAt,
        exp: issuedAt + 300,
        nonce,
        name: clinician.name,
        ...(scopes.includes('fhirUser') && { fhirUser: `${ehr.iss}/Practitioner/${clinician.id}` }),
      })
        .setProtectedHeader(header)
        .sign((await keys).privateKey);
    },
  };
}
