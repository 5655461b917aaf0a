import { z } from 'zod';

export const MAX_CONCURRENCY = 256;

const rate = z.number().nonnegative();

/** US dollars for a million tokens. */
const priceSchema = z.strictObject({
  input: rate,
  output: rate,
  cacheRead: rate.optional(),
  cacheWrite: rate.optional(),
});

export const providerConfigSchema = z
  .strictObject({
    kind: z.enum(['openai', 'anthropic', 'openai-compatible']),
    baseUrl: z.url({ protocol: /^https?$/ }).optional(),
    // The pattern keeps a key that was pasted here out of later messages.
    apiKeyEnv: z
      .string()
      .regex(/^[A-Za-z_]\w*$/, 'give the name of an environment variable, not the key itself')
      .optional(),
    concurrency: z.int().positive().max(MAX_CONCURRENCY).default(8),
    /** Model names offered on the Set-up screen. Any other name can be typed. */
    models: z.array(z.string()).default([]),
    contextTokens: z.int().positive().optional(),
    /** Added to each output limit, because reasoning is spent from the same budget. */
    reasoningTokens: z.int().nonnegative().optional(),
    reasoningEffort: z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']).optional(),
    temperature: z.number().min(0).max(2).optional(),
    tokenLimitName: z.enum(['max_tokens', 'max_completion_tokens']).optional(),
    /** Whether the server takes a JSON schema for jurors' verdicts. */
    structuredOutput: z.boolean().optional(),
    /** Whether its models take images, or the names of those that do. */
    images: z.union([z.boolean(), z.array(z.string())]).optional(),
    /** By model name; `*` is for the rest. */
    prices: z.record(z.string(), priceSchema).optional(),
    /** Whether to mark what is to be cached, where the model's name does not tell. */
    cacheBreakpoints: z.boolean().optional(),
    timeoutSeconds: z.number().positive().max(86_400).optional(),
    retries: z.int().nonnegative().max(20).optional(),
  })
  .superRefine((config, context) => {
    const { kind, baseUrl, temperature, reasoningEffort, tokenLimitName } = config;
    const refuse = (key: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [key], message });
    if (kind === 'openai-compatible' && baseUrl === undefined)
      refuse('baseUrl', 'an openai-compatible provider needs one, such as http://127.0.0.1:8080/v1');
    if ((config.reasoningTokens ?? 0) >= (config.contextTokens ?? Infinity))
      refuse('reasoningTokens', 'must be less than contextTokens');
    if (kind !== 'anthropic') return;
    if (temperature !== undefined) refuse('temperature', "Anthropic's API takes none");
    if (tokenLimitName !== undefined) refuse('tokenLimitName', "Anthropic's API has only one");
    if (reasoningEffort === 'none' || reasoningEffort === 'minimal')
      refuse('reasoningEffort', "Anthropic's lowest is low");
  });

export type ProviderConfig = z.infer<typeof providerConfigSchema>;

/** What a site calls a provider or a team. It becomes part of a model's id. */
export const ownName = z.string().regex(/^[\w.-]+$/, 'use only letters, digits, _, . and - in the name');
