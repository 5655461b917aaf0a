import { z } from 'zod';

export const providerConfigSchema = z.strictObject({
  kind: z.enum(['openai', 'anthropic', 'openai-compatible']),
  baseUrl: z.url({ protocol: /^https?$/ }).optional(),
  apiKeyEnv: z.string().optional(),
  concurrency: z.int().positive().default(8),
  /** Model names offered on the Set-up screen. Any other name can be typed. */
  models: z.array(z.string()).default([]),
});

export type ProviderConfig = z.infer<typeof providerConfigSchema>;
