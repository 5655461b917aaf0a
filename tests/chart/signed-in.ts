import { typesToRead } from '../../server/chart/needs.ts';
import { createSignIn } from '../../server/smart/sign-in.ts';
import { APP_URL, authorize, ehrLaunch } from '../support/sandbox.ts';

/** The app's own session at a sandbox, with `user/` scopes for these needs and any further types. */
export async function signedIn(sandbox, needs, { clinician = 'internist', more = [], now = Date.now } = {}) {
  const signIn = await createSignIn({ ehrs: [sandbox.ehr], redirectUri: `${APP_URL}/`, now, fetch });
  const { authorizeUrl, handle } = await signIn.begin({
    ...(await ehrLaunch(sandbox, { clinician })),
    types: [...typesToRead(needs), ...more],
    access: 'user',
  });
  const { session } = await signIn.finish({ handle, ...(await authorize(authorizeUrl)) });
  return session;
}

/** The FHIR requests that a sandbox has logged, and forgets them. */
export const takeRequests = (sandbox) =>
  sandbox.requests
    .splice(0)
    .filter(({ url }) => /^\/fhir\/[A-Z]/.test(url))
    .map(({ url, status }) => {
      const { pathname, searchParams: query } = new URL(url, sandbox.url);
      const [type, id] = pathname.split('/').slice(2);
      return { type, id, query, status };
    });

/** A connection whose every answer is made by a function of the path: a body, a status or a Response. */
export function scripted(answer) {
  const asked: string[] = [];
  const get = async (url) => {
    asked.push(decodeURIComponent(url));
    const reply = answer(decodeURIComponent(url));
    if (reply instanceof Response) return reply;
    return typeof reply === 'number' ? new Response(null, { status: reply }) : Response.json(reply);
  };
  return { baseUrl: 'http://127.0.0.1/fhir', asked, get };
}

export const searchset = (resources, { next, ...fields } = {}) => ({
  resourceType: 'Bundle',
  entry: resources.map((resource) => ({ resource })),
  link: next ? [{ relation: 'next', url: next }] : [],
  ...fields,
});
