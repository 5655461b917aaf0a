import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openOnDisk, readCustomBenchmark, type CustomBenchmark } from '../../cases/benchmarks/custom.ts';
import { rowCount, sampleCases } from '../../cases/benchmarks/sample.ts';
import { datasetForRunId, datasetNames, loadDataset } from '../../cases/datasets/index.ts';
import { groupBy, unique } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import { HELP, parseEntry, readEntries, requireKnownArguments, type RunEntry } from './entries.ts';
import type { BenchmarkOptions } from './flags.ts';

const CUSTOM = 'medhelm_configurable_benchmark';

/** What --benchmark and --dataset name is an entry without a model. */
export interface Entry extends RunEntry {
  dataset?: string;
  isFlag?: boolean;
}

export interface Selected {
  benchmark: CustomBenchmark;
  entries: Entry[];
}

function datasetPaths(flags: string[]): Map<string, string> {
  const paths = new Map<string, string>();
  for (const flag of unique(flags)) {
    const [, written = '', path] = /^([^=]+)=(.+)$/.exec(flag) ?? [];
    const name = datasetNames.find((each) => each === written.toLowerCase()) ?? datasetForRunId(written);
    if (!name || !path)
      throw badInput(
        `--dataset ${flag} names no data set and path.`,
        `Write NAME=PATH, with one of ${datasetNames.join(', ')}.`,
      );
    if (paths.has(name))
      throw badInput(`--dataset names ${name} twice.`, 'Give the folder that holds its files.');
    paths.set(name, path);
  }
  return paths;
}

async function allEntries(options: BenchmarkOptions, datasets: string[]): Promise<Entry[]> {
  const files = unique([...(options.conf ?? []), ...(options.confPaths ?? [])]);
  const typed = [...(options.runEntries ?? []), ...(options.runSpecs ?? [])];
  const written = [
    ...(await Promise.all(files.map(readEntries))).flat(),
    ...typed.map((each, index) => ({ ...parseEntry(each, `Run entry ${index + 1}`), priority: 1 })),
  ].map((entry) => ({ ...entry, dataset: datasetForRunId(entry.runId) }));
  const flag = { isFlag: true, groups: [] };
  return [
    ...written,
    ...(options.benchmark ?? []).map((file) => ({
      ...flag,
      place: file,
      runId: CUSTOM,
      args: { config_path: file },
    })),
    ...datasets
      .filter((name) => !written.some(({ dataset }) => dataset === name))
      .map((dataset) => ({ ...flag, place: `--dataset ${dataset}`, runId: dataset, dataset, args: {} })),
  ];
}

/** As in helm-run, --models-to-run fills in an entry that names no model, or a kind such as `text`. */
function forModels(entry: Entry, wanted: string[] | undefined): Entry[] {
  const { model_deployment: deployment } = entry.args;
  const model = entry.args.model?.includes('/') ? entry.args.model : undefined;
  const naming = (name?: string): Entry => ({ ...entry, args: { ...entry.args, model: name } });
  if (!wanted) return [naming(model)];
  if (!model && !deployment) return wanted.map(naming);
  return wanted.some((name) => name === model || name === deployment) ? [naming(model)] : [];
}

/** MedDialog's subsets are folders of the data set, and each is a benchmark of its own. */
function pathOf({ runId, dataset, args, place }: Entry, paths: Map<string, string>): string | undefined {
  if (runId === CUSTOM) {
    if (args.config_path) return args.config_path;
    throw badInput(`${place} has no config_path.`, "Add config_path= and the benchmark's YAML file.");
  }
  const path = dataset && (paths.get(dataset) ?? args.data_path);
  if (!path || !args.subset || path.includes(args.subset)) return path;
  const file = join(path, args.subset, 'test.json');
  if (existsSync(file)) return file;
  throw badInput(
    `${place} asks for the subset ${args.subset}, which is not in ${path}.`,
    'Give the folder that holds it.',
  );
}

