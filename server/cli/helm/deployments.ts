import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { badInput, parseInput } from '../../errors.ts';
import { readTextFile, readYamlFile } from '../../user-files.ts';
import type { Terminal } from '../terminal.ts';
import { HELP, type ModelName } from './entries.ts';
import { parseHocon } from './hocon.ts';

const tokens = z.coerce.number().int().positive().nullish();

const deploymentSchema = z.object({
  name: z.string(),
  model_name: z.string().nullish(),
  max_sequence_length: tokens,
  max_sequence_and_generated_tokens_length: tokens,
  deprecated: z.boolean().nullish(),
  client_spec: z.looseObject({ class_name: z.string(), args: z.record(z.string(), z.unknown()).nullish() }),
});

export type Deployment = z.infer<typeof deploymentSchema>;

const deploymentsSchema = z.object({ model_deployments: z.array(deploymentSchema).nullable() }).optional();

const credentialsSchema = z.looseObject({
  deployments: z.record(z.string(), z.string().optional()).default({}),
});

/** What HELM keeps in its --local-path. */
export interface LocalFiles {
  deploymentsFile: string;
  deployments: Deployment[];
  credentials: z.infer<typeof credentialsSchema>;
}

export async function readLocalFiles(folder: string | undefined, env: Terminal['env']): Promise<LocalFiles> {
  if (folder !== undefined && !existsSync(folder))
    throw badInput(`There is no folder ${folder}.`, 'Check --local-path.');
  const deploymentsFile = join(folder ?? 'prod_env', 'model_deployments.yaml');
  const keysFile = join(folder ?? 'prod_env', 'credentials.conf');
  const listed = existsSync(deploymentsFile)
    ? await readYamlFile(deploymentsFile, deploymentsSchema, HELP)
    : undefined;
  const keys = existsSync(keysFile) ? parseHocon(await readTextFile(keysFile), keysFile, env) : {};
  return {
    deploymentsFile,
    deployments: listed?.model_deployments ?? [],
    credentials: parseInput(credentialsSchema, keys, keysFile, HELP),
  };
}

/** A deployment that is named is never replaced by another of its model: that could be another host. */
export function findDeployment(
  { model, deployment }: ModelName,
  { deployments, deploymentsFile }: LocalFiles,
): Deployment | undefined {
  const named = deployments.findLast(({ name }) => name === (deployment ?? model));
  if (named?.model_name && deployment && model && named.model_name !== model)
    throw badInput(
      `In ${deploymentsFile}, ${deployment} serves ${named.model_name}, not ${model}.`,
      'Make the two names agree.',
    );
  if (named || deployment) return named;
  const serving = deployments.filter((each) => each.model_name === model && !each.deprecated);
  if (serving.length <= 1) return serving[0];
  throw badInput(
    `${model} has several deployments in ${deploymentsFile}.`,
    `Name one of them: ${serving.map(({ name }) => name).join(', ')}.`,
  );
}
