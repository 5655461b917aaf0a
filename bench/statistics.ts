// The speed of the statistics: npm run build, then PINGOUIN_ENV=FOLDER npm run bench:statistics
// FOLDER is outside the checkout: micromamba create -p FOLDER -c conda-forge pingouin
// Exits with 1 where a target is missed.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { median, range } from 'es-toolkit';
import { z } from 'zod';
import { table } from '../server/cli/terminal.ts';
import { seededRandom } from '../server/random.ts';
import { analyseAgreement } from '../server/report/agreement/agreement.ts';
import type { Estimate } from '../server/stats/estimate.ts';
import { fitReml, remlIccs } from '../server/stats/reml.ts';
import { simulated, sparseRatings } from './simulated-ratings.ts';
import { CHARTJURY } from './whole-process.ts';

const RESAMPLES = 1000;
const MIN_SPEED_UP = 50;
const MAX_ANALYSIS_MS = 2000;
const REPEATS = 3;

const pingouinSchema = z.object({
  version: z.string(),
  ms: z.number(),
  estimate: z.number(),
  lower: z.number(),
  upper: z.number(),
});

function timed<T>(work: () => T): { result: T; ms: number } {
  const start = performance.now();
  return { result: work(), ms: performance.now() - start };
}

function judged(text: string, onTarget: boolean): string {
  if (!onTarget) process.exitCode = 1;
  return onTarget ? text : `${text} MISSED`;
}

const shown = ({ estimate, lower, upper }: Omit<Estimate, 'reason'>): string =>
  `${estimate?.toFixed(6)} (${lower?.toFixed(3)} to ${upper?.toFixed(3)})`;

/** Ours is a first call, before the compiler has warmed up. Pingouin's start and first call are not timed. */
function bootstraps(environment: string): string[][] {
  const items = simulated({ patients: 500, itemsPerPatient: 1, clinicians: 4, cliniciansPerItem: 4 });
  const scores = items.map((item) => item.scores);
  const theirs = pingouinSchema.parse(
    JSON.parse(
      execFileSync(join(environment, 'bin/python'), [join(import.meta.dirname, 'pingouin_bootstrap.py')], {
        input: JSON.stringify({ table: scores, resamples: RESAMPLES }),
        encoding: 'utf8',
      }),
    ),
  );
  const clusters = scores.map((row) => [{ raters: range(row.length), scores: row }]);
  const { result, ms } = timed(() =>
    remlIccs(fitReml(clusters), { resamples: RESAMPLES, random: seededRandom(1) }),
  );
  const icc = result.icc['ICC(2,1)'];
  // On a complete table REML gives ANOVA's estimate.
  if (result.resamples !== RESAMPLES || !(Math.abs(icc.estimate! - theirs.estimate) < 1e-6))
    throw new Error('Chartjury and pingouin did not do the same work.');
  const speedUp = theirs.ms / ms;
  return [
    [`pingouin ${theirs.version}`, shown(theirs), theirs.ms.toFixed(0), '1x'],
    ['Chartjury', shown(icc), ms.toFixed(0), judged(`${speedUp.toFixed(0)}x`, speedUp >= MIN_SPEED_UP)],
  ];
}

function analysis(folder: string, clinicians: number, criteria: number): string[] {
  const rows = sparseRatings(10_000, clinicians, criteria);
  const file = join(folder, 'ratings.csv');
  writeFileSync(file, stringify(rows, { header: true }));
  const times = [
    () => analyseAgreement(rows),
    () => execFileSync(process.execPath, [CHARTJURY, 'agreement', file, '--json'], { maxBuffer: Infinity }),
  ].map((work) => median(range(REPEATS).map(() => timed<unknown>(work).ms)));
  return [
    String(clinicians),
    String(criteria),
    ...times.map((ms) =>
      judged(`${ms.toFixed(0)} (${(ms / MAX_ANALYSIS_MS).toFixed(2)}x)`, ms <= MAX_ANALYSIS_MS),
    ),
  ];
}

const environment = process.env.PINGOUIN_ENV;
if (!environment) throw new Error('Set PINGOUIN_ENV to the folder of a conda environment that has pingouin.');

console.log(`${RESAMPLES} resamples of 500 items by 4 raters`);
console.log(table(['Code', 'ICC(2,1)', 'ms', 'Speed'], bootstraps(environment)));

const folder = mkdtempSync(join(tmpdir(), 'chartjury-bench-'));
try {
  console.log(
    `10,000 sparse ratings. Medians of ${REPEATS}; ratios are to the target of ${MAX_ANALYSIS_MS} ms.`,
  );
  console.log(
    table(
      ['Clinicians', 'Criteria', 'Function ms', 'Command ms'],
      [10, 30, 100].flatMap((clinicians) => [1, 3].map((criteria) => analysis(folder, clinicians, criteria))),
    ),
  );
} finally {
  rmSync(folder, { recursive: true });
}
