import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { safeImage } from '../../server/images/safe-image.ts';
import { asJpeg, asPng, blocks, exif, profile, withChunk, withSegment } from './samples.ts';

const [A, B, C, D, E, F] = [0, 50, 100, 150, 200, 250];
const pixels = blocks([
  [A, B, C],
  [D, E, F],
]);
const [png, jpg] = [asPng(pixels), asJpeg(pixels)];
const safe = (bytes) => safeImage(bytes.toString('base64'));
const safeBytes = async (bytes) => Buffer.from((await safe(bytes)).base64, 'base64');
const name = Buffer.from('Quillon');

function greysOf(bytes) {
  const { width, height, data } = bytes[0] === 0xff ? jpeg.decode(bytes) : PNG.sync.read(bytes);
  return Array.from({ length: height / 8 }, (_, row) =>
    Array.from(
      { length: width / 8 },
      (_, column) => Math.round(data[((row * 8 + 4) * width + column * 8 + 4) * 4] / 50) * 50,
    ),
  );
}

const taggedPng = Buffer.concat([
  ['tEXt', 'zTXt', 'iTXt', 'tIME', 'prVt', 'gAMA', 'PLTE'].reduce(
    (file, type) => withChunk(file, type, 'Quillon'),
    withChunk(png, 'eXIf', exif(1)),
  ),
  name,
]);
const taggedJpeg = Buffer.concat([
  [
    [0xe1, `Exif\0\0${exif(1)}${jpg.toString('latin1')}`],
    [0xe1, 'http://ns.adobe.com/xap/1.0/\0Quillon'],
    [0xed, 'Photoshop 3.0\0Quillon'],
    [0xfe, 'Quillon'],
    [0xe2, 'MPF\0Quillon'],
  ].reduce((file, [marker, data]) => withSegment(file, marker, data), jpg),
  jpg,
  name,
]);

it('gives a tagged file the bytes of the plain one', async () => {
  expect(await safeBytes(taggedPng)).toEqual(png);
  expect(await safeBytes(taggedJpeg)).toEqual(jpg);
});

it('drops what follows the compressed rows', async () => {
  const rows = png.toString('latin1', 41, png.length - 16);
  const empty = Buffer.concat([png.subarray(0, 33), png.subarray(-12)]);
  expect(await safeBytes(withChunk(empty, 'IDAT', `${rows}Quillon`))).toEqual(png);
});

it('keeps the curves of a colour profile, and none of its words', async () => {
  const packed = deflateSync(Buffer.from(profile, 'latin1')).toString('latin1');
  const fromPng = await safeBytes(withChunk(png, 'iCCP', `Quillon\0\0${packed}`));
  const fromJpeg = await safeBytes(withSegment(jpg, 0xe2, `ICC_PROFILE\0\x01\x01${profile}`));
  expect(fromPng.includes(name)).toBe(false);
  for (const kept of [inflateSync(fromPng.subarray(fromPng.indexOf('icc\0') + 5)), fromJpeg]) {
    expect(kept.includes('curv1234')).toBe(true);
    expect(kept.includes('Quil')).toBe(false);
  }
});

// From the EXIF standard's table of where the stored first row and first column are shown.
it.each([
  [
    2,
    [
      [C, B, A],
      [F, E, D],
    ],
  ],
  [
    3,
    [
      [F, E, D],
      [C, B, A],
    ],
  ],
  [
    4,
    [
      [D, E, F],
      [A, B, C],
    ],
  ],
  [
    5,
    [
      [A, D],
      [B, E],
      [C, F],
    ],
  ],
  [
    6,
    [
      [D, A],
      [E, B],
      [F, C],
    ],
  ],
  [
    7,
    [
      [F, C],
      [E, B],
      [D, A],
    ],
  ],
  [
    8,
    [
      [C, F],
      [B, E],
      [A, D],
    ],
  ],
])('puts orientation %i into the pixels', async (orientation, shown) => {
  for (const file of [
    withChunk(png, 'eXIf', exif(orientation)),
    withSegment(jpg, 0xe1, `Exif\0\0${exif(orientation)}`),
  ]) {
    const result = await safeBytes(file);
    expect(greysOf(result)).toEqual(shown);
    expect(result.includes('MM\0*')).toBe(false);
  }
});

it('leaves nothing under transparent pixels', async () => {
  const { data } = PNG.sync.read(await safeBytes(asPng(blocks([[A, C]], 0))));
  expect(new Set(data)).toEqual(new Set([255]));
});

it('says why it refuses a file', async () => {
  const huge = withChunk(png, 'IHDR', '\0\0\xff\xff\0\0\xff\xff\x08\0\0\0\0');
  expect(await safe(Buffer.concat([huge.subarray(0, 8), huge.subarray(33)]))).toMatch(/^over 8,000 pixels/);
  expect(await safe(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'))).toBe('not a PNG or JPEG');
  expect(await safe(Buffer.concat([png], 11e6))).toBe('over 10 MB');
  for (const file of [png, jpg]) expect(await safe(file.subarray(0, -20))).toBe('damaged');
});

it('refuses a mangled file, or gives one that has nothing more to strip', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(taggedPng, taggedJpeg, withSegment(jpg, 0xe1, `Exif\0\0${exif(6)}`)),
      fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }),
      async (file, edits) => {
        const mangled = Buffer.from(file);
        for (const [at, value] of edits) mangled[at % mangled.length] = value;
        const result = await safe(mangled);
        if (typeof result === 'string') return;
        expect(Buffer.from(result.base64, 'base64').includes(name)).toBe(false);
        expect(await safeImage(result.base64)).toEqual(result);
      },
    ),
    { seed: 9, numRuns: 150 },
  ));
