// Does `validity` find a planted drop and reversal, and none where there is none?
// npm run bench:validity [STUDIES]
import { range } from 'es-toolkit';
import { table } from '../server/cli/terminal.ts';
import { percent } from '../server/report/plain-words.ts';
import { validityOf } from '../server/report/validity/validity.ts';
import type { Estimate } from '../server/stats/estimate.ts';
import { simulatedExam } from './simulated-exam.ts';

const STUDIES = Number(process.argv[2] ?? 200);
const SPREAD = 0.15;
const DESIGNS = [
  { items: 20, patients: 8, charts: 2 },
  { items: 40, patients: 40, charts: 1 },
  { items: 60, patients: 15, charts: 3 },
  { items: 200, patients: 100, charts: 2 },
];

type Validity = ReturnType<typeof validityOf>;

const holds = ({ lower, upper }: Estimate, truth: number): boolean =>
  lower !== null && upper !== null && lower <= truth && truth <= upper;
const crammer = ({ models }: Validity) => models.find(({ model }) => model === 'crammer')!;
const isReversed = ({ ranks }: Validity): boolean => ranks.swaps.some(({ isShown }) => isShown);
const share = (studies: Validity[], test: (study: Validity) => boolean): string =>
  percent(studies.filter(test).length / studies.length);

const rows = DESIGNS.map((design) => {
  const studies = (skills: Parameters<typeof simulatedExam>[0]): Validity[] =>
    range(1, STUDIES + 1).map((seed) =>
      validityOf(...simulatedExam(skills, { ...design, spread: SPREAD, seed })),
    );
  const planted = studies({ crammer: [0.85, 0.4], steady: [0.55, 0.7] });
  const equal = studies({ a: [0.6, 0.6], b: [0.6, 0.6], c: [0.6, 0.6], d: [0.6, 0.6] });
  const level = studies({ a: [0.85, 0.55], b: [0.55, 0.55] });
  // An item's ease moves both answers, so their covariance is its variance.
  const criterion = 0.4 + SPREAD ** 2 / 0.85;
  return [
    Object.values(design).join(', '),
    share(planted, (study) => holds(crammer(study).drop, 0.45)),
    share(planted, (study) => holds(crammer(study).criterion, criterion)),
    share(equal, ({ models }) => models.some(({ change }) => change === 'drop')),
    share(level, isReversed),
    share(planted, (study) => crammer(study).change === 'drop'),
    share(planted, isReversed),
  ];
});

const headings = [
  'Drop held',
  'Criterion held',
  'False drop',
  'False reversal',
  'Drop found',
  'Reversal found',
];
process.stdout.write(table(['Items, patients, charts', ...headings], rows));
