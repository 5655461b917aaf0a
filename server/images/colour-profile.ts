// ICC.1:2022, section 7
import { range } from 'es-toolkit';

const HEADER = 128;
const ENTRY = 12;
/** Curves, matrices and tables. The others are descriptions, makers, devices and dates. */
const COLOUR_TAGS = /^(?:[rgb]XYZ|[rgbk]TRC|A2B[0-2]|B2A[0-2]|wtpt|bkpt|chad|cicp)$/;
/** Of the header: version, class and colour spaces; the signature; intent and white point. */
const HEADER_FIELDS = [
  [8, 24],
  [36, 40],
  [64, 80],
] as const;

export const isForRgb = (profile: Buffer): boolean => profile.toString('latin1', 16, 20) === 'RGB ';

/** The same colours without a word of text. Undefined for a broken profile, which viewers ignore too. */
export function bareProfile(profile: Buffer): Buffer | undefined {
  const count = profile.length >= HEADER + 4 ? profile.readUInt32BE(HEADER) : Infinity;
  if (HEADER + 4 + count * ENTRY > profile.length) return undefined;
  const tags = new Map<string, Buffer>();
  for (const at of range(HEADER + 4, HEADER + 4 + count * ENTRY, ENTRY)) {
    const [name, from] = [profile.toString('latin1', at, at + 4), profile.readUInt32BE(at + 4)];
    if (COLOUR_TAGS.test(name)) tags.set(name, profile.subarray(from, from + profile.readUInt32BE(at + 8)));
  }
  const head = Buffer.alloc(HEADER + 4 + tags.size * ENTRY);
  for (const [from, to] of HEADER_FIELDS) profile.copy(head, from, from, to);
  head.writeUInt32BE(tags.size, HEADER);
  let size = head.length;
  const bodies = Array.from(tags, ([name, data], index) => {
    const at = HEADER + 4 + index * ENTRY;
    head.write(name, at);
    head.writeUInt32BE(size, at + 4);
    head.writeUInt32BE(data.length, at + 8);
    const padded = Buffer.concat([data], Math.ceil(data.length / 4) * 4);
    size += padded.length;
    return padded;
  });
  head.writeUInt32BE(size);
  return Buffer.concat([head, ...bodies]);
}
