// https://www.w3.org/TR/png-3/
import { crc32, deflateSync, inflateSync, type Zlib } from 'node:zlib';
import { PNG } from 'pngjs';
import { sum } from '../collections.ts';
import { MAX_IMAGE_BYTES, requireSize, requireSound, type Format, type Stripped } from './image.ts';

const SIGNATURE_BYTES = 8;

/** The chunks about colour, each with its one length. In the order in which they are written. */
const COLOUR_CHUNKS = { cICP: 4, gAMA: 4, cHRM: 32, sRGB: 1 };
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const INDEXED = 3;

/** The first column and row of each pass, and their steps. */
const WHOLE = [[0, 0, 1, 1]] as const;
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;

function chunk(type: string, data: Buffer): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

function chunksOf(bytes: Buffer): Map<string, Buffer[]> {
  const chunks = new Map<string, Buffer[]>();
  for (let at = SIGNATURE_BYTES; !chunks.has('IEND');) {
    const end = at + 8 + bytes.readUInt32BE(at);
    requireSound(crc32(bytes.subarray(at + 4, end)) === bytes.readUInt32BE(end));
    const type = bytes.toString('latin1', at + 4, at + 8);
    if (!chunks.has(type)) chunks.set(type, []);
    chunks.get(type)!.push(bytes.subarray(at + 8, end));
    at = end + 4;
  }
  return chunks;
}

/** The compressed rows alone: a cropping tool can leave the old picture behind them. */
function rowsOf(header: Buffer, packed: Buffer): Buffer {
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  requireSize(width, height);
  const bits = header[8]! * CHANNELS[header[9]!]!;
  requireSound(bits <= 64);
  const length = sum(
    (header[12] ? ADAM7 : WHOLE).map(([x, y, across, down]) => {
      const columns = Math.ceil((width - x) / across);
      return columns > 0 ? (1 + Math.ceil((columns * bits) / 8)) * Math.ceil((height - y) / down) : 0;
    }),
  );
  const inflated = inflateSync(packed, { maxOutputLength: length, info: true });
  const { buffer, engine } = inflated as unknown as { buffer: Buffer; engine: Zlib };
  requireSound(buffer.length === length);
  return packed.subarray(0, engine.bytesWritten);
}

function strip(bytes: Buffer): Stripped {
  const chunks = chunksOf(bytes);
  const first = (type: string): Buffer | undefined => chunks.get(type)?.[0];
  const [header, icc, transparency] = [first('IHDR'), first('iCCP'), first('tRNS')];
  requireSound(header?.length === 13);
  const rows = rowsOf(header, Buffer.concat(chunks.get('IDAT') ?? []));
  const colourType = header[9]!;
  const palette = colourType === INDEXED ? first('PLTE') : undefined;
  requireSound(colourType !== INDEXED || (palette && palette.length <= 768));
  const alphas = palette ? palette.length / 3 : CHANNELS[colourType]! * 2;
  return {
    exif: first('eXIf'),
    profile: icc && inflateSync(icc.subarray(icc.indexOf(0) + 2), { maxOutputLength: MAX_IMAGE_BYTES }),
    mayBeTransparent: colourType > INDEXED || !!transparency,
    write: (profile) =>
      Buffer.concat([
        bytes.subarray(0, SIGNATURE_BYTES),
        chunk('IHDR', header),
        ...Object.entries(COLOUR_CHUNKS).flatMap(([type, length]) =>
          first(type)?.length === length ? [chunk(type, first(type)!)] : [],
        ),
        ...(profile ? [chunk('iCCP', Buffer.concat([Buffer.from('icc\0\0'), deflateSync(profile)]))] : []),
        ...(palette ? [chunk('PLTE', palette)] : []),
        ...(transparency && colourType <= INDEXED ? [chunk('tRNS', transparency.subarray(0, alphas))] : []),
        chunk('IDAT', rows),
        chunk('IEND', Buffer.alloc(0)),
      ]),
  };
}

export const png: Format = {
  strip,
  redraw(bytes, change) {
    const read = PNG.sync.read(bytes);
    const changed = change(read);
    return changed ? PNG.sync.write(Object.assign(read, changed), { colorType: 2, filterType: 4 }) : bytes;
  },
};
