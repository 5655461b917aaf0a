import { onTestFinished } from 'vitest';
import { paths } from '../../server/paths.ts';
import { startSandbox, type Sandbox, type SandboxOptions } from '../../server/sandbox/sandbox.ts';
import { ehrConfigSchema } from '../../server/smart/ehr-config.ts';

/** Nothing is fetched from here: the helpers below stop at the redirect. */
export const APP_URL = 'http://localhost:4400';

/** A sandbox on a free port that logs its requests and lasts until the test ends. */
export async function testSandbox(options: Partial<SandboxOptions> = {}) {
  const sandbox = await startSandbox({
    port: 0,
    host: '127.0.0.1',
    sources: [paths.fixtures],
    appUrl: APP_URL,
    logRequests: true,
    ...options,
  });
  onTestFinished(() => sandbox.close());
  return { ...sandbox, ehr: ehrConfigSchema.parse({ iss: sandbox.iss, clientId: sandbox.clientId }) };
}

const visit = (url: string | URL) => fetch(url, { redirect: 'manual' });

function redirectQuery(response: Response) {
  const location = response.headers.get('location');
  if (!location) throw new Error(`The sandbox answered ${response.status} instead of redirecting.`);
  return Object.fromEntries(new URL(location).searchParams);
}

/** Presses Launch in the EHR, and gives what the app's launch page would receive. */
export async function ehrLaunch(
  sandbox: Pick<Sandbox, 'url' | 'patients'>,
  { clinician = 'internist', patient = sandbox.patients[0]! } = {},
) {
  const query = new URLSearchParams({ clinician, patient }).toString();
  return redirectQuery(await visit(`${sandbox.url}/launch?${query}`)) as { iss: string; launch: string };
}

/**
 * Follows an authorise URL as a browser would, and gives the callback's query. In a standalone sign-in it
 * presses the clinician's button and, if asked, the patient's (by default the first).
 */
export async function authorize(
  authorizeUrl: string,
  { clinician = 'internist', patient }: { clinician?: string; patient?: string } = {},
) {
  let response = await visit(authorizeUrl);
  for (const [name, value] of Object.entries({ clinician, patient })) {
    if (response.status !== 200) break;
    const button = [...(await response.text()).matchAll(/<a[^>]* href="([^"]+)"/g)]
      .map(([, href]) => new URL(href!.replaceAll('&amp;', '&'), authorizeUrl))
      .find((url) => value === undefined || url.searchParams.get(name) === value);
    if (!button) throw new Error(`The sandbox does not offer that ${name}.`);
    response = await visit(button);
  }
  return redirectQuery(response) as { state: string; code?: string; error?: string };
}
