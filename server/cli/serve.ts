import { badInput, describeFault } from '../errors.ts';
import { startSite, type SandboxEhr } from '../http/site.ts';
import { isLoopback } from '../listen.ts';
import { paths } from '../paths.ts';
import { profiles, type ProfileName } from '../sandbox/profiles.ts';
import { startSandbox } from '../sandbox/sandbox.ts';
import { configFrom } from './config-file.ts';
import { interrupted, isTerminated, tell, type Terminal } from './terminal.ts';

interface Options {
  port: number;
  host: string;
  config?: string;
  fhir?: string[];
  ehr?: string;
  profile?: ProfileName;
  sandbox?: boolean;
  allowProvider?: string[];
}

function runningSandbox(iss: string): SandboxEhr {
  if (!/^https?:$/.test(URL.parse(iss)?.protocol ?? '')) {
    throw badInput(`--ehr ${iss} is not a URL.`, 'Give a FHIR base, such as http://127.0.0.1:4401/fhir.');
  }
  return { iss, url: new URL(iss).origin, clientId: 'chartjury', isSynthetic: false, close: async () => {} };
}

export default async function serve(options: Options, terminal: Terminal): Promise<number> {
  const { port, host, fhir, ehr, profile = 'standard' } = options;
  const signInWindow = profiles[profile].refusesFrames;
  const say = (message: string): void => tell(terminal, message);
  const config = await configFrom(options);
  // The sandbox has no passwords, and a reverse proxy makes a loopback app public.
  const isLocal = isLoopback(host) && isLoopback(URL.parse(config.publicUrl ?? '')?.hostname ?? host);
  const startsSandbox = ehr === undefined && (options.sandbox ?? isLocal);
  if (fhir && !startsSandbox) {
    throw badInput('--fhir fills the sandbox, which is off.', 'Add --sandbox and leave out --ehr.');
  }

  async function ownSandbox(appUrl: string): Promise<SandboxEhr> {
    const sources = fhir ?? [paths.fixtures];
    const sandbox = await startSandbox({
      port: port && port + 1,
      host,
      sources,
      appUrl,
      profile,
      onSkipped: say,
    });
    return { ...sandbox, signInWindow, isSynthetic: fhir === undefined };
  }

  const site = await startSite({
    port,
    host,
    config,
    env: terminal.env,
    allowedProviders: options.allowProvider,
    openSandbox: ehr
      ? async () => ({ ...runningSandbox(ehr), signInWindow })
      : startsSandbox
        ? ownSandbox
        : undefined,
    reportFault: (error) => say(describeFault(error)),
  });
  terminal.stdout(`Chartjury is running. Open ${site.sandboxUrl ?? site.appUrl}\n`);
  say('Studies live in this process alone. Ctrl-C stops it and erases them.');
  await interrupted(terminal);
  if (isTerminated(terminal) && site.studies.all().length > 0) {
    say(`Stopping in ${config.shutdownSeconds} s, so that leads can save. A second signal stops at once.`);
    await site.drain();
  }
  await site.close();
  return 0;
}
