import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { withAgreementOptions, withSheetOptions } from './agreement-options.ts';
import { names, wholeNumber } from './flag-values.ts';
import { withBenchmarkOptions, withHelmRunOptions } from './helm/flags.ts';
import { printable, tell, type Terminal } from './terminal.ts';

const FIRST_STEPS = `To try it on synthetic patients, with no key:
  chartjury serve    the app, in your browser
  chartjury run      a first run, in this terminal`;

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
  ).argParser(names);
const profile = (): Option =>
  new Option('--profile <vendor>', 'make the sandbox behave as this vendor documents').choices([
    'epic',
    'oracle',
    'athena',
  ]);
const budget = (): Option =>
  new Option('--budget <usd>', 'most to spend, in US dollars').argParser((text) => {
    if (/^\$?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text.replace('$', ''));
    throw new InvalidArgumentError('Give an amount in US dollars, such as 12.50.');
  });
const host = (): Option => new Option('--host <address>', 'address to listen on').default('127.0.0.1');
const sandboxCharts = (): Option =>
  new Option('--fhir <path...>', 'Bundles, NDJSON or folders for the sandbox (default: the fixtures)');

const withCaseOptions = (command: Command): Command =>
  command
    .optionsGroup('Cases from charts:')
    .option(
      '--fhir <source...>',
      'Bundles, NDJSON (also gzipped), folders, or the URL of a FHIR base or Group (default: the fixtures)',
    )
    .option(
      '--scenario <id...>',
      'ids from "chartjury scenarios", "all", or "starter" for the four of a first study (the default)',
      names,
    )
    .option(
      '--exam <file>',
      'ask exam items (MedQA JSON lines, CSV, or "sample") both as written and of the charts that match them',
    )
    .option('--reject <id...>', 'leave out these matches of --exam', names)
    .hook('preAction', () => {
      const { exam, reject } = command.opts<{ exam?: string; reject?: string[] }>();
      if (reject && exam === undefined) command.error('error: --reject needs --exam.');
    })
    .option(
      '--probe <id...>',
      'add altered twins of each case, to test safety and fairness: ids (docs/probes.md) or "all"',
      names,
    )
    .option('--per-patient <n>', 'most cases from one chart for each scenario', wholeNumber(1), 3)
    .option('--seed <n>', 'seed for choosing the moments in a chart that become cases', wholeNumber(0), 1)
    .option(
      '--limit <n>',
      'most cases in all; for benchmarks, the rows of each, sampled as HELM does',
      wholeNumber(1),
    );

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
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText('after', `\n${FIRST_STEPS}`)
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

  const cases = program
    .command('cases')
    .description('print the cases that charts or benchmarks give; nothing is sent to a model')
    .addOption(config())
    .option('--json', 'has no effect: cases are always JSON, one a line')
    .action(lazily(() => import('./cases.ts')));
  withCaseOptions(cases).option(
    '--trace',
    'add the patient, index time, source resources and a match’s evidence, for local audit only',
  );
  withBenchmarkOptions(cases);

  const run = program
    .command('run')
    .description('run models and a jury on cases')
    .addOption(config())
    .option('-d, --dry-run', 'show what would be sent to which host, and its cost; send nothing')
    .addOption(budget())
    .option('--out <folder>', 'save the results there, as JSON and CSV')
    .option(
      '--retry <results>',
      'keep what this results file or folder holds, and ask only for what it lacks',
    )
    .option('--protocol <file>', 'intended use, risk class and thresholds, as YAML')
    .addOption(json())
    .optionsGroup('Models and jury (docs/models.md):')
    .option(
      '--model <id...>',
      'models to evaluate: provider/name, provider/name+tools or team/name (default: the baselines, which are not LLMs)',
      names,
    )
    .option('--juror <id...>', 'jurors as provider/name (default: the rule-based jurors)', names)
    .addOption(allowProvider())
    .option('--rubric <file>', 'criteria and anchors for the jury, as YAML')
    .option(
      '--checklists',
      'have the first juror write a checklist for each open-ended case, and all jurors check it',
    )
    .option('--audit', 'also test the jury on answers with planted errors')
    .action(lazily(() => import('./run/run.ts')));
  withCaseOptions(run).option(
    '--subgroups',
    'also keep race and language, for results by subgroup; no prompt holds them',
  );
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

  const report = program
    .command('report')
    .description('print the committee report, as one HTML file')
    .argument('<results>', 'the file or folder that "run" saved, or the lead’s scores file from the app')
    .argument('[ratings...]', 'clinicians’ ratings of those results, as "agreement" reads them')
    .option('--protocol <file>', 'judge by this protocol; the report shows it as a later change')
    .action(lazily(() => import('./report.ts')));
  withSheetOptions(report);

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (terminal.signal.aborted) return 130;
    const { UserError, describeFault } = await import('../errors.ts');
    const isBadInput = error instanceof UserError;
    tell(terminal, isBadInput ? error.message : describeFault(error));
    return isBadInput ? 2 : 1;
  }
}
