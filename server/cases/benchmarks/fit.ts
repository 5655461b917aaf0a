import { allParts, estimateTokens, IMAGE_TOKENS, imagesIn, promptText, type Case } from '../case.ts';
import type { Benchmark } from './benchmark.ts';

/** A juror also reads the reference, where it is shown. */
const tokensOf = (row: Case): number =>
  estimateTokens(promptText(row) + (row.referenceShown ? row.reference.text : '')) +
  imagesIn(allParts(row)).length * IMAGE_TOKENS +
  row.maxOutputTokens;

/** Nothing says which part of a row is its question, so a row is sent whole or is left out and counted. */
export function fitBenchmark(benchmark: Benchmark, contextTokens: number | null): Benchmark {
  if (contextTokens === null) return benchmark;
  const cases = benchmark.cases.filter((row) => tokensOf(row) <= contextTokens);
  const tooLong = benchmark.cases.length - cases.length;
  if (tooLong === 0) return benchmark;
  const reason = `too long for the smallest context (${contextTokens} tokens)`;
  return { ...benchmark, cases, skipped: { ...benchmark.skipped, [reason]: tooLong } };
}
