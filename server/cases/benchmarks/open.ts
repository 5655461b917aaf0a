import { createReadStream, existsSync } from 'node:fs';
import { basename, dirname, join, isAbsolute, normalize, posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { unique } from '../../collections.ts';
import { badInput, UserError } from '../../errors.ts';
import { MAX_IMAGE_BYTES } from '../../images/image.ts';
import { readTextFile, unreadable } from '../../user-files.ts';

export interface OpenedFile {
  name: string;
  text: string;
}

/** `namedIn` is the file in which the path was written. An image's text is a data URL. */
export type Open = (path: string, namedIn?: string, kind?: 'image') => Promise<OpenedFile>;

export class MissingFile extends UserError {
  constructor(
    readonly path: string,
    namedIn: string | undefined,
    remedy: string,
  ) {
    super('bad-input', `Cannot find ${path}${namedIn ? `, which ${namedIn} names` : ''}.`, remedy);
  }
}

export const withSlashes = (path: string): string => path.replaceAll('\\', '/');

function theOne([first, ...others]: OpenedFile[], path: string, remedy: string): OpenedFile | undefined {
  const other = others.find(({ text }) => text !== first!.text);
  if (!other) return first;
  throw badInput(`${path} could be ${first!.name} or ${other.name}, which differ.`, remedy);
}

/** From the dataset's folder alone. A file over the limit is read only far enough to be refused. */
async function openImage(path: string, dataset: string): Promise<OpenedFile> {
  const name = isAbsolute(path) ? path : join(dirname(dataset), path);
  if (!existsSync(name)) throw new MissingFile(path, dataset, 'Give its path from that file’s folder.');
  const bytes = await buffer(createReadStream(name, { end: MAX_IMAGE_BYTES })).catch((error: unknown) => {
    throw unreadable(name, error);
  });
  return { name, text: `data:;base64,${bytes.toString('base64')}` };
}

/** From the working directory, as HELM does, or from the folder of the file that names it. */
export const openOnDisk: Open = async (path, namedIn, kind) => {
  if (namedIn === undefined) return { name: path, text: await readTextFile(path) };
  if (kind === 'image') return openImage(path, namedIn);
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
  async (path, namedIn = '', kind) => {
    const beside = posix.join(posix.dirname(namedIn), withSlashes(path));
    const exact = kind === 'image' && files.find(({ name }) => name === beside);
    if (exact) return exact;
    const steps = withSlashes(path).split('/');
    const endings = steps.map((_, from) => `/${steps.slice(from).join('/')}`);
    const matches = [
      files.filter(({ name }) => name === path && namedIn === ''),
      files.filter(({ name }) => name === beside),
      // An image's namesake in another folder is another image.
      ...endings.map((ending, from) =>
        files.filter(({ name }) =>
          kind === 'image' && from > 0 ? `/${name}` === ending : `/${name}`.endsWith(ending),
        ),
      ),
    ].find((found) => found.length > 0);
    const file = theOne(matches ?? [], path, 'Remove one.');
    if (file) return file;
    throw new MissingFile(path, namedIn, 'Add it to the upload.');
  };
