import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import type { ReplyOf, RequestOf, RouteName } from '../server/http/api.ts';

export interface Addresses {
  appUrl: string;
  iss: string;
}

export function tab(appUrl: string, handle = '') {
  return async <Name extends RouteName>(name: Name, body: RequestOf<Name>): Promise<ReplyOf<Name>> => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${handle}` };
    const reply = await request(`${appUrl}/api/${name}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    if (reply.statusCode !== 200) throw new Error(`${name}: ${await reply.body.text()}`);
    return (await reply.body.json()) as ReplyOf<Name>;
  };
}

export type Tab = ReturnType<typeof tab>;

export async function signIn({ appUrl, iss }: Addresses, clinician: string) {
  const { authorizeUrl, handle } = await tab(appUrl)('beginLaunch', { iss, access: 'user' });
  const redirect = await fetch(`${authorizeUrl}&clinician=${clinician}`, { redirect: 'manual' });
  const { code, state = '' } = Object.fromEntries(new URL(redirect.headers.get('location')!).searchParams);
  return tab(appUrl, (await tab(appUrl, handle)('finishLaunch', { code, state })).handle);
}

export async function reach(lead: Tab, key: RequestOf<'study'>, phase: string): Promise<ReplyOf<'study'>> {
  for (; ; await sleep(25)) {
    const study = await lead('study', key);
    if (study.stopped) throw new Error(`The study stopped: ${JSON.stringify(study.stopped)}`);
    if (study.phase === phase) return study;
  }
}
