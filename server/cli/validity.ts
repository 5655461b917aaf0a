import { basename } from 'node:path';
import { badInput } from '../errors.ts';
import { mergeSources } from '../report/leaderboard/merge.ts';
import type { NamePair } from '../report/validity/names.ts';
import { compareSets } from '../report/validity/sets.ts';
import { validityOf } from '../report/validity/validity.ts';
import { readTextFile } from '../user-files.ts';
import { resultsFileAt } from './files.ts';
import { sourcesAt } from './leaderboard-files.ts';
import { jsonLine, type Terminal } from './terminal.ts';
import { comparisonText, validityText } from './text/validity.ts';

const USAGE =
  'Give two result sets to compare, with a file of equal names if they need one; or the results of one run with --exam.';

async function readNamePairs(file: string): Promise<NamePair[]> {
  return (await readTextFile(file)).split(/\r\n?|\n/).flatMap((line, at): NamePair[] => {
    if (/^\s*(#|$)/.test(line)) return [];
    const [first, second, ...more] = line
      .split(line.includes(' = ') ? ' = ' : '=')
      .map((name) => name.trim());
    if (first && second && more.length === 0) return [[first, second]];
    throw badInput(
      `${file}, line ${at + 1}, is not a pair of model names.`,
      'A third file says which names are one model, a pair on each line: GPT-4o (2024-05-13) = local/gpt4o',
    );
  });
}

async function ofExam(path: string) {
  const [run, ...others] = (await sourcesAt(resultsFileAt(path))).flatMap((source) =>
    'board' in source && source.matching ? { board: source.board, matching: source.matching } : [],
  );
  if (!run || others.length > 0) throw badInput(`${path} holds ${run ? 'several exams' : 'no exam'}.`, USAGE);
  const validity = validityOf(run.board, run.matching);
  return { result: validity, text: () => validityText(validity) };
}

async function ofTwoSets(paths: [string, string], namesFile: string | undefined) {
  const areApart = basename(paths[0]) !== basename(paths[1]);
  const read = async (path: string) => ({
    name: areApart ? basename(path) : path,
    input: mergeSources(await sourcesAt(path)),
  });
  const same = namesFile === undefined ? [] : await readNamePairs(namesFile);
  const comparison = compareSets(await read(paths[0]), await read(paths[1]), same);
  return { result: comparison, text: () => comparisonText(comparison) };
}

export default async function validity(
  { files, json }: { files: string[]; json?: boolean },
  terminal: Terminal,
): Promise<number> {
  const [first, second, namesFile] = files as [string, ...(string | undefined)[]];
  if (files.length > 3) throw badInput(`${files.length} files are too many.`, USAGE);
  const { result, text } = await (second === undefined
    ? ofExam(first)
    : ofTwoSets([first, second], namesFile));
  const { estimate: kendallTau, reason } = result.ranks.tau;
  terminal.stdout(json ? jsonLine({ kendallTau, reason, ...result }) : text());
  return 0;
}
