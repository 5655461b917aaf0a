import type { ProviderConfig } from './provider-config.ts';

/**
 * The providers that need no configuration. Each key goes to its own address and no other. Only models on the
 * price list are suggested, because a budget is refused for any other.
 */
export const hosted = {
  openai: {
    baseUrl: 'https://api.openai.com/v1',
    apiKeyEnv: 'OPENAI_API_KEY',
    contextTokens: 128_000,
    models: ['gpt-6.1-sol', 'gpt-5.6-terra', 'gpt-6-luna'],
  },
  anthropic: {
    baseUrl: 'https://api.anthropic.com',
    apiKeyEnv: 'ANTHROPIC_API_KEY',
    contextTokens: 200_000,
    models: ['claude-opus-5-5', 'claude-sonnet-5-5', 'claude-haiku-5-5'],
  },
};

/** A provider's configuration with its defaults filled in. */
export function settingsOf(config: ProviderConfig) {
  const isCompatible = config.kind === 'openai-compatible';
  const home = config.kind === 'openai-compatible' ? undefined : hosted[config.kind];
  const baseUrl = config.baseUrl ?? home!.baseUrl;
  const atHome = home && new URL(baseUrl).origin === new URL(home.baseUrl).origin ? home : undefined;
  const contextTokens = config.contextTokens ?? home?.contextTokens ?? null;
  return {
    ...config,
    baseUrl,
    host: new URL(baseUrl).host,
    isOpenAi: config.kind === 'openai' || new URL(baseUrl).host === 'api.openai.com',
    apiKeyEnv: config.apiKeyEnv ?? atHome?.apiKeyEnv,
    models: config.models.length > 0 ? config.models : (atHome?.models ?? []),
    contextTokens,
    // A small context has no room to set aside.
    reasoningTokens: config.reasoningTokens ?? (isCompatible || contextTokens! < 32_000 ? 0 : 8192),
    // OpenAI's reasoning models reject the older name; DeepSeek and Ollama ignore the newer.
    tokenLimitName: config.tokenLimitName ?? (isCompatible ? 'max_tokens' : 'max_completion_tokens'),
    structuredOutput: config.structuredOutput ?? !isCompatible,
    timeoutMs: Math.ceil((config.timeoutSeconds ?? 600) * 1000),
    cutsHangs: config.timeoutSeconds === undefined,
    retries: config.retries ?? 9,
  };
}

export type ProviderSettings = ReturnType<typeof settingsOf>;
