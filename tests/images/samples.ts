import { crc32 } from 'node:zlib';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';

/** Blocks of 8 by 8 pixels in these greys, row by row. */
export function blocks(greys: number[][], alpha = 255) {
  const [width, height] = [greys[0].length * 8, greys.length * 8];
  const data = Buffer.alloc(width * height * 4).map((_, at) =>
    at % 4 === 3 ? alpha : greys[Math.floor(at / 4 / width) >> 3][((at >> 2) % width) >> 3],
  );
  return { width, height, data };
}

export const asPng = (pixels) => PNG.sync.write(Object.assign(new PNG(pixels), pixels));
export const asJpeg = (pixels) => jpeg.encode(pixels, 95).data;
export const greyPng = (grey: number): string => asPng(blocks([[grey]])).toString('base64');

const u32 = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
const bytes = (data) => Buffer.from(data, 'latin1');

export function withChunk(png, type, data) {
  const body = Buffer.concat([bytes(type), bytes(data)]);
  return Buffer.concat([png.subarray(0, 33), u32(body.length - 4), body, u32(crc32(body)), png.subarray(33)]);
}

export const withSegment = (file, marker, data) =>
  Buffer.concat([
    file.subarray(0, 2),
    Buffer.from([0xff, marker]),
    u32(data.length + 2).subarray(2),
    bytes(data),
    file.subarray(2),
  ]);

export const exif = (orientation) =>
  `MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(orientation)}\0\0\0\0\0\0Quillon`;

/** A description, then a curve. */
export const profile = Buffer.concat([
  Buffer.alloc(128, 'Quillon ').fill(0, 8, 24).fill(0, 64, 80).fill('acsp', 36, 40),
  ...[u32(2), 'desc', u32(156), u32(8), 'kTRC', u32(164), u32(8), 'Quillon ', 'curv1234'].map(bytes),
]).toString('latin1');