function requireLoadable(entries: Entry[], paths: Map<string, string>): void {
  const lacking = entries.filter((entry) => !pathOf(entry, paths));
  if (lacking.length === 0) return;
  const unknown = unique(lacking.filter(({ dataset }) => !dataset).map(({ runId }) => runId));
  const flags = unique(lacking.flatMap(({ dataset }) => (dataset ? `${dataset}=PATH` : [])));
  throw badInput(
    [
      ...(unknown.length > 0 ? [`Chartjury has no loader for ${unknown.join(', ')}.`] : []),
      ...(flags.length > 0 ? [`Chartjury downloads no data, so add --dataset ${flags.join(' ')}.`] : []),
    ].join(' '),
    `To run only some entries, name them with --groups-to-run. ${HELP}`,
  );
}

async function load({ dataset, args }: Entry, path: string): Promise<CustomBenchmark> {
  if (!dataset) return readCustomBenchmark(path, openOnDisk);
  const benchmark = await loadDataset(dataset, path);
  if (!args.subset) return benchmark;
  const { info, cases } = benchmark;
  const id = `${info.id}-${args.subset}`;
  return {
    ...benchmark,
    info: { ...info, id, title: `${info.title} (${args.subset})` },
    cases: cases.map((each) => ({ ...each, id: `${each.id}-${args.subset}`, scenario: id })),
  };
}

/** The benchmarks that the flags ask for, each read once, with the entries that name it. */
export async function selectBenchmarks(options: BenchmarkOptions): Promise<Selected[]> {
  const { priority = Infinity, groupsToRun, modelsToRun } = options;
  const isWanted = ({ groups, runId, dataset }: Entry, ...names: string[]): boolean =>
    groupsToRun?.some((group) =>
      [...groups, runId, runId.replace(/^medhelm_/, ''), dataset, ...names].includes(group),
    ) ?? true;
  const paths = datasetPaths(options.dataset ?? []);
  // A custom benchmark's group is its name, which is known once it is read.
  const entries = (await allEntries(options, [...paths.keys()]))
    .filter((entry) => (entry.priority ?? 0) <= priority && (entry.runId === CUSTOM || isWanted(entry)))
    .flatMap((entry) => forModels(entry, modelsToRun));
  requireLoadable(entries, paths);
  entries.forEach(requireKnownArguments);

  const selected: Selected[] = [];
  const sourceOf = (entry: Entry): string =>
    [entry.dataset, entry.args.subset, resolve(pathOf(entry, paths)!)].join();
  for (const alike of groupBy(entries, sourceOf).values()) {
    const benchmark = await load(alike[0]!, pathOf(alike[0]!, paths)!);
    const { id, title } = benchmark.info;
    const kept = alike.filter((entry) => isWanted(entry, id, title));
    if (kept.length === 0) continue;
    const namesake = selected.find((each) => each.benchmark.info.id === id);
    if (namesake)
      throw badInput(
        `Two different benchmarks are named ${id} (${namesake.entries[0]!.place}; ${kept[0]!.place}).`,
        'Give each its own name, or run them apart.',
      );
    selected.push({ benchmark, entries: kept });
  }
  if (selected.length > 0) return selected;
  throw badInput(
    'No run entry is left to run.',
    'Check the entries, --priority, --models-to-run and --groups-to-run.',
  );
}

/** An entry's number beats --max-eval-instances, as in HELM; --limit caps both. */
export const limitOf = ({ args }: Entry, options: BenchmarkOptions): number =>
  Math.min(args.max_eval_instances ?? options.maxEvalInstances ?? Infinity, options.limit ?? Infinity);

/** The rows that any of its entries asks for. A smaller sample is always part of a larger one. */
export function sampled({ benchmark, entries }: Selected, options: BenchmarkOptions): CustomBenchmark {
  const limit = Math.max(...entries.map((entry) => limitOf(entry, options)));
  const rows = rowCount(benchmark);
  if (limit >= rows) return benchmark;
  const notice = `HELM's sample of ${limit} of ${rows} rows, which is not stratified and changes when a row is added.`;
  return { ...benchmark, cases: sampleCases(benchmark, limit), notices: [...benchmark.notices, notice] };
}
