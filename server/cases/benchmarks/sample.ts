import { mersenne } from 'pure-rand/generator/mersenne';
import type { Case } from '../case.ts';
import type { Benchmark } from './benchmark.ts';

/**
 * The rows that HELM's --max-eval-instances picks, in its order: the start of NumPy's legacy shuffle with
 * seed 0 (`downsample_eval_instances` in HELM's runner.py).
 */
export function helmSample<T>(rows: T[], limit: number): T[] {
  if (rows.length <= limit) return rows;
  const twister = mersenne(0);
  const order = [...rows];
  for (let last = order.length - 1; last > 0; last--) {
    const mask = -1 >>> Math.clz32(last);
    let drawn: number;
    do drawn = twister.next() & mask;
    while (drawn > last);
    [order[last], order[drawn]] = [order[drawn]!, order[last]!];
  }
  return order.slice(0, limit);
}

type Rows = Pick<Benchmark, 'cases' | 'gaps'>;

export const rowCount = ({ cases, gaps = [] }: Rows): number => cases.length + gaps.length;

/** A left-out row keeps its place in the draw, or every other row of the sample could change. */
export function sampleCases(benchmark: Rows, limit: number): Case[] {
  const gaps = new Set(benchmark.gaps);
  let next = 0;
  const rows = Array.from({ length: rowCount(benchmark) }, (_, place) =>
    gaps.has(place) ? [] : [benchmark.cases[next++]!],
  );
  return helmSample(rows, limit).flat();
}
