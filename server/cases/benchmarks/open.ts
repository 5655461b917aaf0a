import { existsSync } from 'node:fs';
import { basename, dirname, join, normalize, posix } from 'node:path';
import { unique } from '../../collections.ts';
import { UserError } from '../../errors.ts';
import { readTextFile } from '../../user-files.ts';

export interface OpenedFile {
  name: string;
  text: string;
}

/** `namedIn` is the file in which the path was written. */
export type Open = (path: string, namedIn?: string) => Promise<OpenedFile>;

export class MissingFile extends UserError {
  constructor(
    readonly path: string,
    namedIn: string | undefined,
    remedy: string,
  ) {
    super('bad-input', `Cannot find ${path}${namedIn ? `, which ${namedIn} names` : ''}.`, remedy);
  }
}

const withSlashes = (path: string): string => path.replaceAll('\\', '/');

function theOne([first, ...others]: OpenedFile[], path: string, remedy: string): OpenedFile | undefined {
  const other = others.find(({ text }) => text !== first!.text);
  if (!other) return first;
  throw new UserError('bad-input', `${path} could be ${first!.name} or ${other.name}, which differ.`, remedy);
}

/** From the working directory, as HELM does, or from the folder of the file that names it. */
export const openOnDisk: Open = async (path, namedIn) => {
  if (namedIn === undefined) return { name: path, text: await readTextFile(path) };
  const written = normalize(withSlashes(path));
  const names = unique([written, join(dirname(namedIn), written)]).filter((name) => existsSync(name));
  const files = await Promise.all(names.map(async (name) => ({ name, text: await readTextFile(name) })));
  const file = theOne(files, path, `Write the full path in ${basename(namedIn)}, or remove one.`);
  if (file) return file;
  throw new MissingFile(
    path,
    namedIn,
    'Give its path from the working directory, or from that file’s folder.',
  );
};

/** Never touches a disk. Files dropped one by one have lost their folders, so the end of a path is enough. */
export const openAmong =
  (files: OpenedFile[]): Open =>
  async (path, namedIn = '') => {
    const beside = posix.join(posix.dirname(namedIn), withSlashes(path));
    const steps = withSlashes(path).split('/');
    const endings = steps.map((_, from) => `/${steps.slice(from).join('/')}`);
    const matches = [
      files.filter(({ name }) => name === path && namedIn === ''),
      files.filter(({ name }) => name === beside),
      ...endings.map((ending) => files.filter(({ name }) => `/${name}`.endsWith(ending))),
    ].find((found) => found.length > 0);
    const file = theOne(matches ?? [], path, 'Remove one.');
    if (file) return file;
    throw new MissingFile(path, namedIn, 'Add it to the upload.');
  };
