import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { providerConfigSchema } from './models/provider-config.ts';
import { teamsSchema } from './models/team/config.ts';
import { ehrConfigSchema } from './smart/ehr-config.ts';
import { readYamlFile } from './user-files.ts';

export const configSchema = z
  .strictObject({
    /** The address at which browsers reach the app, where a reverse proxy stands in front of it. */
    publicUrl: z.url({ protocol: /^https?$/ }).optional(),
    /** Whether a lead may download a study, encrypted, and open it again. */
    studyFiles: z.boolean().default(true),
    /** A folder of the site's own scenarios. */
    scenarios: z.string().optional(),
    providers: z.record(z.string().regex(/^[\w.-]+$/), providerConfigSchema).default({}),
    teams: teamsSchema,
    ehrs: z.array(ehrConfigSchema).default([]),
  })
  .prefault({});

export type Config = z.infer<typeof configSchema>;

/** Paths in the file count from its own folder. */
export async function loadConfig(file: string | undefined): Promise<Config> {
  if (file === undefined) return configSchema.parse({});
  const config = await readYamlFile(file, configSchema, 'See docs/configuration.md.');
  for (const client of config.ehrs.flatMap((ehr) => [ehr, ehr.backend])) {
    if (client?.privateKeyFile) client.privateKeyFile = resolve(dirname(file), client.privateKeyFile);
  }
  return { ...config, scenarios: config.scenarios && resolve(dirname(file), config.scenarios) };
}
