import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { wholeNumber } from '../flag-values.ts';

export interface BenchmarkOptions {
  benchmark?: string[];
  dataset?: string[];
  conf?: string[];
  confPaths?: string[];
  runEntries?: string[];
  runSpecs?: string[];
  limit?: number;
  maxEvalInstances?: number;
  modelsToRun?: string[];
  groupsToRun?: string[];
  priority?: number;
}

const SOURCES = ['benchmark', 'dataset', 'conf', 'confPaths', 'runEntries', 'runSpecs'] as const;
const HELM = "helm-run's flags (docs/helm.md):";

export const namesBenchmarks = (options: BenchmarkOptions): boolean =>
  SOURCES.some((source) => options[source] !== undefined);

const source = (flags: string, help?: string): Option =>
  new Option(flags, help).conflicts([
    'fhir',
    'scenario',
    'probe',
    'perPatient',
    'trace',
    'exam',
    'subgroups',
  ]);

/** What chooses the rows, for `cases` and `run` alike. */
export const withBenchmarkOptions = (command: Command): Command =>
  command
    .optionsGroup('Benchmarks, in place of charts:')
    .addOption(source('--benchmark <file...>', "custom benchmarks in MedHELM's YAML format"))
    .addOption(source('--conf <file...>', "MedHELM's run entries"))
    .addOption(source('--dataset <name=path...>', 'your own copies of public data sets'))
    .optionsGroup(HELM)
    .addOption(source('-c, --conf-paths <file...>', 'the same as --conf'))
    .addOption(source('-r, --run-entries <entry...>', 'run entries, written out'))
    .addOption(source('--run-specs <entry...>').hideHelp())
    .option('-m, --max-eval-instances <n>', 'rows to sample for an entry that sets no number', wholeNumber(1))
    .option('--models-to-run <name...>', 'keep entries of these models; fill in those that name none')
    .option('--groups-to-run <name...>', 'keep entries of these groups or benchmarks')
    .option('--priority <n>', 'keep entries of this priority or a lower number', wholeNumber(0))
    .hook('preAction', () => {
      const options = command.opts<BenchmarkOptions>();
      if (!namesBenchmarks(options) && (options.modelsToRun ?? options.groupsToRun ?? options.priority))
        command.error('error: --models-to-run, --groups-to-run and --priority need --conf or --run-entries.');
    });

const NO_CACHE = 'Chartjury keeps no cache';
const OWN_SERVER = 'serve the model with vLLM or llama.cpp, and list it in model_deployments.yaml';
const NO_PROXY = "HELM's proxy server is not used; list your endpoints in model_deployments.yaml";

/** These cannot change a score. */
const WITHOUT_EFFECT: Record<string, string> = {
  '--disable-cache': NO_CACHE,
  '--cache-instances': NO_CACHE,
  '--mongo-uri <uri>': NO_CACHE,
  '--log-config <file>': 'Chartjury keeps no log',
  '-t, --num-train-trials <n>': 'these benchmarks show no examples, so HELM too runs one trial',
  '--exit-on-error': 'a wrong key or model stops the run; any other failed call is missing, with exit code 1',
};

const REFUSED: Record<string, string> = {
  '--skip-completed-runs': 'give --retry with the earlier results, which skips every finished call',
  '--cache-instances-only': '"chartjury cases" prints the prompts',
  '--enable-huggingface-models <name...>': OWN_SERVER,
  '--enable-local-huggingface-models <path...>': OWN_SERVER,
  '--plugins <module...>': 'Chartjury runs no Python',
  '--runner-class-name <name>': 'Chartjury runs no Python',
  '--server-url <url>': NO_PROXY,
  '--api-key-path <file>': NO_PROXY,
};

export function withHelmRunOptions(command: Command, say: (text: string) => void): Command {
  const others = Object.entries({ ...WITHOUT_EFFECT, ...REFUSED }).map(([flags, reason]) => {
    const option = new Option(flags).hideHelp();
    command.addOption(option);
    return { option, reason, isRefused: flags in REFUSED };
  });
  return command
    .optionsGroup(HELM)
    .addOption(new Option('--suite <name>', 'save in <output-path>/runs/<name>').conflicts('out'))
    .addOption(
      new Option(
        '-o, --output-path <folder>',
        'the folder for --suite (default: benchmark_output)',
      ).conflicts('out'),
    )
    .option('-n, --num-threads <n>', 'most calls at once, to all models together', wholeNumber(1))
    .option('--local-path <folder>', 'holds model_deployments.yaml and credentials.conf (default: prod_env)')
    .addOption(new Option('--skip-instances').implies({ dryRun: true }).hideHelp())
    .hook('preAction', () => {
      for (const { option, reason, isRefused } of others) {
        if (command.getOptionValue(option.attributeName()) === undefined) continue;
        if (isRefused) command.error(`error: ${option.long} is not supported: ${reason}.`);
        say(`${option.long} has no effect: ${reason}.\n`);
      }
      const options = command.opts<
        BenchmarkOptions & Partial<Record<'suite' | 'outputPath' | 'localPath', string>>
      >();
      const { suite, outputPath, localPath } = options;
      if (localPath !== undefined && !namesBenchmarks(options))
        command.error('error: --local-path is for benchmarks. Charts go to the providers in --config.');
      // HELM always writes its results; Chartjury only when asked.
      if ((suite ?? outputPath) !== undefined)
        command.setOptionValue('out', join(outputPath ?? 'benchmark_output', 'runs', suite ?? 'default'));
    });
}
