import { groupBy } from '../../collections.ts';
import { badInput } from '../../errors.ts';
import { someOf } from '../plain-words.ts';

/** One model's name in the first result set, and in the second. */
export type NamePair = [first: string, second: string];

export interface NameMatches {
  pairs: NamePair[];
  unmatched: { first: string[]; second: string[] };
  /** Unmatched names that differ only in a version or a provider. They are never paired unasked. */
  similar: NamePair[];
}

/** MedHELM's own files put their deployment before each model. */
const MEDHELM_HOST = /^stanfordhealthcare[_/]/;

/** Case, punctuation and the order of words do not tell models apart. The order of numbers does. */
function partsOf(name: string) {
  const plain = name.normalize('NFKC').toLowerCase().trim().replace(MEDHELM_HOST, '');
  const cut = plain.lastIndexOf('/') + 1;
  const tokens: string[] =
    plain
      .slice(cut)
      .replace(/(?<!\d)(20\d\d)[-_](\d\d)[-_](\d\d)(?!\d)/g, '$1$2$3')
      .replace(/(\p{L}{3})(\d)/gu, '$1 $2')
      .match(/[\p{L}\d]+|\+/gu) ?? [];
  const words = tokens.filter((token) => !/^\d/.test(token)).sort();
  const numbers = tokens.filter((token) => /^\d/.test(token));
  const keyWith = (kept: string[]): string => [...words, ...kept].join(' ');
  return {
    name,
    provider: plain.slice(0, cut),
    key: keyWith(numbers),
    undated: keyWith(numbers.filter((token) => !/^\d{3,}$/.test(token))),
  };
}

type Parts = ReturnType<typeof partsOf>;

/** Two providers can give one name to different weights, and a bare name is never a built-in's. */
const mayShareProvider = (a: Parts, b: Parts): boolean =>
  a.provider === b.provider || ((!a.provider || !b.provider) && a.provider + b.provider !== 'baseline/');

function checked(given: NamePair[], first: string[], second: string[]): NamePair[] {
  const pairs = given.map(([a, b]): NamePair => {
    if (first.includes(a) && second.includes(b)) return [a, b];
    if (first.includes(b) && second.includes(a)) return [b, a];
    throw badInput(
      `"${a}" and "${b}" are not one model from each result set.`,
      `The first has ${someOf(first, 20)}. The second has ${someOf(second, 20)}.`,
    );
  });
  const distinct = [...new Map(pairs.map((pair) => [pair.join('\n'), pair])).values()];
  for (const side of [0, 1] as const)
    for (const [name, own] of groupBy(distinct, (pair) => pair[side]))
      if (own.length > 1) throw badInput(`"${name}" is paired with two models.`, 'Keep one of its pairs.');
  return distinct;
}

/** Pairs that the user gives come first, then equal names, then names that can only be each other. */
export function matchNames(first: string[], second: string[], given: NamePair[] = []): NameMatches {
  const pairs = checked(given, first, second);
  const left = (names: string[], side: 0 | 1): string[] =>
    names.filter((name) => !pairs.some((pair) => pair[side] === name));
  for (const name of left(first, 0)) if (left(second, 1).includes(name)) pairs.push([name, name]);

  const [ones, others] = [left(first, 0).map(partsOf), left(second, 1).map(partsOf)];
  const othersByKey = groupBy(others, ({ key }) => key);
  for (const [key, [one, ...more]] of groupBy(ones, (parts) => parts.key)) {
    const [other, ...rivals] = othersByKey.get(key) ?? [];
    if (key && other && more.length + rivals.length === 0 && mayShareProvider(one!, other))
      pairs.push([one!.name, other.name]);
  }
  const unmatched = { first: left(first, 0), second: left(second, 1) };
  const similar = unmatched.first.flatMap((a) =>
    unmatched.second.filter((b) => partsOf(a).undated === partsOf(b).undated).map((b): NamePair => [a, b]),
  );
  return { pairs, unmatched, similar };
}
