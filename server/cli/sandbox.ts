import { generateKeyPairSync } from 'node:crypto';
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { JSONWebKeySet } from 'jose';
import { badInput } from '../errors.ts';
import { isLoopback } from '../listen.ts';
import { paths } from '../paths.ts';
import { clientIds } from '../sandbox/clients.ts';
import type { ProfileName } from '../sandbox/profiles.ts';
import { startSandbox } from '../sandbox/sandbox.ts';
import { readSigningKey } from '../smart/signing-key.ts';
import { interrupted, tell, type Terminal } from './terminal.ts';

interface Options {
  port: number;
  host: string;
  fhir?: string[];
  app: string;
  profile?: ProfileName;
  backendKey?: string;
}

/** The public half of the key in a file, which is made first if there is none. */
async function keysToAccept(file: string, say: (message: string) => void): Promise<JSONWebKeySet> {
  if (!existsSync(file)) {
    const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-384' });
    const pem = privateKey.export({ type: 'pkcs8', format: 'pem' });
    await writeFile(file, pem, { flag: 'wx', mode: 0o600 }).catch(({ code }: NodeJS.ErrnoException) => {
      throw badInput(`Cannot write a key to ${file} (${code}).`, 'Check that its folder exists.');
    });
    say(`Wrote a new private key to ${file}.`);
  }
  return { keys: [(await readSigningKey(file)).publicJwk] };
}

const exportInstructions = (
  iss: string,
  keyFile: string,
): string => `To export from it, put this in chartjury.yaml:

ehrs:
  - iss: ${iss}
    backend: { clientId: ${clientIds.backend}, privateKeyFile: ${JSON.stringify(resolve(keyFile))} }

and run: chartjury cases --fhir ${iss}/Group/all
`;

export default async function sandbox(
  { port, host, fhir, app, profile, backendKey }: Options,
  terminal: Terminal,
): Promise<number> {
  const say = (message: string): void => tell(terminal, message);
  const running = await startSandbox({
    port,
    host,
    sources: fhir ?? [paths.fixtures],
    appUrl: app,
    profile,
    jwks: backendKey && (await keysToAccept(backendKey, say)),
    onSkipped: say,
  });
  if (!isLoopback(host)) say('The sandbox has no passwords: whoever can reach it can read its charts.');
  terminal.stdout(`Sandbox EHR: ${running.url}\nFHIR base:   ${running.iss}\n`);
  if (backendKey) say(exportInstructions(running.iss, backendKey));
  say(`Patients: ${running.patients.length}. Launches go to ${app}. Press Ctrl-C to stop.`);
  await interrupted(terminal);
  await running.close();
  return 0;
}
