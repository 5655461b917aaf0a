import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { maxBy } from 'es-toolkit';
import { badInput, UserError } from '../errors.ts';
import type { BoardInput } from '../report/leaderboard/input.ts';
import { mergeSources } from '../report/leaderboard/merge.ts';
import { sourcesIn, type Source } from '../report/leaderboard/sources.ts';
import { someOf } from '../report/plain-words.ts';
import { fileAt, orUnreadable } from './files.ts';

const sourcesInFile = async (name: string): Promise<Source[]> =>
  sourcesIn(name, (await fileAt(name)).content);

/** A folder's tables are often editions of one another, so only the fullest is ranked. */
async function fullestTable(folder: string, files: string[]): Promise<Source[]> {
  const tried = files.map((file) =>
    sourcesInFile(file).catch((error: unknown) => (error instanceof UserError ? [] : Promise.reject(error))),
  );
  const tables = (await Promise.all(tried)).flat().filter((source) => 'table' in source);
  const fullest = maxBy(tables, ({ table }) => table.means.length);
  if (!fullest)
    throw badInput(
      `${folder} holds no results.json, and no table of models by benchmarks.`,
      'Give the folder that "chartjury run --out" wrote, or name a file to learn what is wrong with it.',
    );
  const others = files.filter((file) => file !== fullest.name).map((file) => basename(file));
  if (others.length > 0)
    fullest.table.notes.unshift(
      `This ranks ${fullest.name}, the fullest table in its folder. Not used: ${someOf(others, 10)}. Name a file to rank it.`,
    );
  return [fullest];
}

export async function sourcesAt(path: string): Promise<Source[]> {
  if (!(await orUnreadable(path, stat(path))).isDirectory()) return sourcesInFile(path);
  const names = (await orUnreadable(path, readdir(path, { recursive: true }))).sort();
  const paths = (isWanted: (name: string) => boolean): string[] =>
    names.filter(isWanted).map((name) => join(path, name));
  const runs = paths((name) => basename(name) === 'results.json');
  if (runs.length > 0) return (await Promise.all(runs.map(sourcesInFile))).flat();
  return fullestTable(
    path,
    paths((name) => name === basename(name) && /\.(csv|tsv|xlsx)$/i.test(name)),
  );
}

/** Results files, folders that hold them, the app's scores files and model-by-benchmark tables, merged into one result set. */
export const readResultSet = async (paths: string[]): Promise<BoardInput> =>
  mergeSources((await Promise.all(paths.map(sourcesAt))).flat());
