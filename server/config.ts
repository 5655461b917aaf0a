import { z } from 'zod';
import { providerConfigSchema } from './models/provider-config.ts';
import { ehrConfigSchema } from './smart/ehr-config.ts';
import { readYamlFile } from './user-files.ts';

export const configSchema = z
  .strictObject({
    /** The address at which browsers reach the app, where a reverse proxy stands in front of it. */
    publicUrl: z.url({ protocol: /^https?$/ }).optional(),
    providers: z.record(z.string().regex(/^[\w.-]+$/), providerConfigSchema).default({}),
    ehrs: z.array(ehrConfigSchema).default([]),
  })
  .prefault({});

export type Config = z.infer<typeof configSchema>;

export const loadConfig = async (file: string | undefined): Promise<Config> =>
  file === undefined
    ? configSchema.parse({})
    : readYamlFile(file, configSchema, 'See docs/configuration.md.');
