import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { badInput, parseInput } from '../../errors.ts';
import { readTextFile, readYamlFile } from '../../user-files.ts';
import { parseHocon } from './hocon.ts';

export const HELP = 'See docs/helm.md.';

/** A model as HELM's files name it: by its name, by where it is served, or by both. */
export interface ModelName {
  model?: string;
  deployment?: string;
}

const count = z.coerce.number().int().positive();

const argumentsSchema = z.looseObject({
  model: z.string().optional(),
  model_deployment: z.string().optional(),
  config_path: z.string().optional(),
  data_path: z.string().optional(),
  jury_config_path: z.string().optional(),
  subset: z.string().optional(),
  max_eval_instances: count.optional(),
  num_output_tokens: count.optional(),
  temperature: z.coerce.number().min(0).max(2).optional(),
});

/** Arguments that ask for what is done anyway. */
const DEFAULTS = ['max_train_instances=0', 'num_train_trials=1', 'language=en'];

export interface RunEntry {
  /** For messages. */
  place: string;
  runId: string;
  args: z.infer<typeof argumentsSchema>;
  priority?: number;
  groups: string[];
}

/** `run_id:key=value,...`, which has no escapes (HELM's object_spec.py). */
export function parseEntry(description: string, place: string, folder = '.'): RunEntry {
  const [, runId = '', rest = ''] = /^([^:]*):?([^]*)$/.exec(description)!;
  const written = rest.split(',').filter((each) => each.trim());
  const pairs = written.map((each): [string, string] => {
    const [, key, value] = /^\s*(\w+)\s*=\s*(\S.*?)\s*$/.exec(each) ?? [];
    if (key === undefined || value === undefined)
      throw badInput(`${place}: "${each.trim()}" is not key=value.`, HELP);
    const besideFile = key.endsWith('_path') && !existsSync(value) && existsSync(resolve(folder, value));
    return [key, besideFile ? resolve(folder, value) : value];
  });
  const asked = Object.fromEntries(pairs.filter((pair) => !DEFAULTS.includes(pair.join('='))));
  return { place, runId: runId.trim(), args: parseInput(argumentsSchema, asked, place, HELP), groups: [] };
}

/** An argument that is dropped would give a score that looks like HELM's and is not. */
export function requireKnownArguments({ place, args }: RunEntry): void {
  const known = Object.keys(argumentsSchema.shape);
  const unknown = Object.keys(args).filter((key) => !known.includes(key));
  if (unknown.length > 0)
    throw badInput(
      `${place}: Chartjury does not apply ${unknown.join(', ')}.`,
      `Remove it. These are read: ${known.join(', ')}.`,
    );
}

const confSchema = z.object({
  entries: z.array(
    z.strictObject({
      description: z.string(),
      priority: z.coerce.number().int().optional(),
      groups: z.array(z.string()).default([]),
    }),
  ),
});

export async function readEntries(file: string): Promise<RunEntry[]> {
  const { entries } = parseInput(confSchema, parseHocon(await readTextFile(file), file, {}), file, HELP);
  return entries.map(({ description, ...rest }, index) => ({
    ...parseEntry(description, `${file}, entry ${index + 1}`, dirname(file)),
    ...rest,
  }));
}

const judgesSchema = z.object({
  judges: z.array(z.object({ model: z.string(), model_deployment: z.string().optional() })).min(1),
});

export async function readJudges(file: string): Promise<ModelName[]> {
  const { judges } = await readYamlFile(file, judgesSchema, HELP);
  return judges.map(({ model, model_deployment }) => ({ model, deployment: model_deployment }));
}
