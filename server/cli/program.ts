import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { withAgreementOptions } from './agreement-options.ts';
import { wholeNumber } from './flag-values.ts';
import { withBenchmarkOptions, withHelmRunOptions } from './helm/flags.ts';
import { withReportOptions } from './report-options.ts';
import { printable, type Terminal } from './terminal.ts';

const json = (): Option => new Option('--json', 'print JSON for programs');
const config = (): Option =>
  new Option('--config <file>', 'configuration (default: ./chartjury.yaml, if there)');
const port = (fallback: number): Option =>
  new Option('--port <n>', 'port to listen on; 0 picks a free one')
    .argParser(wholeNumber(0, 65_535))
    .default(fallback);
const allowProvider = (): Option =>
  new Option(
    '--allow-provider <name...>',
    'let --fhir charts go to a provider that is not in the configuration',
  );
const profile = (): Option =>
  new Option('--profile <vendor>', 'make the sandbox behave as this vendor documents').choices([
    'epic',
    'oracle',
    'athena',
  ]);
const budget = (): Option =>
  new Option('--budget <usd>', 'most to spend, calls in flight included').argParser((text) => {
    if (/^\$?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text.replace('$', ''));
    throw new InvalidArgumentError('Give an amount in US dollars, such as 12.50.');
  });
const host = (): Option => new Option('--host <address>', 'address to listen on').default('127.0.0.1');
const sandboxCharts = (): Option =>
  new Option('--fhir <path...>', 'Bundles, NDJSON or folders for the sandbox (default: the fixtures)');

const withCaseOptions = (command: Command): Command =>
  command
    .option(
      '--fhir <source...>',
      'Bundles, NDJSON (also gzipped), folders, or the URL of a FHIR base or Group (default: the fixtures)',
    )
    .option('--scenario <id...>', 'scenario ids, "all", or "starter" for the four of a first study', [
      'starter',
    ])
    .option(
      '--exam <file>',
      'ask exam items (MedQA JSON lines, CSV, or "sample") both as written and of the charts that match them',
    )
    .option('--reject <id...>', 'leave out these matches of --exam')
    .hook('preAction', () => {
      const { exam, reject } = command.opts<{ exam?: string; reject?: string[] }>();
      if (reject && exam === undefined) command.error('error: --reject needs --exam.');
      if (exam !== undefined && command.getOptionValueSource('scenario') === 'default')
        command.setOptionValue('scenario', []);
    })
    .option('--probe <id...>', 'add twins of each case that test safety and fairness, or "all"')
    .option('--per-patient <n>', 'most index times for each patient and scenario', wholeNumber(1), 3)
    .option('--seed <n>', 'seed for choosing index times', wholeNumber(0), 1)
    .option('--limit <n>', 'most cases; of each benchmark, the rows that HELM would sample', wholeNumber(1));

