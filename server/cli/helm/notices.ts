import type { Benchmark } from '../../cases/benchmarks/benchmark.ts';
import type { Case } from '../../cases/case.ts';
import { groupBy } from '../../collections.ts';
import { percent } from '../../percent.ts';

const NOTABLE_SHARE = 0.5;

/** Accuracy hides a lopsided set of answers. Where the classes are known, the results say so instead. */
function imbalanceOf(cases: Case[]): string[] {
  const answered = cases.filter(({ reference }) => reference.type === 'text' && reference.text !== '');
  const most = Array.from(groupBy(answered, ({ reference }) => reference.text).values()).reduce(
    (largest, { length }) => Math.max(largest, length),
    0,
  );
  if (most < 2 || most / cases.length <= NOTABLE_SHARE) return [];
  return [
    `${percent(most / cases.length)} of the cases have the same answer, so a model must beat that to show any skill.`,
  ];
}

export const linesAbout = ({ info, cases, skipped, notices }: Benchmark): string[] =>
  [
    ...notices.map((notice) => notice.replace(`${info.id}: `, '')),
    ...Object.entries(skipped).map(([reason, rows]) => `left out ${rows} row(s): ${reason}.`),
    ...imbalanceOf(cases),
    `${cases.length} case(s).`,
  ].map((line) => `${info.id}: ${line}`);
