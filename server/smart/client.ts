import type { JWK } from 'jose';
import { badInput } from '../errors.ts';
import { randomSecret } from '../random.ts';
import { readSigningKey } from './signing-key.ts';

interface Registration {
  clientId: string;
  clientSecretEnv?: string;
  privateKeyFile?: string;
  keyId?: string;
}

/** Chartjury as one EHR knows it. Its secret or key lives in a closure, out of logs and JSON. */
export interface Client {
  id: string;
  publicJwk?: JWK;
  /** What proves the client in one request to the token endpoint, whatever the grant. */
  credentials(
    tokenUrl: string,
    now: number,
  ): Promise<{ headers?: Record<string, string>; fields?: Record<string, string> }>;
}

export type Env = Record<string, string | undefined>;

/** SMART allows five minutes. Four leaves room for a clock that runs ahead of the EHR's. */
const ASSERTION_SECONDS = 240;

function symmetricClient(id: string, secretName: string, env: Env): Client {
  const secret = env[secretName]?.trim();
  if (!secret)
    throw badInput(
      `The variable that clientSecretEnv names for the client ${id} is not set.`,
      'Set it to the secret that the EHR issued.',
    );
  // Both halves are URL-encoded first (RFC 6749, 2.3.1).
  const authorization = `Basic ${btoa([id, secret].map(encodeURIComponent).join(':'))}`;
  return { id, credentials: async () => ({ headers: { authorization } }) };
}

async function asymmetricClient(id: string, file: string, keyId: string | undefined): Promise<Client> {
  const { privateKey, publicJwk } = await readSigningKey(file, keyId);
  const { SignJWT } = await import('jose/jwt/sign');
  return {
    id,
    publicJwk,
    credentials: async (aud, now) => ({
      fields: {
        client_assertion_type: 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer',
        client_assertion: await new SignJWT({ iss: id, sub: id, aud, jti: randomSecret() })
          .setExpirationTime(Math.floor(now / 1000) + ASSERTION_SECONDS)
          .setProtectedHeader({ typ: 'JWT', alg: publicJwk.alg, kid: publicJwk.kid })
          .sign(privateKey),
      },
    }),
  };
}

export async function loadClient(registration: Registration, env: Env = {}): Promise<Client> {
  const { clientId: id, clientSecretEnv, privateKeyFile, keyId } = registration;
  if (clientSecretEnv) return symmetricClient(id, clientSecretEnv, env);
  if (privateKeyFile) return asymmetricClient(id, privateKeyFile, keyId);
  return { id, credentials: async () => ({ fields: { client_id: id } }) };
}
