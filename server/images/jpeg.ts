// ITU-T T.81, annex B
import { range } from 'es-toolkit';
import jpegJs from 'jpeg-js';
import { requireSize, requireSound, type Format, type Stripped } from './image.ts';

const [SCAN, END, APP0, APP1, APP2, APP14] = [0xda, 0xd9, 0xe0, 0xe1, 0xe2, 0xee];
/** Baseline, extended and progressive: those that browsers show. */
const FRAMES = [0xc0, 0xc1, 0xc2];
/** Huffman tables, quantisation tables and the restart interval. */
const TABLES = [0xc4, 0xdb, 0xdd];
const ICC = 'ICC_PROFILE\0';
const ICC_PIECE = 65_000;

function segment(marker: number, ...data: Buffer[]): Buffer {
  const whole = Buffer.concat([Buffer.from([0xff, marker, 0, 0]), ...data]);
  whole.writeUInt16BE(whole.length - 2, 2);
  return whole;
}

/** Within a scan, FF is followed only by 00 or a restart marker. */
function endOfScan(bytes: Buffer, from: number): number {
  for (let at = from; ; at += 2) {
    at = bytes.indexOf(0xff, at);
    const next = bytes.readUInt8(at + 1);
    requireSound(at >= 0);
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
}

function profileSegments(profile: Buffer): Buffer[] {
  return range(0, profile.length, ICC_PIECE).map((at, index, all) =>
    segment(
      APP2,
      Buffer.from(ICC),
      Buffer.from([index + 1, all.length]),
      profile.subarray(at, at + ICC_PIECE),
    ),
  );
}

/** It stops at the first picture's end, after which phones put further pictures and videos. */
function strip(bytes: Buffer): Stripped {
  const [kept, pieces]: [Buffer[], Buffer[]] = [[], []];
  // Written anew, and only because they tell a decoder how the colours are coded.
  const codings = new Map<number, Buffer>();
  let exif: Buffer | undefined;
  let [frames, scans] = [0, 0];
  for (let at = 2; ;) {
    requireSound(bytes[at] === 0xff);
    while (bytes[at + 1] === 0xff) at += 1;
    const marker = bytes.readUInt8(at + 1);
    if (marker === END) break;
    let end = at + 2 + bytes.readUInt16BE(at + 2);
    requireSound(end >= at + 4);
    const data = bytes.subarray(at + 4, end);
    const isNamed = (name: string): boolean => data.toString('latin1', 0, name.length) === name;
    if (FRAMES.includes(marker)) {
      requireSound(++frames === 1 && data[0] === 8 && data.length === 6 + 3 * data[5]!);
      requireSize(data.readUInt16BE(3), data.readUInt16BE(1));
    }
    if (marker === SCAN) {
      requireSound(frames === 1 && ++scans <= 100);
      end = endOfScan(bytes, end);
    }
    if ([...FRAMES, ...TABLES, SCAN].includes(marker)) kept.push(bytes.subarray(at, end));
    if (marker === APP0 && isNamed('JFIF\0'))
      codings.set(APP0, Buffer.from('JFIF\0\x01\x01\0\0\x01\0\x01\0\0'));
    if (marker === APP14 && isNamed('Adobe'))
      codings.set(APP14, Buffer.from([...Buffer.from('Adobe'), 0, 100, 0, 0, 0, 0, data.readUInt8(11)]));
    if (marker === APP1 && isNamed('Exif\0')) exif ??= data.subarray(6);
    if (marker === APP2 && isNamed(ICC)) pieces[data.readUInt8(ICC.length)] = data.subarray(ICC.length + 2);
    at = end;
  }
  requireSound(scans > 0);
  return {
    exif,
    profile: pieces.length > 0 ? Buffer.concat(pieces.filter(Boolean)) : undefined,
    write: (profile) =>
      Buffer.concat([
        bytes.subarray(0, 2),
        ...Array.from(codings, ([marker, data]) => segment(marker, data)),
        ...(profile ? profileSegments(profile) : []),
        ...kept,
        Buffer.from([0xff, END]),
      ]),
  };
}

export const jpeg: Format = {
  strip,
  redraw(bytes, change) {
    const changed = change(jpegJs.decode(bytes, { maxMemoryUsageInMB: 1024 }));
    return changed ? jpegJs.encode(changed, 95).data : bytes;
  },
};