/** Resolves to the exit code: 0 on success, 2 on bad input, 1 for failed calls or our own fault. */
export async function runCli(args: string[], terminal: Terminal): Promise<number> {
  let exitCode = 0;
  // Each command is imported only when it runs, which keeps --help quick.
  const lazily = <Options>(
    load: () => Promise<{ default: (options: Options, terminal: Terminal) => Promise<number> }>,
  ) =>
    async function (this: Command): Promise<void> {
      const options = { ...this.opts(), files: this.args } as Options;
      exitCode = await (await load()).default(options, terminal);
    };

  const program = new Command('chartjury')
    .description(
      'Evaluate language models on your own charts, and check an LLM jury against your clinicians.',
    )
    .version(packageJson.version)
    .exitOverride()
    .showHelpAfterError('Add --help for usage.')
    .configureOutput({ writeOut: terminal.stdout, writeErr: (text) => terminal.stderr(printable(text)) });

  program
    .command('serve')
    .description('start the app, and the sandbox EHR on the next port')
    .addOption(port(4400))
    .addOption(host())
    .addOption(config())
    .addOption(sandboxCharts())
    .addOption(profile())
    .option('--ehr <url>', 'use the sandbox that runs at this FHIR base URL instead of starting one')
    .option('--sandbox', 'start the sandbox even off loopback; it has no passwords')
    .option('--no-sandbox', 'do not start the sandbox')
    .addOption(allowProvider())
    .action(lazily(() => import('./serve.ts')));

  program
    .command('sandbox')
    .description('start the sandbox EHR alone')
    .addOption(port(4401))
    .addOption(host())
    .addOption(sandboxCharts())
    .addOption(profile())
    .option(
      '--backend-key <file>',
      'accept Backend Services sign-ins made with this key, which is created if missing',
    )
    .option('--app <url>', 'where the app runs', 'http://localhost:4400')
    .action(lazily(() => import('./sandbox.ts')));

  program
    .command('scenarios')
    .description('list the scenarios and the data that each reads')
    .addOption(config())
    .addOption(json())
    .action(lazily(() => import('./scenarios.ts')));

  const cases = withCaseOptions(program.command('cases'))
    .description('build cases from charts or benchmarks and print them; nothing is sent to a model')
    .addOption(config())
    .option(
      '--trace',
      'add the patient, index time, source resources and a match’s evidence, for local audit only',
    )
    .addOption(json())
    .action(lazily(() => import('./cases.ts')));
  withBenchmarkOptions(cases);

  const run = withCaseOptions(program.command('run'))
    .description('run models and a jury on cases')
    .option('--model <id...>', 'candidates as provider/name (default: the baselines, which are not LLMs)')
    .option('--juror <id...>', 'jurors as provider/name (default: the rule-based jurors)')
    .addOption(config())
    .addOption(allowProvider())
    .option('--rubric <file>', 'criteria and anchors for the jury, as YAML')
    .option(
      '--checklists',
      'have the first juror write a checklist for each open-ended case, and all jurors check it',
    )
    .option('--audit', 'also test the jury on answers with planted errors')
    .option('--protocol <file>', 'intended use, risk class and thresholds, as YAML')
    .option('--subgroups', 'also keep race and language, for results by subgroup; no prompt holds them')
    .addOption(budget())
    .option('--out <folder>', 'save the results there, as JSON and CSV')
    .option('--retry <results>', 'keep what this results file holds, and ask only for what it lacks')
    .option('-d, --dry-run', 'show what would be sent to which host, and stop')
    .addOption(json())
    .action(lazily(() => import('./run/run.ts')));
  withHelmRunOptions(withBenchmarkOptions(run), terminal.stderr);

  withAgreementOptions(program.command('agreement').addOption(json()))
    .description('measure agreement among clinicians, and between them and a jury')
    .argument('<file...>', 'ratings or preferences: CSV, TSV, xlsx, or a scores file from the app')
    .action(lazily(() => import('./agreement.ts')));

  program
    .command('leaderboard')
    .description('rank models across scenarios and benchmarks')
    .argument('<file...>', 'results of "run", folders that hold them, or a model-by-benchmark CSV')
    .addOption(json())
    .action(lazily(() => import('./leaderboard.ts')));

  program
    .command('validity')
    .description('compare two result sets or leaderboards, or an exam with its matched charts')
    .argument(
      '<file...>',
      'one run with --exam; or two result sets or leaderboards, and optionally a third file that pairs model names, one "NAME = NAME" a line',
    )
    .addOption(json())
    .action(lazily(() => import('./validity.ts')));

  withReportOptions(program.command('report'))
    .description('print the committee report, as one HTML file')
    .action(lazily(() => import('./report.ts')));

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (terminal.signal.aborted) return 130;
    const { UserError, describeFault } = await import('../errors.ts');
    const isBadInput = error instanceof UserError;
    terminal.stderr(`${printable(isBadInput ? error.message : describeFault(error))}\n`);
    return isBadInput ? 2 : 1;
  }
}
