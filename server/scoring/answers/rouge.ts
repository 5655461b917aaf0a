import { stemmer } from 'stemmer';

/** As Google's rouge_score: runs of ASCII letters and digits, stemmed from four characters up. */
function tokens(text: string): string[] {
  const stems = new Map<string, string>();
  return (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).map((word) => {
    if (!stems.has(word)) stems.set(word, word.length > 3 ? stemmer(word) : word);
    return stems.get(word)!;
  });
}

const fMeasure = (shared: number, output: number, reference: number): number =>
  shared === 0 ? 0 : (2 * shared) / (output + reference);

/** The F-measure of the longest common subsequence of words (Lin 2004), from 0 to 1. */
export function rougeL(output: string, reference: string): number {
  const [written, wanted] = [tokens(output), tokens(reference)];
  return fMeasure(commonSubsequence(written, wanted), written.length, wanted.length);
}

/** The F-measure of shared runs of `n` words, each counted as often as both texts have it. */
export function rougeN(output: string, reference: string, n: number): number {
  const [written, wanted] = [output, reference].map((text) => {
    const words = tokens(text);
    return words.slice(n - 1).map((_, start) => words.slice(start, start + n).join(' '));
  }) as [string[], string[]];
  const unused = new Map<string, number>();
  for (const run of wanted) unused.set(run, (unused.get(run) ?? 0) + 1);
  const shared = written.filter((run) => (unused.get(run) ?? 0) > 0 && unused.set(run, unused.get(run)! - 1));
  return fMeasure(shared.length, written.length, wanted.length);
}

const BLOCK = 30;

/** Bit-parallel (Hyyrö 2004): one addition fills 30 cells of the usual table. */
function commonSubsequence(first: string[], second: string[]): number {
  const ids = new Map(first.map((word, index) => [word, index]));
  const idsOf = (words: string[]) => Int32Array.from(words.flatMap((word) => ids.get(word) ?? []));
  const [columns, rows] = [idsOf(first), idsOf(second)];
  const matches = new Int32Array(first.length);
  const carries = new Uint8Array(rows.length);
  const full = (1 << BLOCK) - 1;
  let length = 0;

  for (let start = 0; start < columns.length; start += BLOCK) {
    const block = columns.subarray(start, start + BLOCK);
    block.forEach((id, bit) => (matches[id]! |= 1 << bit));
    let unmatched = full;
    for (let row = 0; row < rows.length; row++) {
      const match = matches[rows[row]!]!;
      const total = unmatched + (unmatched & match) + carries[row]!;
      carries[row] = total >>> BLOCK;
      unmatched = (total | (unmatched & ~match)) & full;
    }
    for (let matched = full & ~unmatched; matched > 0; matched &= matched - 1) length++;
    for (const id of block) matches[id] = 0;
  }
  return length;
}
