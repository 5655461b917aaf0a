import type { Pixels } from './image.ts';

const ORIENTATION_TAG = 0x0112;
export const UPRIGHT = 1;

/** EXIF's 1 to 8. What cannot be read counts as upright, as it does in a browser. */
export function orientationIn(exif: Buffer | undefined): number {
  if (!exif || exif.length < 8) return UPRIGHT;
  const isLittle = exif.toString('latin1', 0, 2) === 'II';
  const read = (at: number, bytes: number): number =>
    at + bytes > exif.length ? 0 : isLittle ? exif.readUIntLE(at, bytes) : exif.readUIntBE(at, bytes);
  const directory = read(4, 4);
  for (let entry = 0; entry < read(directory, 2); entry++) {
    const at = directory + 2 + entry * 12;
    const value = read(at + 8, 2);
    if (read(at, 2) === ORIENTATION_TAG && value >= 1 && value <= 8) return value;
  }
  return UPRIGHT;
}

export function turnedUpright({ width, height, data }: Pixels, orientation: number): Pixels {
  const isOnSide = orientation >= 5;
  const flipsX = [2, 3, 7, 8].includes(orientation);
  const flipsY = [3, 4, 6, 7].includes(orientation);
  const turned = Buffer.alloc(data.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const column = flipsX ? width - 1 - x : x;
      const row = flipsY ? height - 1 - y : y;
      const to = isOnSide ? column * height + row : row * width + column;
      turned.writeUInt32LE(data.readUInt32LE((y * width + x) * 4), to * 4);
    }
  }
  return isOnSide ? { width: height, height: width, data: turned } : { width, height, data: turned };
}

/** In place, and says whether anything changed. A model may be shown what lies under a transparent pixel. */
export function flattenOnWhite({ data }: Pixels): boolean {
  let hasChanged = false;
  for (let at = 3; at < data.length; at += 4) {
    const alpha = data[at]! / 255;
    if (alpha === 1) continue;
    for (let channel = at - 3; channel < at; channel++)
      data[channel] = Math.round(data[channel]! * alpha + 255 * (1 - alpha));
    data[at] = 255;
    hasChanged = true;
  }
  return hasChanged;
}
