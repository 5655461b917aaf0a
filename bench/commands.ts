// Each command as a whole process, from start to exit.
import { readdirSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { median, range } from 'es-toolkit';
import { paths } from '../server/paths.ts';
import { atBothScales, growth, TIME_HEADINGS, whole, type Section, type Target } from './figures.ts';
import {
  benchmarkFiles,
  JURORS,
  MODELS,
  notesFor,
  onLocal,
  providerConfig,
  scriptedProvider,
} from './scripted-provider.ts';
import { chartsAsNdjson } from './simulated-charts.ts';
import { sparseRatings } from './simulated-ratings.ts';
import { CHARTJURY, inTemporaryFolder, measureProgram, writeFiles, type Cost } from './whole-process.ts';

interface Command {
  name: string;
  /** The small input. */
  input: string;
  args: string;
  files?: (scale: number) => Record<string, unknown>;
  /** That the scripted provider must see, on the small input. */
  calls?: number;
  target?: (large: Cost) => Target;
}

const models = `--model ${MODELS.map(onLocal).join(' ')}`;
const jurors = `--juror ${JURORS.map(onLocal).join(' ')}`;
const charts = (scale: number) => ({ 'charts.ndjson': chartsAsNdjson(10 * scale, 200) });
const CHARTS = '10 charts of 200 resources';

function ownScenarios(scale: number) {
  const text = readFileSync(join(paths.scenarios, 'clinical-decision-support/lab-trend.yaml'), 'utf8');
  const copies = range(20 * scale).map((n) => [`own/${n}.yaml`, text.replace(/^id: .*/m, `id: own-${n}`)]);
  return { 'own.yaml': { scenarios: 'own' }, ...Object.fromEntries(copies) };
}

/** Generated charts match no exam item, so the fixtures are copied under new ids. */
function copiedFixtures(scale: number) {
  const names = readdirSync(paths.fixtures).filter((name) => name.endsWith('.json'));
  const copies = names.flatMap((name) => {
    const text = readFileSync(join(paths.fixtures, name), 'utf8');
    return range(scale).map((n) => [`copies/${n}-${name}`, text.replace(/\b[\da-f]{16}\b/g, `$&-${n}`)]);
  });
  return Object.fromEntries(copies);
}

/** In order: the last three read what earlier runs saved. */
const COMMANDS: Command[] = [
  {
    name: 'scenarios',
    input: 'the library and 20 more',
    args: 'scenarios --config own.yaml',
    files: ownScenarios,
  },
  { name: 'cases', input: CHARTS, args: 'cases --fhir charts.ndjson --scenario all --json', files: charts },
  { name: 'run, charts', input: CHARTS, args: `run --fhir charts.ndjson ${models} ${jurors} --out charts` },
  {
    name: 'run, every probe and the audit',
    input: CHARTS,
    args: 'run --fhir charts.ndjson --per-patient 1 --probe all --audit --subgroups',
  },
  {
    name: 'run, an agent',
    input: CHARTS,
    args: `run --fhir charts.ndjson --scenario lab-trend --model ${onLocal(MODELS[0]!)}+tools`,
  },
  {
    name: 'run, an exam',
    input: '24 charts, the sample exam',
    args: 'run --fhir copies --exam sample --out exam',
    files: copiedFixtures,
  },
  {
    name: 'run, a benchmark',
    input: '10,000 calls of 4 KB',
    args: `run --benchmark benchmark.yaml ${models}`,
    files: (scale) => benchmarkFiles(notesFor(1250 * scale)),
    calls: 10_000,
    target: ({ peakMiB }) => ({
      name: 'A run of 100,000 calls',
      measured: (peakMiB * 2 ** 20) / 1e6,
      most: 1000,
      unit: 'MB',
    }),
  },
  {
    name: 'agreement',
    input: '1,000 sparse ratings',
    args: 'agreement ratings.csv',
    files: (scale) => ({ 'ratings.csv': stringify(sparseRatings(1000 * scale, 30, 3), { header: true }) }),
    target: ({ wallMs }) => ({
      name: 'Agreement on 10,000 sparse ratings',
      measured: wallMs,
      most: 2000,
      unit: 'ms',
    }),
  },
  { name: 'leaderboard', input: 'the run on charts', args: 'leaderboard charts' },
  { name: 'validity', input: 'the run on an exam', args: 'validity exam' },
  { name: 'report', input: 'the run on charts', args: 'report charts' },
];

const measureAll = (scale: number): Promise<Cost[]> =>
  inTemporaryFolder(async (folder) => {
    const { server, seen, baseUrl } = await scriptedProvider();
    for (const name of ['own', 'copies']) await mkdir(join(folder, name));
    await writeFiles(folder, { 'chartjury.yaml': providerConfig(baseUrl) });
    const costs = [];
    for (const { name, args, files, calls } of COMMANDS) {
      await writeFiles(folder, files?.(scale) ?? {});
      seen.calls = 0;
      costs.push(await measureProgram([CHARTJURY, ...args.split(' ')], folder));
      if (calls && seen.calls !== calls * scale) throw new Error(`${name} made ${seen.calls} calls.`);
    }
    server.close();
    return costs;
  });

export async function commands(): Promise<Section> {
  const [small, large] = await atBothScales(measureAll);
  return {
    table: [
      ['Command', 'Small input', ...TIME_HEADINGS, 'Large, CPU ms', 'CPU growth', 'Large, peak MiB'],
      ...COMMANDS.map(({ name, input }, at) => [
        name,
        input,
        ...growth(small[at]!.wallMs, large[at]!.wallMs),
        ...growth(small[at]!.cpuMs, large[at]!.cpuMs).slice(1),
        whole(large[at]!.peakMiB),
      ]),
    ],
    targets: COMMANDS.flatMap(({ target }, at) => target?.(large[at]!) ?? []),
  };
}

export async function help(): Promise<Section> {
  const times = [];
  for (let round = 0; round < 9; round++)
    times.push((await measureProgram([CHARTJURY, '--help'], '.')).wallMs);
  return { table: [], targets: [{ name: '`--help`', measured: median(times), most: 150, unit: 'ms' }] };
}
