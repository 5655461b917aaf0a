import { createSignIn } from '../../server/smart/sign-in.ts';
import { twoCharts } from '../sandbox/two-charts.ts';
import { APP_URL, authorize, ehrLaunch } from '../support/sandbox.ts';

export const types = ['Patient', 'Observation'];

/** The app's sign-in against a sandbox. `network.answer` may stand in for the sandbox on any request. */
export async function signingIn(sandboxOptions = {}, { ehr = {}, ...signInOptions } = {}) {
  const sandbox = await twoCharts(sandboxOptions);
  const network = { sent: [] as string[], answer: (url, init) => fetch(url, init) };
  const signIn = await createSignIn({
    ehrs: [{ ...sandbox.ehr, ...ehr }],
    redirectUri: `${APP_URL}/`,
    now: sandbox.now,
    fetch: (url, init) => {
      network.sent.push(new Request(url).url);
      return network.answer(url, init);
    },
    ...signInOptions,
  });
  async function callback(who = {}) {
    const { authorizeUrl, handle } = await signIn.begin({
      ...(await ehrLaunch(sandbox, who)),
      types,
      access: 'patient',
    });
    return { handle, ...(await authorize(authorizeUrl)) };
  }
  return {
    sandbox,
    network,
    signIn,
    callback,
    launch: async (who = {}) => signIn.finish(await callback(who)),
    /** Changes the JSON that the sandbox sends from each given path. */
    alter: (changes) => {
      network.answer = async (url, init) => {
        const response = await fetch(url, init);
        const change = changes[new URL(url).pathname];
        return change ? Response.json(await change(await response.json())) : response;
      };
    },
  };
}
