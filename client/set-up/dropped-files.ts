import { sumBy } from 'es-toolkit';
import { ApiError, type RequestOf } from '../api.ts';
import { MOST_BYTES } from '../files/limit.ts';

export interface Dropped {
  /** With its folders, where a folder was dropped. */
  name: string;
  content: Blob;
}

export type Upload = RequestOf<'checkBenchmarks'>;

const PATH_OF_A_FILE = /(?:prompt|dataset)_file["']?\s*:\s*["']?([^"',}\r\n]*)/g;

export const chosenFiles = (files: Iterable<File>): Dropped[] =>
  [...files].map((content) => ({ name: content.webkitRelativePath || content.name, content }));

async function filesIn(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.name.startsWith('.')) return [];
  if (entry.isFile) {
    const content = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return [{ name: entry.fullPath.slice(1), content }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Dropped[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<Dropped[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(filesIn))).flat() : chosenFiles(files);
}

export const baseName = (name: string): string => name.split('/').at(-1)!;

const changed = (name: string): ApiError =>
  new ApiError('bad-input', `${name} has changed since you added it.`, 'Add it again.');

export async function opened({ name, content }: Dropped) {
  const bytes = await content.arrayBuffer().catch(() => {
    throw changed(name);
  });
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    throw new ApiError('bad-input', `${name} is not UTF-8 text.`, 'Save it as UTF-8, and add it again.');
  }
}

const asDataUrl = ({ name, content }: Dropped) =>
  new Promise<Upload['files'][number]>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, text: reader.result as string });
    reader.onerror = () => reject(changed(name));
    reader.readAsDataURL(content);
  });

/** The pictures whose file names stand in these texts. */
function imagesNamedIn(texts: string, dropped: Dropped[]): Dropped[] {
  const separators = /[/\\,;|"\t\r\n]/;
  const cells = new Set(texts.split(separators).map((cell) => cell.trim()));
  const isNamed = (name: string): boolean => (separators.test(name) ? texts.includes(name) : cells.has(name));
  return dropped.filter(({ name }) => /\.(?:png|jpe?g)$/i.test(name) && isNamed(baseName(name)));
}

const sizeOf = (files: Dropped[]): number => sumBy(files, ({ content }) => content.size);

/** Only benchmarks and the files that they name leave the page: a HELM folder also holds keys. */
export async function uploadOf(dropped: Dropped[]): Promise<Upload> {
  const configs = await Promise.all(dropped.filter(({ name }) => /\.ya?ml$/i.test(name)).map(opened));
  const yamls = configs.filter(({ text }) => text.search(PATH_OF_A_FILE) >= 0);
  const paths = yamls.flatMap(({ text }) =>
    Array.from(text.matchAll(PATH_OF_A_FILE), ([, path]) =>
      baseName(path!.split(/\s#/)[0]!.trim().replaceAll('\\', '/')),
    ),
  );
  const named = dropped.filter(({ name }) => paths.includes(baseName(name)) && !/\.xlsx?$/i.test(name));
  if (sizeOf(named) > MOST_BYTES)
    throw new ApiError('too-large', 'These files are over 200 MB.', 'Delete rows or unused columns.');
  const texts = await Promise.all(named.map(opened));
  const hasImages = yamls.some(({ text }) => text.includes('image_columns'));
  const images = hasImages ? imagesNamedIn(texts.map(({ text }) => text).join('\n'), dropped) : [];
  // Base64 takes four bytes for three.
  if (sizeOf(named) + (sizeOf(images) * 4) / 3 > MOST_BYTES)
    throw new ApiError('too-large', 'These images are over 150 MB.', 'Delete rows, or use the command line.');
  return {
    yamls: yamls.map(({ name }) => name),
    files: [...yamls, ...texts, ...(await Promise.all(images.map(asDataUrl)))],
  };
}
