import { UserError } from '../errors.ts';
import { baselines } from './baselines.ts';
import { providerOf, type Candidate } from './candidate.ts';
import { bytesOf, conversing, type ChatModel, type Meter, type Wire } from './chat.ts';
import { providerConfigSchema, type ProviderConfig } from './provider-config.ts';
import { hosted, settingsOf } from './provider-settings.ts';
import { createScheduler, type Timing } from './scheduler.ts';

export interface ProviderInfo {
  name: string;
  host: string;
  /** Written in the configuration, as against found from OPENAI_API_KEY or ANTHROPIC_API_KEY. */
  configured: boolean;
  /** Suggested names, without the provider's prefix. */
  models: string[];
}

export interface Catalog {
  providers: ProviderInfo[];
  candidate(id: string, meter?: Meter): Candidate;
  /** A provider's model, for whatever is built on plain calls, such as a juror. */
  chatModel(id: string, meter?: Meter): ChatModel;
}

type Env = Record<string, string | undefined>;

const badInput = (problem: string, remedy: string): UserError => new UserError('bad-input', problem, remedy);

function openProvider(name: string, config: ProviderConfig, env: Env, timing: Timing | undefined) {
  const settings = settingsOf(config);
  const { host, apiKeyEnv, contextTokens, reasoningTokens, reasoningEffort, temperature } = settings;
  const apiKey = apiKeyEnv && env[apiKeyEnv]?.trim();
  const schedule = createScheduler(settings, timing);
  let connecting: Promise<Wire> | undefined;

  // Each SDK takes about 200 ms to load.
  const connect = async (): Promise<Wire> =>
    (await (config.kind === 'anthropic' ? import('./anthropic.ts') : import('./openai.ts'))).connect(
      settings,
      apiKey,
    );

  function chatModel(model: string, meter?: Meter): ChatModel {
    if (apiKeyEnv && !apiKey)
      throw badInput(`The provider "${name}" has no key.`, `Set the environment variable ${apiKeyEnv}.`);
    return {
      id: `${name}/${model}`,
      isLlm: true,
      host,
      contextTokens: contextTokens && contextTokens - reasoningTokens,
      settings: { temperature, reasoningEffort, reasoningTokens },
      async chat(request, signal) {
        const wire = await (connecting ??= connect());
        function attempt(own: AbortSignal): ReturnType<Wire> {
          meter?.(host, bytesOf(request));
          return wire(model, request, own);
        }
        return schedule({ model, urgent: request.urgent, attempt }, signal);
      },
    };
  }

  return { name, host, models: settings.models, chatModel };
}

/** One catalog serves a whole process, so that a provider's concurrency holds across studies. */
export function createCatalog(
  configured: Record<string, ProviderConfig>,
  env: Env,
  timing?: Timing,
): Catalog {
  if (Object.hasOwn(configured, 'baseline'))
    throw badInput('"baseline" names the built-in models.', 'Give that provider another name.');
  const found = Object.entries(hosted)
    .filter(([name, { apiKeyEnv }]) => env[apiKeyEnv]?.trim() && !Object.hasOwn(configured, name))
    .map(([kind]) => [kind, providerConfigSchema.parse({ kind })] as const);
  const providers = [...Object.entries(configured), ...found].map(([name, config]) =>
    openProvider(name, config, env, timing),
  );

  function chatModel(id: string, meter?: Meter): ChatModel {
    const [, name, model] = /^([\w.-]+)\/([!-~]{1,200})$/.exec(id) ?? [];
    if (name === undefined || model === undefined)
      throw badInput(`"${id}" is not a model id.`, 'Write provider/name, such as baseline/latest-facts.');
    const provider = providers.find((each) => each.name === name);
    if (provider) return provider.chatModel(model, meter);
    const keyName = Object.entries(hosted).find(([kind]) => kind === name)?.[1].apiKeyEnv;
    if (keyName)
      throw badInput(`The provider "${name}" has no key.`, `Set the environment variable ${keyName}.`);
    const known = [...providers.map((each) => each.name), 'baseline'].join(', ');
    throw badInput(`There is no provider "${name}".`, `Use one of ${known}, or add it: see docs/models.md.`);
  }

  return {
    providers: providers.map(({ name, host, models }) => ({
      name,
      host,
      configured: Object.hasOwn(configured, name),
      models,
    })),
    chatModel,
    candidate(id, meter) {
      if (providerOf(id) !== 'baseline') return conversing(chatModel(id, meter));
      const baseline = baselines.find((each) => each.id === id);
      if (baseline) return baseline;
      const known = baselines.map((each) => each.id).join(', ');
      throw badInput(`There is no built-in model "${id}".`, `Use one of ${known}.`);
    },
  };
}
