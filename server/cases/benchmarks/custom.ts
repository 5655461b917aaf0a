import { z } from 'zod';
import { unique } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import { parseYaml } from '../../user-files.ts';
import type { MetricId } from '../case.ts';
import { metricIds, metricReferences } from '../metric-ids.ts';
import { categoryOf } from '../scenario-info.ts';
import { loadTaxonomy } from '../taxonomy.ts';
import type { Benchmark } from './benchmark.ts';
import { casesOf } from './custom-cases.ts';
import type { Open } from './open.ts';

export { openOnDisk, type Open } from './open.ts';

export interface CustomBenchmark extends Benchmark {
  /** Its rubric is `rubricFromJudgePrompt(prompt, promptFile, scale)`. */
  judging?: {
    prompt: string;
    promptFile: string;
    /** From the benchmark's YAML, for a prompt that does not state one. */
    scale?: { min: number; max: number };
    judges: { deployment: string; model: string }[];
  };
}

const SEE_DOCS = 'See docs/benchmarks.md.';

/** What each of MedHELM's names computes here. BERTScore needs a local encoder. */
const METRICS = {
  exact_match: ['exact_match', 'quasi_exact_match', 'prefix_exact_match', 'quasi_prefix_exact_match'],
  rouge_1: ['rouge_1'],
  rouge_2: ['rouge_2'],
  rouge_l: ['rouge_l'],
  'BERTScore-P': [],
  'BERTScore-R': [],
  'BERTScore-F': [],
  jury_score: ['jury_score'],
  field_match: ['field_match', 'field_coverage', 'answered_field_match'],
} satisfies Record<string, MetricId[]>;

const text = z.union([z.string().trim().min(1), z.number().transform(String)], 'fill it in');
const columns = z.union([z.array(text), text.transform((one) => [one])], 'list the columns, as [a, b]');
const scale = z
  .object({ min: z.int().min(0), max: z.int().max(100) }, 'write it as { min: 0, max: 5 }')
  .refine(({ min, max }) => min < max, 'min must be below max');

const metricNames = Object.keys(METRICS) as (keyof typeof METRICS)[];
const metricSchema = z
  .object({
    name: z.enum(metricNames, {
      error: ({ input }) => `${JSON.stringify(input)} is not one of ${metricNames.join(', ')}`,
    }),
    prompt_file: text.optional(),
    judges: z.array(z.object({ name: text, model_name: text })).nullish(),
    scale: scale.optional(),
    fields: columns.optional(),
  })
  .refine(
    ({ name, fields }) => name !== 'field_match' || fields?.length,
    'field_match needs fields: its columns',
  )
  .refine(({ name, prompt_file }) => name !== 'jury_score' || prompt_file, 'jury_score needs a prompt_file');

const isFieldMatch = ({ name }: { name: string }): boolean => name === 'field_match';

/** As in HELM, unknown keys are ignored. */
const configSchema = z.object({
  name: text,
  prompt_file: text,
  dataset_file: text,
  image_columns: columns.default([]),
  max_tokens: z.coerce.number().int().positive().default(1024),
  metrics: z
    .array(metricSchema)
    .min(1)
    .refine((all) => all.filter(({ name }) => name === 'jury_score').length < 2, 'list jury_score once')
    .refine(
      (all) => !all.some(isFieldMatch) || all.filter(({ name }) => name !== 'jury_score').length === 1,
      'field_match goes only with jury_score, because the other metrics need one answer',
    ),
  category: text.optional(),
  subcategory: text.optional(),
  scale: scale.optional(),
});

type Config = z.infer<typeof configSchema>;

/** Some fields, such as `plane`, have a metric of their own. */
const ownMetric = (field: string): MetricId[] =>
  metricIds.filter(
    (id) => id === `${field.toLowerCase()}_accuracy` && metricReferences[id]?.[0] === 'fields',
  );

function metricsOf({ name, metrics: named }: Config) {
  const metrics = unique<MetricId>(
    named.flatMap(({ name, fields = [] }) => [
      ...METRICS[name],
      ...(name === 'field_match' ? fields.flatMap(ownMetric) : []),
    ]),
  );
  const left = named.map((metric) => metric.name).filter((each) => METRICS[each].length === 0);
  if (left.length === 0) return { metrics, notices: [] };
  const problem = `${name}: ${left.join(', ')} ${left.length > 1 ? 'are' : 'is'} not computed, because BERTScore needs a local encoder.`;
  if (metrics.length === 0) throw badInput(problem, 'Add another metric, such as rouge_l or jury_score.');
  const main = left.includes(named[0]!.name) ? ` The main metric is ${metrics[0]} instead.` : '';
  return { metrics, notices: [`${problem} The other metrics run.${main}`] };
}

/** A benchmark in MedHELM's configurable format: a YAML file that names a prompt, a dataset and metrics. */
export async function readCustomBenchmark(yamlPath: string, open: Open): Promise<CustomBenchmark> {
  const yaml = await open(yamlPath);
  const config = parseYaml(yaml.text, yaml.name, configSchema, SEE_DOCS);
  const { metrics, notices } = metricsOf(config);
  if (/\.xlsx?$/i.test(config.dataset_file))
    throw badInput(
      `${config.dataset_file} is a workbook, which stores 001 as 1 and dates as numbers.`,
      `Save it as CSV UTF-8, and name that file in ${yaml.name}.`,
    );
  const jury = config.metrics.find(({ name }) => name === 'jury_score');
  const prompt = await open(config.prompt_file, yaml.name);
  const dataset = await open(config.dataset_file, yaml.name);
  const judge = jury && (await open(jury.prompt_file!, yaml.name));
  const built = await casesOf(
    {
      name: config.name,
      maxOutputTokens: config.max_tokens,
      metrics,
      imageColumns: config.image_columns,
      fields: config.metrics.find(isFieldMatch)?.fields,
    },
    { prompt, dataset, judge: judge?.text },
    open,
  );
  const { name, subcategory = null } = config;
  const category = config.category ?? (subcategory && categoryOf(await loadTaxonomy(), subcategory)) ?? null;
  return {
    info: { id: name, title: name, category, subcategory, source: 'benchmark' },
    ...built,
    notices: [...notices, ...built.notices],
    judging: judge && {
      prompt: judge.text,
      promptFile: judge.name,
      scale: jury.scale ?? config.scale,
      judges: (jury.judges ?? []).map((each) => ({ deployment: each.name, model: each.model_name })),
    },
  };
}
