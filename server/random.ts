import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Uniform on [0, 1). */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without the jump, neighbouring seeds begin with nearly the same draws.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function shuffled<T>(values: Iterable<T>, random: Random): T[] {
  return Array.from(values, (value) => ({ value, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ value }) => value);
}

export const oneOf = <T>(values: T[], random: Random): T | undefined => shuffled(values, random)[0];

// Web Crypto, because this file also runs in the browser.
const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

/** Says nothing about what it names. Hex, so that a spreadsheet never takes it for a formula. */
export const randomId = (prefix: string): string => prefix + randomHex(8);

export const unpredictableRandom: Random = () => crypto.getRandomValues(new Uint32Array(1))[0]! / 2 ** 32;

export const randomSecret = (): string => randomHex(32);
