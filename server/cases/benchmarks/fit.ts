import { fitsContext } from '../case.ts';
import type { Benchmark } from './benchmark.ts';

/** Nothing says which part of a row is its question, so a row is sent whole or is left out and counted. */
export function fitBenchmark(benchmark: Benchmark, contextTokens: number | null): Benchmark {
  if (contextTokens === null) return benchmark;
  const cases = benchmark.cases.filter((row) => fitsContext(row, contextTokens));
  const tooLong = benchmark.cases.length - cases.length;
  if (tooLong === 0) return benchmark;
  const reason = `too long for the smallest context (${contextTokens} tokens)`;
  return { ...benchmark, cases, skipped: { ...benchmark.skipped, [reason]: tooLong } };
}
