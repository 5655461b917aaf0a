// Do the 95% intervals hold the truth, and does the verdict keep out a worse jury?
// npm run bench:coverage [-- STUDIES]. Exits with 1 where a target is missed.
import { range } from 'es-toolkit';
import { table } from '../server/cli/terminal.ts';
import { seededRandom } from '../server/random.ts';
import { analyseAgreement, type AgreementBlock, type Verdict } from '../server/report/agreement/agreement.ts';
import type { RatingRow } from '../server/report/ratings/rating-row.ts';
import { rowsOf, simulate, trueValues, type Design, type Figure, type Jury } from './simulated-study.ts';

const STUDIES = Number(process.argv[2] ?? 1000);
const MIN_COVERAGE = 0.9;
const MAX_WRONG_PASSES = 0.05;
/** A true difference just past the default margin of 0.10. */
const JUST_WORSE = -0.105;
/** Fewer than the default, which only adds noise to the bounds. */
const RESAMPLES = 1000;

const COMPLETE: Design = {
  patients: 40,
  itemsPerPatient: 5,
  clinicians: 3,
  cliniciansPerItem: 3,
  noise: 0.6,
  shared: { quality: 0.5, error: 0.3 },
};
const SPARSE: Design = { ...COMPLETE, clinicians: 6, cliniciansPerItem: 2 };
const ALIKE = { quality: 0.8, error: 0.3 };

const FIGURES: Record<Figure, string> = {
  clinicians: "Clinicians' ICC",
  jury: "Jury's ICC",
  absolute: 'Absolute difference',
  consistency: 'Consistency difference',
};

const intervalsOf = ({ clinicians, jury }: AgreementBlock) => ({
  clinicians: clinicians.icc['ICC(2,1)'],
  jury: jury!.icc['ICC(2,1)'],
  absolute: jury!.likeForLike!['ICC(2,1)'],
  consistency: jury!.likeForLike!['ICC(3,1)'],
});

const asClinician = ({ noise }: Design): Jury => ({ noise, leniency: 0 });

/** Raises one fault, by the secant method, until the worse of the two true differences is just past the margin. */
function justWorse(design: Design, fault: keyof Jury): Jury {
  const jury = (size: number): Jury => ({ ...asClinician(design), [fault]: size });
  const at = (size: number) => {
    const { absolute, consistency } = trueValues(design, jury(size));
    return { size, miss: Math.min(absolute, consistency) - JUST_WORSE };
  };
  let [before, last] = [at(0.7), at(0.9)];
  while (Math.abs(last.miss) > 0.001)
    [before, last] = [
      last,
      at(last.size - (last.miss * (last.size - before.size)) / (last.miss - before.miss)),
    ];
  return jury(last.size);
}

let seed = 0;
const studies = (draw: (random: () => number) => RatingRow[]): AgreementBlock[] =>
  range(STUDIES).map(
    () => analyseAgreement(draw(seededRandom(++seed)), { resamples: RESAMPLES }).criteria.accuracy!,
  );

const shareOf = (blocks: AgreementBlock[], holds: (block: AgreementBlock) => boolean): number =>
  blocks.filter(holds).length / blocks.length;

const called = (blocks: AgreementBlock[], verdict: Verdict): number =>
  shareOf(blocks, ({ jury }) => jury!.verdict === verdict);

function percent(share: number, onTarget = true): string {
  if (!onTarget) process.exitCode = 1;
  return `${(100 * share).toFixed(1)}%${onTarget ? '' : ' MISSED'}`;
}

function measured(names: string[], design: Design, jury: Jury): string[] {
  console.error(`${names.join(', ')}...`);
  const truth = trueValues(design, jury);
  const blocks = studies((random) => rowsOf(simulate(design, jury, random)));
  const coverage = (Object.keys(FIGURES) as Figure[]).map((figure) => {
    // A missing interval counts as a miss.
    const share = shareOf(blocks, (block) => {
      const { lower, upper } = intervalsOf(block)[figure];
      return lower !== null && upper !== null && lower <= truth[figure] && truth[figure] <= upper;
    });
    return `${percent(share, share >= MIN_COVERAGE)} (${truth[figure].toFixed(3)})`;
  });
  const passes = called(blocks, 'non-inferior');
  const isWorse = Math.min(truth.absolute, truth.consistency) < -0.1;
  return [
    ...names,
    ...coverage,
    percent(passes, !isWorse || passes <= MAX_WRONG_PASSES),
    percent(called(blocks, 'inferior')),
  ];
}

/** The jury gives every real answer a 4. It and the clinicians all give a baseline's answers a 1. */
function constantJury(name: string, design: Design): string[] {
  console.error(`Constant jury, ${name}...`);
  const blocks = studies((random) => {
    const items = simulate(design, asClinician(design), random);
    const easy = items.filter((_, index) => index % design.itemsPerPatient === 0);
    return [
      ...rowsOf(items.map((item) => ({ ...item, jury: 4 }))),
      ...rowsOf(easy, 'baseline/abstain').map((row) => ({ ...row, score: 1 })),
    ];
  });
  const passes = called(blocks, 'non-inferior');
  return [name, percent(passes, passes === 0), percent(called(blocks, 'inferior'))];
}

const rows = Object.entries({ Complete: COMPLETE, Sparse: SPARSE }).flatMap(([name, design]) => [
  measured([name, 'as a clinician'], design, asClinician(design)),
  measured([name, 'too noisy'], design, justWorse(design, 'noise')),
  measured([name, 'too kind'], design, justWorse(design, 'leniency')),
  measured([`${name}, alike`, 'as a clinician'], { ...design, shared: ALIKE }, asClinician(design)),
]);
// Past 20 clinicians, REML's intervals are the jackknife's.
rows.push(
  measured(['Sparse, 30 clinicians', 'as a clinician'], { ...SPARSE, clinicians: 30 }, asClinician(SPARSE)),
);
console.log(`${STUDIES} simulated studies a row. Coverage (true value), then verdicts.`);
console.log(table(['Design', 'Jury', ...Object.values(FIGURES), 'Non-inferior', 'Inferior'], rows));
console.log(
  table(
    ['Constant jury', 'Non-inferior', 'Inferior'],
    [
      constantJury('Complete', COMPLETE),
      // Here the jury's agreement of 0 is within the margin of the clinicians' own.
      constantJury('Complete, clinicians near chance', { ...COMPLETE, noise: 4 }),
      constantJury('Sparse', SPARSE),
    ],
  ),
);
