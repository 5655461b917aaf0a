import { setTimeout as sleep } from 'node:timers/promises';
import { loadScenarios } from '../cases/library.ts';
import { loadTaxonomy } from '../cases/taxonomy.ts';
import type { Config } from '../config.ts';
import { badInput } from '../errors.ts';
import { isLoopback, listen } from '../listen.ts';
import { createCatalog, teamsIn, withTeams, type Catalog } from '../models/catalog.ts';
import { unpredictableRandom, type Random } from '../random.ts';
import { ehrConfigSchema, type EhrConfig } from '../smart/ehr-config.ts';
import { createSignIn } from '../smart/sign-in.ts';
import { StudyStore } from '../study/store.ts';
import { Admission } from './admission.ts';
import { createApp } from './app.ts';
import { processMemory, type MemoryGauge } from './memory.ts';

export interface SandboxEhr extends Pick<EhrConfig, 'iss' | 'clientId'> {
  signInWindow?: boolean;
  url: string;
  /** Only the bundled fixtures are known to be synthetic. */
  isSynthetic: boolean;
  close(): Promise<void>;
}

interface SiteOptions {
  port: number;
  host: string;
  config: Config;
  env: Record<string, string | undefined>;
  /** Approved for the sandbox's charts, besides the providers in the configuration. */
  allowedProviders?: string[];
  /** Called once the app's own URL is known. */
  openSandbox?: (appUrl: string) => Promise<SandboxEhr>;
  reportFault: (error: unknown) => void;
  now?: () => number;
  random?: Random;
  memory?: MemoryGauge;
}

const SWEEP_EVERY = 60_000;
const WATCH_EVERY = 250;

function sandboxConfig(sandbox: SandboxEhr, catalog: Catalog, allowed: string[]): EhrConfig {
  const providers = catalog.providers
    .filter(({ name, configured }) => sandbox.isSynthetic || configured || allowed.includes(name))
    .map(({ name }) => name);
  return ehrConfigSchema.parse({
    iss: sandbox.iss,
    clientId: sandbox.clientId,
    signInWindow: sandbox.signInWindow,
    name: 'Sandbox EHR',
    providers,
  });
}

function requireKnownProviders(ehrs: EhrConfig[], catalog: Catalog): void {
  for (const { iss, providers } of ehrs) {
    const unknown = providers.find((name) => !catalog.providers.some((known) => known.name === name));
    if (unknown === undefined) continue;
    throw badInput(
      `The EHR ${iss} approves a provider "${unknown}", which is not set up.`,
      'Add it under "providers" in the configuration, or set its key.',
    );
  }
}

/** Starts the app. All that it holds goes when it closes. */
export async function startSite(options: SiteOptions) {
  const { host, config, reportFault, now = Date.now, random = unpredictableRandom } = options;
  if (!config.publicUrl && !isLoopback(host)) {
    throw badInput(
      `On ${host}, Chartjury needs to know the address that browsers use.`,
      'Set publicUrl in the configuration.',
    );
  }
  const catalog = withTeams(createCatalog(config.providers, options.env), config.teams);
  requireKnownProviders(config.ehrs, catalog);
  // A team with an unknown member is refused now, and not when a lead picks it.
  teamsIn(catalog);
  const [scenarios, taxonomy] = await Promise.all([loadScenarios(config.scenarios), loadTaxonomy()]);

  const listener = await listen(options.port, host);
  const appUrl = config.publicUrl?.replace(/\/+$/, '') ?? `http://localhost:${listener.port}`;
  const studies = new StudyStore(now, reportFault, random);
  const sweeper = setInterval(() => studies.sweep(), SWEEP_EVERY);
  const admission = new Admission(studies, options.memory ?? processMemory());
  const watcher = setInterval(() => admission.watch(), WATCH_EVERY);
  let sandbox: SandboxEhr | undefined;

  /** Takes no new work, and resolves once the leads have ended their studies or had their time to save. */
  async function drain(): Promise<void> {
    admission.stopIn(config.shutdownSeconds);
    while (admission.secondsLeft && studies.all().length > 0) await sleep(WATCH_EVERY);
  }

  async function close(): Promise<void> {
    clearInterval(sweeper);
    clearInterval(watcher);
    for (const { id } of studies.all()) studies.end(id);
    await Promise.all([listener.close(), sandbox?.close()]);
  }

  try {
    sandbox = await options.openSandbox?.(appUrl);
    const sandboxUrl = sandbox?.url ?? null;
    const ehrs = [
      ...config.ehrs,
      ...(sandbox ? [sandboxConfig(sandbox, catalog, options.allowedProviders ?? [])] : []),
    ];
    const signIn = await createSignIn({ ehrs, redirectUri: `${appUrl}/`, env: options.env, now });
    const services = {
      appUrl,
      sandboxUrl,
      isSandboxSynthetic: sandbox?.isSynthetic ?? false,
      allowsStudyFiles: config.studyFiles,
      ehrs,
      signIn,
      scenarios,
      taxonomy,
      catalog,
      studies,
      admission,
      reportFault,
    };
    listener.server.on('request', createApp(services, config));
    return { appUrl, sandboxUrl, studies, drain, close };
  } catch (error) {
    await close();
    throw error;
  }
}
