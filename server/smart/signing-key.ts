import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import type { JWK } from 'jose';
import { calculateJwkThumbprint } from 'jose/jwk/thumbprint';
import { z } from 'zod';
import { badInput } from '../errors.ts';
import { readTextFile } from '../user-files.ts';

export interface SigningKey {
  privateKey: KeyObject;
  publicJwk: JWK & { alg: string; kid: string };
}

const jwkSchema = z.looseObject({ d: z.string().optional(), kid: z.string().optional() });
/** Key generators often give a set that holds both halves. */
const jwkFileSchema = z.union([
  z.object({ keys: z.array(jwkSchema) }).transform(({ keys }) => keys),
  jwkSchema.transform((key) => [key]),
]);

function parseKey(text: string, keyId: string | undefined): { privateKey: KeyObject; kid?: string } | null {
  try {
    if (!text.startsWith('{')) return { privateKey: createPrivateKey(text) };
    const keys = jwkFileSchema.parse(JSON.parse(text)).filter(({ d }) => d);
    const key = keys.length === 1 ? keys[0] : keys.find(({ kid }) => keyId && kid === keyId);
    return key ? { privateKey: createPrivateKey({ key, format: 'jwk' }), kid: key.kid } : null;
  } catch {
    // The parsers' own messages can quote the key.
    return null;
  }
}

function algorithmFor({ asymmetricKeyType, asymmetricKeyDetails }: KeyObject): string | undefined {
  if (asymmetricKeyType === 'rsa' && (asymmetricKeyDetails?.modulusLength ?? 0) >= 2048) return 'RS384';
  return asymmetricKeyDetails?.namedCurve === 'secp384r1' ? 'ES384' : undefined;
}

/** https://hl7.org/fhir/smart-app-launch/client-confidential-asymmetric.html */
export async function readSigningKey(file: string, keyId?: string): Promise<SigningKey> {
  const parsed = parseKey((await readTextFile(file)).trim(), keyId);
  if (!parsed)
    throw badInput(
      `${file} does not hold one private key, or is damaged.`,
      'Give the private half, as PEM without a passphrase or as a JWK. In a set of several, name one with keyId.',
    );
  const alg = algorithmFor(parsed.privateKey);
  if (!alg)
    throw badInput(
      `The key in ${file} can sign neither RS384 nor ES384.`,
      'Give an RSA key of 2048 bits or more, or an EC key on the curve P-384.',
    );
  const jwk = createPublicKey(parsed.privateKey).export({ format: 'jwk' }) as JWK;
  const kid = keyId ?? parsed.kid ?? (await calculateJwkThumbprint(jwk));
  return { privateKey: parsed.privateKey, publicJwk: { ...jwk, alg, kid, use: 'sig' } };
}
