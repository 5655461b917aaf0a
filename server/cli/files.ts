import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unreadable } from '../user-files.ts';

export const orUnreadable = <T>(path: string, reading: Promise<T>): Promise<T> =>
  reading.catch((error: unknown) => Promise.reject(unreadable(path, error)));

/** In the shape in which the browser has a file. */
export const fileAt = async (name: string): Promise<{ name: string; content: Blob }> => ({
  name,
  content: new Blob([await orUnreadable(name, readFile(name))]),
});

/** A folder stands for the results that `--out` saved in it. */
export function resultsFileAt(path: string): string {
  const inFolder = join(path, 'results.json');
  return existsSync(inFolder) ? inFolder : path;
}
