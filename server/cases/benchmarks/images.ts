import { posix } from 'node:path';
import { badInput } from '../../errors.ts';
import type { Image, Refusal } from '../../images/image.ts';
import { safeImage } from '../../images/safe-image.ts';
import { withSlashes, type Open } from './open.ts';

const DATA_URL = /^data:[^,]*;base64,/i;

export const looksLikeImage = (cell: string): boolean =>
  /^data:image\/|^[^\n]*\.(?:png|jpe?g)$/i.test(cell.trim());

/** Reads a cell of an image column: a data URL, or a path from the dataset's folder. Each file is read once. */
export function imageReader(open: Open, dataset: string): (cell: string) => Promise<Image | Refusal> {
  const read = new Map<string, Image | Refusal>();
  const pathsByFile = new Map<string, string>();
  const fromDataUrl = (url: string) => safeImage(url.replace(DATA_URL, ''));
  return async (cell) => {
    if (/^data:/i.test(cell)) return fromDataUrl(cell);
    if (/^https?:\/\//i.test(cell))
      throw badInput(
        `${dataset} gives an image as a web address, and Chartjury downloads nothing.`,
        'Save the images beside it, and give their paths.',
      );
    const path = posix.normalize(withSlashes(cell));
    if (read.has(path)) return read.get(path)!;
    const { name, text } = await open(path, dataset, 'image');
    // Files added one by one have lost their folders, and normal/1.png must not pass for tumour/1.png.
    const other = name.includes('/') ? undefined : pathsByFile.get(name);
    if (other) throw badInput(`${name} could be ${other} or ${path}.`, 'Add their whole folder.');
    pathsByFile.set(name, path);
    return read.set(path, await fromDataUrl(text)).get(path)!;
  };
}
