import { generateKeyPairSync } from 'node:crypto';
import { tempFile } from '../support/files.ts';

export const ec = generateKeyPairSync('ec', { namedCurve: 'P-384' });
export const pem = ({ privateKey }, type = 'pkcs8') => privateKey.export({ type, format: 'pem' });
export const jwk = (key) => ({ ...key.export({ format: 'jwk' }), kid: 'k1' });
export const jwksOf = ({ publicKey }) => ({ keys: [jwk(publicKey)] });

/** The `backend` entry for a sandbox that was given `jwksOf(ec)`. */
export const backendClient = () => ({
  clientId: 'chartjury-backend',
  privateKeyFile: tempFile('key.pem', pem(ec)),
  keyId: 'k1',
});
