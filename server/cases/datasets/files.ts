import { readdir, stat } from 'node:fs/promises';
import { basename, extname, join, resolve, sep } from 'node:path';
import { badInput } from '../../errors.ts';
import { unreadable } from '../../user-files.ts';
import type { Dataset } from './dataset.ts';
import { isReadable } from './formats.ts';

export const fileNames = ({ files }: Dataset): string =>
  files === 'notes'
    ? 'one .txt file for each note'
    : files.map((names) => [names].flat().join(' or ')).join(', ');

const depth = (file: string): number => file.split(sep).length;

/** The file of that name nearest the top; else one saved in another format, or cut short as `name.first300.jsonl`. */
function named(name: string, files: string[]): string | undefined {
  const ending = `${sep}${join(name)}`;
  const stem = ending.slice(0, -extname(name).length);
  const exact = files.filter((file) => resolve(file).endsWith(ending));
  const alike = files.filter((file) =>
    resolve(file)
      .replace(/\.[^/\\]*$/, '')
      .endsWith(stem),
  );
  const [first, second] = (exact.length > 0 ? exact : alike).sort((a, b) => depth(a) - depth(b));
  if (first && second && depth(first) === depth(second))
    throw badInput(`Both ${first} and ${second} could be ${name}.`, 'Give the path of one.');
  return first;
}

/** The files to read in HELM's order, and those of the data set that are not there. */
export async function findFiles(
  dataset: Dataset,
  path: string,
): Promise<{ found: string[]; absent: string[] }> {
  let listed: string[];
  try {
    if (!(await stat(path)).isDirectory()) return { found: [path], absent: [] };
    listed = await readdir(path, { recursive: dataset.files !== 'notes' });
  } catch (error) {
    throw unreadable(path, error);
  }
  const files = listed.filter((file) => !basename(file).startsWith('.')).map((file) => join(path, file));
  const found = dataset.files === 'notes' ? files.filter((file) => /\.txt$/i.test(file)).sort() : [];
  const absent: string[] = [];
  const readable = files.filter(isReadable);
  for (const names of dataset.files === 'notes' ? [] : dataset.files.map((each) => [each].flat())) {
    const file = names.map((name) => named(name, readable)).find(Boolean);
    if (file) found.push(file);
    else absent.push(names[0]!);
  }
  if (found.length > 0) return { found, absent };
  throw badInput(
    `${path} holds no file of ${dataset.title}, which comes as ${fileNames(dataset)}.`,
    'Give the folder that holds it, or the path of the file itself.',
  );
}
