import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { listen } from '../server/listen.ts';
import type { Addresses } from './api-client.ts';
import { providerConfig, scriptedProvider } from './scripted-provider.ts';
import { CHARTJURY, inTemporaryFolder, writeFiles } from './whole-process.ts';

export interface Served extends Addresses {
  sandboxUrl: string;
}

/** The built `chartjury serve`, with these charts in its sandbox and a scripted provider. */
export const whileServing = <T>(ndjson: string, work: (served: Served) => Promise<T>): Promise<T> =>
  inTemporaryFolder(async (cwd) => {
    const provider = await scriptedProvider();
    await writeFiles(cwd, { 'charts.ndjson': ndjson, 'chartjury.yaml': providerConfig(provider.baseUrl) });
    const free = await listen(0, '127.0.0.1');
    await free.close();
    const args = [CHARTJURY, 'serve', '--port', `${free.port}`, '--fhir', 'charts.ndjson'];
    const child = spawn(process.execPath, args, { cwd, env: {} });
    const ended = text(child.stderr);
    try {
      const said = String(await Promise.race([once(child.stdout, 'data'), ended]));
      const sandboxUrl = /Open (http\S+)/.exec(said)?.[1];
      if (!sandboxUrl) throw new Error(`The server did not start.\n${said}`);
      return await work({ appUrl: `http://localhost:${free.port}`, sandboxUrl, iss: `${sandboxUrl}/fhir` });
    } finally {
      // SIGTERM would wait for the leads to save.
      child.kill('SIGINT');
      await ended;
      provider.server.close();
    }
  });
