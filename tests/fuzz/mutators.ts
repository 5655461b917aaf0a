import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { jsonOrNothing } from '../../server/json.ts';

/** Stands for chart text, which no message may hold. */
export const MARK = 'Zqmarked';

const TOKENS = [
  ...'{}[]<>()"\',;:|#&*!%$\\/=-+.?\t\r\n\0 '.split(''),
  '"""',
  '{{',
  '${X}',
  '*a',
  '&a ',
  '<<: ',
  '!!binary ',
  '---\n',
  '<![CDATA[',
  '&#x0;',
  '\\u',
  '\\bin9 ',
  '__proto__',
  'constructor',
  'null',
  '-1',
  '1e999',
  '9'.repeat(30),
  '\uFEFF',
  '\u202E',
  '😀',
  MARK,
];
const VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  1e308,
  '',
  ' ',
  MARK,
  '__proto__',
  'constructor',
  '0000',
  '9999-99-99',
  [],
  [null],
  [[]],
  [MARK],
  {},
  { [MARK]: MARK },
  { toString: 0 },
  undefined,
];

type Pick = (count: number) => number;
type Mutator = (bytes: Buffer, pick: Pick) => Buffer;

const oneOf = <T>(list: T[], pick: Pick) => list[pick(list.length)]!;

const splicing =
  (insert: (removed: Buffer, pick: Pick) => Buffer | string): Mutator =>
  (bytes, pick) => {
    const start = pick(bytes.length + 1);
    const end = start + pick(2 ** pick(7));
    const inserted = Buffer.from(insert(bytes.subarray(start, end), pick));
    return Buffer.concat([bytes.subarray(0, start), inserted, bytes.subarray(end)]);
  };

const replacing =
  (pattern: RegExp, insert: (found: string, all: string[], pick: Pick) => string): Mutator =>
  (bytes, pick) => {
    const text = bytes.toString('latin1');
    const all = text.match(pattern) ?? [];
    let before = pick(all.length || 1);
    const changed = text.replace(pattern, (found) => (before-- === 0 ? insert(found, all, pick) : found));
    return Buffer.from(changed, 'latin1');
  };

const ON_BYTES: Mutator[] = [
  (bytes, pick) => bytes.subarray(0, pick(bytes.length + 1)),
  splicing(() => ''),
  splicing((removed, pick) => Buffer.from(removed.map(() => pick(256)))),
  splicing((removed) => removed.toString().repeat(20)),
  splicing((_, pick) => oneOf(TOKENS, pick)),
  splicing((_, pick) => oneOf(['[', '{"a":', '<a>', '(', '- '], pick).repeat(6000)),
  replacing(/\w+/g, (_, __, pick) => oneOf(TOKENS, pick)),
  replacing(/\w+/g, (_, words, pick) => oneOf(words, pick)),
  replacing(/^.*\n/gm, (line, lines, pick) => oneOf(['', line + line, oneOf(lines, pick)], pick)),
];

type Slot = [Record<string, unknown>, string];

const slotsIn = (value: unknown): Slot[] =>
  typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, child]) => [[value, key] as Slot, ...slotsIn(child)])
    : [];

/** Inside an archive or a JSON value where it can, so that the change gets past the outer parser. */
function mutated(bytes: Buffer, pick: Pick, isSeedIntact: boolean): Buffer {
  if (isSeedIntact && bytes.toString('latin1', 0, 2) === 'PK' && pick(4) > 0) {
    const parts = unzipSync(bytes);
    const name = oneOf(Object.keys(parts), pick);
    parts[name] = new Uint8Array(mutated(Buffer.from(parts[name]!), pick, false));
    return Buffer.from(zipSync(parts, { mtime: '2020-01-01' }));
  }
  const value = jsonOrNothing(bytes.toString());
  const slots = slotsIn(value);
  if (slots.length === 0 || pick(5) === 0) return oneOf(ON_BYTES, pick)(bytes, pick);
  const [[parent, key], [other, otherKey]] = [oneOf(slots, pick), oneOf(slots, pick)];
  parent[key] = structuredClone(pick(4) > 0 ? oneOf<unknown>(VALUES, pick) : other[otherKey]);
  return Buffer.from(JSON.stringify(value));
}

/** One of the seeds, after one to three changes. */
export const mutationsOf = (seeds: Buffer[]) =>
  fc.noBias(fc.infiniteStream(fc.noBias(fc.nat()))).map((numbers) => {
    const pick: Pick = (count) => numbers.next().value % count;
    let bytes = mutated(oneOf(seeds, pick), pick, true);
    for (let more = pick(3); more > 0; more--) bytes = mutated(bytes, pick, false);
    return bytes;
  });
