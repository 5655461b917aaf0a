/** Map.groupBy, which Node 20 lacks. */
export function groupBy<T, K>(values: Iterable<T>, keyOf: (value: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** The first of each group, then the second of each, and so on. */
export const interleaved = <T>(groups: Iterable<T[]>): T[] =>
  [...groups]
    .flatMap((group) => group.map((value, round) => ({ value, round })))
    .sort((a, b) => a.round - b.round)
    .map(({ value }) => value);

export const unique = <T>(values: Iterable<T>): T[] => [...new Set(values)];

export { average, sum } from './stats/moments.ts';

const indexes = new WeakMap<object, Map<string, unknown>>();

/** Looks up by id in a list that is only ever added to. */
export function withId<T extends { id: string }>(list: T[], id: string): T | undefined {
  if (indexes.get(list)?.size !== list.length)
    indexes.set(list, new Map(list.map((each) => [each.id, each])));
  return indexes.get(list)!.get(id) as T | undefined;
}
