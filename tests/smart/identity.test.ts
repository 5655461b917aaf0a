import { decodeJwt, exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { expect, test } from 'vitest';
import { signingIn } from './signing-in.ts';

const { publicKey, privateKey } = await generateKeyPair('RS256');
const sign = (claims) => new SignJWT(claims).setProtectedHeader({ alg: 'RS256' }).sign(privateKey);
const reissued = (issue) => async (tokens) => ({
  ...tokens,
  id_token: await issue(decodeJwt(tokens.id_token)),
});

/** Signs in at an EHR that publishes this file's key and issues the given claims. */
async function withClaims(changes) {
  const { alter, launch } = await signingIn();
  alter({
    '/auth/jwks': async () => ({ keys: [await exportJWK(publicKey)] }),
    '/auth/token': reissued((claims) => sign({ ...claims, ...changes })),
  });
  return (await launch()).session;
}

test.each([
  [{ aud: 'another-app' }, 'wrong aud'],
  [{ aud: ['chartjury', 'another-app'], azp: 'another-app' }, 'wrong azp'],
  [{ iss: 'https://other.example' }, 'wrong iss'],
  [{ exp: 1 }, 'wrong exp'],
  [{ exp: undefined }, 'wrong exp'],
  [{ nonce: 'of another sign-in' }, 'wrong nonce'],
  [{ sub: undefined }, 'no sub'],
  [{ fhirUser: 'Patient/a' }, 'is for clinicians'],
  [{ fhirUser: 'https://ehr.example/Practitioner/fhir/RelatedPerson/1' }, 'is for clinicians'],
  [{ fhirUser: undefined }, 'is for clinicians'],
])('an id_token with %o is refused', async (changes, message) => {
  await expect(withClaims(changes)).rejects.toThrow(message);
});

test.each([
  ['signed with an unpublished key', sign, 'wrong signature'],
  ['unsigned', (claims) => new UnsecuredJWT(claims).encode(), 'wrong signature'],
  ['absent', () => undefined, 'no id_token'],
])('an id_token that is %s is refused', async (_, issue, message) => {
  const { alter, launch } = await signingIn();
  alter({ '/auth/token': reissued(issue) });
  await expect(launch()).rejects.toThrow(message);
});

test('a PractitionerRole is a clinician, and a name keeps its accents or is absent', async () => {
  const role = { fhirUser: 'PractitionerRole/1', name: undefined };
  expect((await withClaims({ ...role, given_name: 'Médecin', family_name: 'Démo' })).name).toBe(
    'Médecin Démo',
  );
  expect((await withClaims(role)).name).toBeNull();
});
