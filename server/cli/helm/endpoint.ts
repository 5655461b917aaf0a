import { compact } from 'es-toolkit';
import { z } from 'zod';
import { badInput, parseInput } from '../../errors.ts';
import { providerOf } from '../../models/candidate.ts';
import { providerConfigSchema, type ProviderConfig } from '../../models/provider-config.ts';
import { hosted, settingsOf } from '../../models/provider-settings.ts';
import type { Terminal } from '../terminal.ts';
import { findDeployment, type Deployment, type LocalFiles } from './deployments.ts';
import { HELP, type ModelName } from './entries.ts';

/** Where a model's calls go. */
export interface Endpoint {
  deployment: string;
  provider: string;
  config: ProviderConfig;
  /** Holds the key that `config` names. */
  env: Terminal['env'];
  /** The name that the server knows. */
  served: string;
  /** The maker's name for it, which an Azure deployment's need not resemble. */
  model: string;
  notices: string[];
}

export interface Surroundings extends LocalFiles {
  providers: Record<string, ProviderConfig>;
  env: Terminal['env'];
}

type Client = 'openai' | 'anthropic' | 'azure' | 'vllm';

const CLIENTS = new Map<string | undefined, Client>([
  ['OpenAIClient', 'openai'],
  ['OpenAIResponseClient', 'openai'],
  ['AzureOpenAIClient', 'azure'],
  ['VLLMChatClient', 'vllm'],
  ['VLLMClient', 'vllm'],
  ['AnthropicMessagesClient', 'anthropic'],
]);

const text = z.coerce.string().nullish();
/** Strict, because a misspelt base_url would send the prompts to OpenAI. */
const argsSchema = z.strictObject({
  base_url: z.string().optional(),
  endpoint: z.string().optional(),
  timeout: z.number().optional(),
  max_retries: z.number().optional(),
  api_key: text,
  // Azure's /openai/v1 has no versions.
  api_version: text,
  reasoning_effort: text,
  openai_model_name: text,
  vllm_model_name: text,
  anthropic_model_name: text,
  azure_openai_deployment_name: text,
});

const specSchema = z.strictObject({ class_name: z.string(), args: argsSchema });

const OWN_KEY = 'DEPLOYMENT_KEY';

const withoutProvider = (name: string): string => name.slice(name.indexOf('/') + 1);
const isHosted = (name: string): name is keyof typeof hosted => Object.hasOwn(hosted, name);
const sameOrigin = (a: string, b: string): boolean => URL.parse(a)?.origin === URL.parse(b)?.origin;

function deployed(deployment: Deployment, client: Client, around: Surroundings): Endpoint {
  const { name, client_spec } = deployment;
  const [provider, place] = [providerOf(name), `The deployment ${name}`];
  const { args } = parseInput(specSchema, { ...client_spec, args: client_spec.args ?? {} }, place, HELP);
  const credential = (kind: string) => z.string().safeParse(around.credentials[provider + kind]).data;

  const home = isHosted(client) ? hosted[client] : undefined;
  const azure = args.endpoint ?? credential('Endpoint') ?? around.env.AZURE_OPENAI_ENDPOINT;
  const baseUrl =
    args.base_url ??
    credential('BaseUrl') ??
    (client === 'azure' ? azure?.replace(/\/*$/, '/openai/v1') : home?.baseUrl);
  if (baseUrl === undefined || (args.endpoint && client !== 'azure'))
    throw badInput(`${place} has no address.`, 'Add base_url to its client_spec.args.');
  const atHome = home && sameOrigin(baseUrl, home.baseUrl);

  // HELM would send openaiApiKey to any server whose deployment is named openai/...
  const keyHost = isHosted(provider) ? (credential('BaseUrl') ?? hosted[provider].baseUrl) : baseUrl;
  const shared = client !== 'vllm' ? credential('ApiKey') : undefined;
  const own = args.api_key ?? around.credentials.deployments[name];
  const key = own ?? (sameOrigin(keyHost, baseUrl) ? shared : undefined);

  const namesake = Object.hasOwn(around.providers, provider) ? around.providers[provider] : undefined;
  const inherited = namesake && sameOrigin(settingsOf(namesake).baseUrl, baseUrl) ? namesake : undefined;
  const kind =
    client === 'anthropic' ? client : atHome || client === 'azure' ? 'openai' : 'openai-compatible';
  const config = {
    ...inherited,
    kind,
    baseUrl,
    apiKeyEnv: key ? OWN_KEY : inherited?.apiKeyEnv,
    timeoutSeconds: args.timeout ?? inherited?.timeoutSeconds,
    retries: args.max_retries ?? inherited?.retries,
    reasoningEffort: args.reasoning_effort ?? inherited?.reasoningEffort,
    contextTokens:
      deployment.max_sequence_and_generated_tokens_length ??
      deployment.max_sequence_length ??
      inherited?.contextTokens,
  };
  const model = deployment.model_name ?? name;
  const notices = [
    client_spec.class_name.endsWith('.VLLMClient') &&
      `${name} is asked through the chat API, where HELM uses plain completions.`,
    shared &&
      !key &&
      `${provider}ApiKey is not sent to the host of ${name}. If it needs a key, give one under "deployments" in credentials.conf.`,
  ];
  return {
    deployment: name,
    provider,
    config: parseInput(providerConfigSchema, config, place, HELP),
    env: { ...around.env, [OWN_KEY]: key },
    served:
      args.openai_model_name ??
      args.vllm_model_name ??
      args.anthropic_model_name ??
      args.azure_openai_deployment_name ??
      withoutProvider(model),
    model,
    notices: compact(notices),
  };
}

/** Looks in model_deployments.yaml, then among the configured providers, then at OpenAI and Anthropic. */
export function endpointOf(named: ModelName, around: Surroundings): Endpoint {
  const deployment = findDeployment(named, around);
  const className = deployment?.client_spec.class_name.split('.').at(-1);
  const client = CLIENTS.get(className);
  if (deployment && client) return deployed(deployment, client, around);

  const name = deployment?.name ?? named.deployment ?? named.model!;
  const provider = providerOf(name);
  if (!name.includes('/')) throw badInput(`"${name}" is not a model id.`, 'Write provider/name.');
  if (Object.hasOwn(around.providers, provider)) {
    const [config, model] = [around.providers[provider]!, named.model ?? name];
    const served = withoutProvider(name);
    return { deployment: name, provider, config, env: around.env, served, model, notices: [] };
  }
  if (!deployment && isHosted(provider))
    return deployed({ name, client_spec: { class_name: provider } }, provider, around);
  throw badInput(
    deployment
      ? `The deployment ${name} uses ${className}, and Chartjury reads only ${[...CLIENTS.keys()].join(', ')}.`
      : `Nothing says where ${name} is served: it is not in ${around.deploymentsFile}, and there is no provider "${provider}".`,
    `Add it to either, or name other models with --model and --juror. ${HELP}`,
  );
}
