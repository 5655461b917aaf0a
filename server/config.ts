import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { ownName, providerConfigSchema } from './models/provider-config.ts';
import { teamsSchema } from './models/team/config.ts';
import { ehrConfigSchema } from './smart/ehr-config.ts';
import { readYamlFile } from './user-files.ts';

export const configSchema = z
  .strictObject({
    /** The address at which browsers reach the app, where a reverse proxy stands in front of it. */
    publicUrl: z.url({ protocol: /^https?$/ }).optional(),
    /** The reverse proxies whose X-Forwarded-For is believed. */
    trustedProxies: z
      .array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'write an IP address or a CIDR range'))
      .refine((all) => !all.some((range) => range.endsWith('/0')), 'a /0 range would trust everyone')
      .default([]),
    /** From one address, which may be a whole hospital. */
    launchesPerMinute: z.int().positive().default(600),
    /** How long leads have to save after SIGTERM. */
    shutdownSeconds: z.int().min(0).max(3600).default(120),
    /** Whether a lead may download a study, encrypted, and open it again. */
    studyFiles: z.boolean().default(true),
    /** A folder of the site's own scenarios. */
    scenarios: z.string().optional(),
    providers: z.record(ownName, providerConfigSchema).default({}),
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
