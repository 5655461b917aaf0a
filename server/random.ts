import { randomBytes } from 'node:crypto';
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

/** Says nothing about what it names. Hex, so that a spreadsheet never takes it for a formula. */
export const randomId = (prefix: string): string => prefix + randomBytes(8).toString('hex');

export const randomSecret = (): string => randomBytes(32).toString('base64url');
